import { TARGETING } from '../content/bots/senses.ts';
import { FULL_HEALTH } from '../content/tank.ts';
import { TICK_S } from '../content/units.ts';
import { DEGREE, wrapAngle } from '../core/angle.ts';
import { headingOf } from '../core/pose.ts';
import { distance, subtract, type Vec3, yawOf } from '../core/vec3.ts';
import type { TankView } from '../protocol/view.ts';
import { type Contact, LONG_AGO } from './mind.ts';
import type { Situation } from './situation.ts';

/** A turret within this angle of a tank is taken to be busy with it. */
const POINTING_ANGLE = 12 * DEGREE;

function pointsAt(tank: TankView, point: Vec3): boolean {
  return Math.abs(wrapAngle(yawOf(subtract(point, tank.position)) - headingOf(tank) - tank.turretYaw)) < POINTING_ANGLE;
}

function seemingDistanceM({ mind, self, others, skill, personality, view, tick }: Situation, contact: Contact): number {
  let seemsM = distance(self.position, contact.position) + TARGETING.byKindM[contact.kind];
  if (contact.sightedTick === null) {
    seemsM += TARGETING.unseenM + (tick - contact.knownTick) * TICK_S * TARGETING.perSecondUnseenM;
  }
  if (contact.id === mind.targetId) seemsM += TARGETING.currentTargetM;
  if (contact.id === mind.grudgeId) seemsM -= personality.grudgeM;
  if (tick - contact.hurtMeTick < TARGETING.attackerTicks) seemsM += TARGETING.attackerM;
  if (view.jewels.some(({ carrier }) => carrier === contact.id)) seemsM += TARGETING.carrierM;
  for (const other of others) {
    if (other.id === contact.id) seemsM += TARGETING.woundedM * skill.judgement * (1 - other.health / FULL_HEALTH);
    else if (other.team !== self.team && pointsAt(other, contact.position)) seemsM += TARGETING.perRivalM;
  }
  return seemsM;
}

/** The enemy that seems nearest. */
export function chooseTarget(situation: Situation): Contact | null {
  const { mind, tick } = situation;
  const held = mind.contacts.find(({ id }) => id === mind.targetId);
  if (held && tick - mind.targetSinceTick < TARGETING.dwellTicks) return held;
  let target: Contact | null = null;
  let bestM = Infinity;
  for (const contact of mind.contacts) {
    const seemsM = seemingDistanceM(situation, contact);
    if (seemsM >= bestM) continue;
    target = contact;
    bestM = seemsM;
  }
  if (target && target !== held) {
    mind.targetSinceTick = tick;
    mind.lineOfFireTick = LONG_AGO;
  }
  mind.targetId = target?.id ?? null;
  return target;
}
