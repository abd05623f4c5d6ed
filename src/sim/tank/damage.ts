import { SENTRIES } from '../../content/fixtures.ts';
import { MODES } from '../../content/modes.ts';
import { CORES, JEWELS } from '../../content/objectives.ts';
import { type ArmourFacing, BLAME_TICKS, WRECK_TICKS } from '../../content/tank.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { addScaled, UP, type Vec3 } from '../../core/vec3.ts';
import type { DamageCause } from '../../protocol/event.ts';
import { figuresOf } from '../../rules/figures.ts';
import type { Battlefield } from '../battlefield.ts';
import { carriesJewel, type Hull, type Sentry, type Tank } from '../state.ts';

interface Blow {
  /** With null, or the tank's own id, it goes to the credit of whoever lately hit or undermined the tank. */
  readonly by: number | null;
  readonly cause: DamageCause;
  readonly amount: number;
  readonly from: Vec3;
  readonly facing: ArmourFacing | null;
}

const DEATH_HOP_MPS = 3;

/** What a hull's armour makes of a blow on one side, or of a blast (null) that has no side. */
export function weaknessOf(hull: Hull, facing: ArmourFacing | null): number {
  if (hull.kind === 'wreck') return 0;
  if (hull.kind === 'tank')
    return (
      figuresOf(hull.loadout).weakness[facing ?? 'blast'] *
      (hull.arms.corrodedTicks > 0 ? WEAPONS.acid.effect.weakness : 1)
    );
  return (hull.coreOf === null ? SENTRIES : CORES).weakness[facing ?? 'blast'];
}

function againstFixed(cause: DamageCause): number {
  return (cause in WEAPONS ? WEAPONS[cause as WeaponId].againstFixed : undefined) ?? 1;
}

export function hurt(field: Battlefield, hull: Hull, blow: Blow): void {
  if (hull.kind === 'wreck' || hull.health <= 0 || blow.amount <= 0) return;
  if (hull.kind === 'sentry') hurtSentry(field, hull, { ...blow, amount: blow.amount * againstFixed(blow.cause) });
  else if (hull.protectionTicks === 0) hurtTank(field, hull, pastShield(field, hull, pastJewel(field, hull, blow)));
}

function pastJewel({ state }: Battlefield, tank: Tank, blow: Blow): Blow {
  return carriesJewel(state, tank) ? { ...blow, amount: blow.amount * JEWELS.carrierWeakness } : blow;
}

function isOwnScuttle({ id }: Tank, { cause, by }: Blow): boolean {
  return cause === 'scuttle' && by === id;
}

/** A shield stops nothing from below, and nothing that a tank does to itself by driving or scuttling. */
function pastShield({ events }: Battlefield, tank: Tank, blow: Blow): Blow {
  const { id, arms } = tank;
  const isOwnDoing = blow.cause === 'fall' || blow.cause === 'drowned' || isOwnScuttle(tank, blow);
  if (arms.running.shield === 0 || blow.facing === 'belly' || isOwnDoing) return blow;
  const amount = Math.min(arms.shieldLeft, blow.amount);
  arms.shieldLeft -= amount;
  if (arms.shieldLeft === 0) arms.running.shield = 0;
  events.push({ type: 'shielded', tank: id, amount, from: blow.from });
  return { ...blow, amount: blow.amount - amount };
}

function hurtTank(field: Battlefield, tank: Tank, blow: Blow): void {
  const { state } = field;
  const { tick } = state;
  if (blow.by !== null && blow.by !== tank.id) tank.blame = { by: blow.by, tick };
  // Even behind a shield, or the two together would be worth far more than their price.
  tank.arms.running.repair = 0;
  if (blow.amount === 0) return;
  // Its own shell is no way out: that too goes to whoever lately hit it.
  const by = tank.blame && tick - tank.blame.tick <= BLAME_TICKS ? tank.blame.by : tank.id;
  const isByEnemy = state.crews[by].team !== state.crews[tank.id].team;
  if (isByEnemy) state.crews[by].damageDealt += Math.min(tank.health, blow.amount);
  tank.health -= blow.amount;
  tank.hurtTick = tick;
  field.events.push({ type: 'damaged', tank: tank.id, ...blow, by: blow.by ?? by });
  if (tank.health > 0) return;
  if (tank.arms.running.scuttle > 0 && !isOwnScuttle(tank, blow)) {
    // A blow that would destroy it sets its charge off at the next tick.
    tank.health = 1;
    tank.arms.running.scuttle = 1;
    return;
  }

  const crew = state.crews[tank.id];
  crew.tank = null;
  crew.deaths++;
  crew.respawnTicks = MODES[field.setup.mode].respawnTicks ?? Infinity;
  if (isByEnemy) state.crews[by].kills++;
  else if (by !== tank.id) state.crews[by].friendsKilled++;
  const kill = { tick, by, victim: tank.id, cause: blow.cause };
  state.kills.push(kill);
  field.events.push({ type: 'killed', position: tank.position, ...kill });
  leaveWreck(field, tank, crew.team);
}

function hurtSentry(field: Battlefield, sentry: Sentry, { by, cause, amount, facing }: Blow): void {
  const { state } = field;
  // A core is proof against its own side, and against the fall into the pit that a charge leaves.
  if (sentry.coreOf !== null && (by === null || state.crews[by].team === sentry.coreOf)) return;
  sentry.health -= amount;
  const isDestroyed = sentry.health <= 0;
  field.events.push({
    type: 'sentryHit',
    sentry: sentry.id,
    by,
    cause,
    amount,
    facing,
    position: sentry.position,
    isDestroyed,
  });
  if (!isDestroyed) return;
  state.sentries = state.sentries.filter((other) => other !== sentry);
  if (by !== null) state.crews[by].sentriesDestroyed++;
  leaveWreck(field, sentry, null);
}

function leaveWreck({ state }: Battlefield, hull: Tank | Sentry, team: number | null): void {
  const { handle, reachM, position, rotation, spin, turretYaw, wheelLiftM, load, beachedTicks } = hull;
  const velocity = addScaled(hull.velocity, UP, DEATH_HOP_MPS);
  const chassis = { handle, reachM, position, rotation, velocity, spin, turretYaw, wheelLiftM, load, beachedTicks };
  const loadout = hull.kind === 'tank' ? hull.loadout : null;
  state.wrecks.push({ kind: 'wreck', ...chassis, id: state.nextId++, team, loadout, ticksLeft: WRECK_TICKS });
}
