import { REFLEXES } from '../content/bots/senses.ts';
import { TOOLS, type ToolId } from '../content/tools.ts';
import { WEAPONS } from '../content/weapons.ts';
import { distance, dot, length, normalize, subtract } from '../core/vec3.ts';
import type { ShellView } from '../protocol/view.ts';
import type { Situation } from './situation.ts';
import type { Orders } from './states/state.ts';

/** An enemy's shell that is coming at the tank. Noticing it in time takes judgement. */
function incoming({ view, self, setup, skill }: Situation): ShellView | undefined {
  return view.shells.find(
    ({ by, position, velocity }) =>
      (by === null || setup.roster[by].team !== self.team) &&
      distance(position, self.position) < REFLEXES.noticeM * skill.judgement &&
      dot(normalize(velocity), normalize(subtract(self.position, position))) > REFLEXES.onCourseCosine,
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

/** When each tool is used, whichever state drives. The states use the boost and the thumper. */
const OCCASIONS: Readonly<Partial<Record<ToolId, (situation: Situation, isRecall: boolean) => boolean>>> = {
  shield: (situation) => isUnderFire(situation) || incoming(situation) !== undefined,
  repair: (situation) =>
    situation.self.burning || (situation.self.health < REFLEXES.mendingHealth && !isUnderFire(situation)),
  jets(situation) {
    const shell = length(situation.self.velocity) < REFLEXES.standingBelowMps && incoming(situation);
    return Boolean(shell && WEAPONS[shell.weapon].flight.kind === 'burrow');
  },
  smoke: (situation) => isLosing(situation) || isHunted(situation),
  flare: (situation) =>
    isHunted(situation) || (situation.target?.depthM === 0 && hasLostTarget(situation, TOOLS.flare.rangeM)),
  sonar: (situation) => hasLostTarget(situation, TOOLS.sonar.radiusM),
  snorkel: ({ crew }) => crew.drowning,
  teleport: (situation, isRecall) =>
    isRecall
      ? isLosing(situation) || situation.crew.drowning
      : situation.mind.lineOfFireTick < situation.tick && situation.crew.depthM === 0 && !isUnderFire(situation),
  scuttle(situation) {
    const { self, others } = situation;
    const near = others.filter(({ position }) => distance(position, self.position) < REFLEXES.scuttleM);
    return isLosing(situation) && near.length > 0 && near.every(({ team }) => team !== self.team);
  },
  geophone: ({ self, crew }) =>
    crew.depthM === 0 && !self.protected && length(self.velocity) < REFLEXES.standingBelowMps,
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
  return toolSlot < 0 ? {} : { tool: true, toolSlot };
}
