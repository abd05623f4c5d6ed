import { REFLEXES } from '../content/bots/senses.ts';
import { WATER } from '../content/palette.ts';
import { HULL_BOX } from '../content/tankShape.ts';
import { TOOLS, type ToolId } from '../content/tools.ts';
import { TICK_S } from '../content/units.ts';
import { WEAPONS } from '../content/weapons.ts';
import {
  addScaled,
  distance,
  dot,
  flatDistance,
  length,
  normalize,
  subtract,
  UP,
  type Vec3,
  yawOf,
} from '../core/vec3.ts';
import type { ShellView, TankView } from '../protocol/view.ts';
import { isPerilous } from './driving/peril.ts';
import type { Situation } from './situation.ts';
import type { Orders } from './states/state.ts';

function isHostile({ self, setup }: Situation, { by }: ShellView): boolean {
  return by === null || setup.roster[by].team !== self.team;
}

/** An enemy's shell that is coming at the tank. Noticing it in time takes judgement. */
function incoming(situation: Situation): ShellView | undefined {
  const { view, self, skill } = situation;
  return view.shells.find(
    (shell) =>
      isHostile(situation, shell) &&
      distance(shell.position, self.position) < REFLEXES.noticeM * skill.judgement &&
      dot(normalize(shell.velocity), normalize(subtract(self.position, shell.position))) > REFLEXES.onCourseCosine,
  );
}

function isHunted(situation: Situation): boolean {
  const shell = incoming(situation);
  return shell !== undefined && WEAPONS[shell.weapon].flight.kind === 'guided';
}

function isUnderFire({ mind, tick }: Situation): boolean {
  return tick - mind.hurtTick < REFLEXES.underFireTicks;
}

function isLosing(situation: Situation): boolean {
  return situation.self.health < REFLEXES.desperateHealth && isUnderFire(situation);
}

function hasLostTarget({ target, self }: Situation, withinM: number): boolean {
  return target?.sightedTick === null && distance(target.position, self.position) < withinM;
}

/** Against a gun, just after a hit is when the next is longest in coming. Against a stream there is no such time. */
function hasRespite(situation: Situation): boolean {
  return situation.tick - situation.mind.hurtTick > REFLEXES.respiteTicks && incoming(situation) === undefined;
}

/** Any sooner, and the tank would land on it. */
function isOverTorpedo(situation: Situation): boolean {
  const { view, self, skill } = situation;
  const withinM = Math.min(REFLEXES.jumpM, REFLEXES.noticeM * skill.judgement);
  return view.shells.some(
    (shell) =>
      WEAPONS[shell.weapon].flight.kind === 'burrow' &&
      isHostile(situation, shell) &&
      flatDistance(shell.position, self.position) < withinM,
  );
}

/** It knows of no enemy, and is in the open. */
function isSearching({ target, crew, tick }: Situation): boolean {
  return target === null && crew.depthM === 0 && tick > REFLEXES.lookAboutTicks;
}

/** An enemy that it can't see is lobbing shells at it. */
function isShelledBlind(situation: Situation): boolean {
  const { target, crew, view } = situation;
  const isLob = (shell: ShellView): boolean =>
    WEAPONS[shell.weapon].flight.kind === 'lob' && isHostile(situation, shell);
  return target?.sightedTick === null && crew.depthM === 0 && view.shells.some(isLob);
}

/** Far behind an enemy that the blast would finish or cripple, with no friend in its reach. */
function canTakeAlong(situation: Situation): boolean {
  const { self, others } = situation;
  const { blast, activeTicks } = TOOLS.scuttle;
  const atBlast = ({ position, velocity }: TankView): Vec3 => addScaled(position, velocity, activeTicks * TICK_S);
  const harmTo = (tank: TankView): number =>
    blast.damage * (1 - (distance(atBlast(tank), atBlast(self)) - HULL_BOX.halfSize.x) / blast.reachM);
  const isWorthIt = (tank: TankView): boolean =>
    tank.health > self.health + REFLEXES.hopelessLead && harmTo(tank) >= Math.min(tank.health, REFLEXES.cripplingHarm);
  return (
    isLosing(situation) &&
    others.some(isWorthIt) &&
    others.every((tank) => tank.team !== self.team || harmTo(tank) <= 0)
  );
}

/** When each tool is used, whichever state drives. The states use the boost, and the smoke and thumper too. */
const OCCASIONS: Readonly<Partial<Record<ToolId, (situation: Situation, isRecall: boolean) => boolean>>> = {
  shield: (situation) => isUnderFire(situation) || incoming(situation) !== undefined,
  repair: (situation) =>
    situation.self.burning || (situation.self.health < REFLEXES.mendingHealth && hasRespite(situation)),
  jets: (situation) =>
    isOverTorpedo(situation) &&
    (length(situation.self.velocity) < REFLEXES.standingBelowMps ||
      !isPerilous(situation, yawOf(situation.self.velocity), REFLEXES.jumpM)),
  smoke: (situation) => isLosing(situation) || isHunted(situation),
  flare: (situation) =>
    isHunted(situation) || (situation.target?.depthM === 0 && hasLostTarget(situation, TOOLS.flare.rangeM)),
  sonar: (situation) => hasLostTarget(situation, TOOLS.sonar.radiusM) || isSearching(situation),
  snorkel: ({ world, self, crew }) =>
    crew.drowning || world.voxelAt(addScaled(self.position, UP, REFLEXES.wadingM)) === WATER,
  teleport: (situation, isRecall) =>
    isRecall
      ? isLosing(situation) || situation.crew.drowning
      : situation.mind.lineOfFireTick < situation.tick && situation.crew.depthM === 0 && !isUnderFire(situation),
  scuttle: canTakeAlong,
  geophone: ({ self, crew }) =>
    crew.depthM === 0 && !self.protected && length(self.velocity) < REFLEXES.standingBelowMps,
  // Whoever fires at it is heard, and whoever has found the range goes on shelling the place that the tank leaves.
  thumper: (situation) => isSearching(situation) || isShelledBlind(situation),
};

/** Presses Tool when one of the tank's is ready and has its occasion. */
export function reachForTool(situation: Situation): Orders {
  const { crew, mind } = situation;
  // A beacon and a scuttle answer only to a fresh press.
  const toolSlot = mind.isPressingTool
    ? -1
    : crew.tools.findIndex((tool, slot) => {
        const press = crew.toolPresses[slot];
        const isReady = crew.toolTicks[slot] === 0 && (press === 'use' || press === 'recall');
        return isReady && OCCASIONS[tool]?.(situation, press === 'recall');
      });
  mind.isPressingTool = toolSlot >= 0;
  if (toolSlot < 0) return {};
  // Back at its beacon, another pad may be at hand.
  if (crew.toolPresses[toolSlot] === 'recall') Object.assign(mind, { current: null, nextRepairTick: situation.tick });
  // A seeker would never see a flare that hung over the tank that fired it.
  const isLure = crew.tools[toolSlot] === 'flare' && isHunted(situation);
  return { tool: true, toolSlot, ...(isLure && { aim: situation.self.position, fire: false }) };
}
