import { PERCEPTION, TARGETING } from '../content/bots.ts';
import { TICK_S } from '../content/units.ts';
import { DEGREE, wrapAngle } from '../core/angle.ts';
import { headingOf } from '../core/pose.ts';
import { randomBetween } from '../core/random.ts';
import { add, distance, flatDistance, subtract, type Vec3, vec3, yawOf, ZERO } from '../core/vec3.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { Entrant } from '../protocol/setup.ts';
import type { SentryView, TankView } from '../protocol/view.ts';
import { type Contact, LONG_AGO, type Mind } from './mind.ts';
import { isBefore, sentryContactId } from './sentries.ts';

/** A turret within this angle of a tank is taken to be busy with it. */
const POINTING_ANGLE = 12 * DEGREE;

function contactWith(mind: Mind, id: number, position: Vec3): Contact {
  let contact = mind.contacts.find((known) => known.id === id);
  if (!contact) {
    contact = {
      id,
      isSentry: id < 0,
      position,
      velocity: ZERO,
      knownTick: LONG_AGO,
      parkedAt: ZERO,
      parkedTick: LONG_AGO,
      sightedTick: null,
      hurtMeTick: LONG_AGO,
      soughtTick: LONG_AGO,
    };
    mind.contacts.push(contact);
  }
  return contact;
}

function place(contact: Contact, position: Vec3, velocity: Vec3, tick: number): void {
  contact.position = position;
  contact.velocity = velocity;
  contact.knownTick = tick;
  if (flatDistance(position, contact.parkedAt) <= PERCEPTION.parkedWithinM) return;
  contact.parkedAt = position;
  contact.parkedTick = tick;
}

/** Notes the enemies in sight, and forgets those that have been gone too long. */
export function look(mind: Mind, self: TankView, inSight: readonly TankView[], tick: number): void {
  for (const enemy of inSight) {
    if (enemy.team === self.team) continue;
    const contact = contactWith(mind, enemy.id, enemy.position);
    place(contact, enemy.position, enemy.velocity, tick);
    contact.sightedTick ??= tick;
  }
  for (const contact of mind.contacts) {
    if (!contact.isSentry && !inSight.some(({ id }) => id === contact.id)) contact.sightedTick = null;
  }
  mind.contacts = mind.contacts.filter(({ knownTick }) => tick - knownTick <= PERCEPTION.memoryTicks);
}

/** A sentry is a contact only while the bot is near it and has its weak side. */
export function lookAtSentries(mind: Mind, self: TankView, sentries: readonly SentryView[], tick: number): void {
  for (const sentry of sentries) {
    if (distance(sentry.position, self.position) > TARGETING.sentryRangeM || isBefore(sentry, self.position)) continue;
    const contact = contactWith(mind, sentryContactId(sentry), sentry.position);
    place(contact, sentry.position, ZERO, tick);
    contact.sightedTick ??= tick;
  }
  mind.contacts = mind.contacts.filter(({ isSentry, knownTick }) => !isSentry || knownTick === tick);
}

/** Takes from an event only what a player would: a gun's report, a blow, a line in the kill feed. */
export function listen(mind: Mind, roster: readonly Entrant[], event: MatchEvent, tick: number): void {
  const isEnemy = (id: number | null): id is number => id !== null && roster[id].team !== roster[mind.tank].team;
  if (event.type === 'killed') {
    mind.contacts = mind.contacts.filter(({ id }) => id !== event.victim);
  } else if (event.type === 'fired' && isEnemy(event.tank)) {
    const rangeM = distance(mind.progress.anchor, event.muzzle);
    if (rangeM > PERCEPTION.hearingRangeM) return;
    const contact = contactWith(mind, event.tank, event.muzzle);
    if (contact.sightedTick !== null) return;
    const errorM = (): number => randomBetween(mind.random, -1, 1) * rangeM * PERCEPTION.hearingError;
    const heard = add(event.muzzle, vec3(errorM(), -2, errorM()));
    // A report from about where it was last known is taken to come from just there.
    const doubtM = rangeM * PERCEPTION.hearingError + PERCEPTION.parkedWithinM;
    const hasStayed = contact.knownTick !== LONG_AGO && flatDistance(heard, contact.position) < doubtM;
    place(contact, hasStayed ? contact.position : heard, ZERO, tick);
  } else if (event.type === 'damaged' && event.tank === mind.tank && isEnemy(event.by)) {
    // Every weapon is heard as far as it shoots, so a living attacker is already a contact.
    const attacker = mind.contacts.find(({ id }) => id === event.by);
    if (attacker) attacker.hurtMeTick = tick;
  }
}

function pointsAt(tank: TankView, point: Vec3): boolean {
  return Math.abs(wrapAngle(yawOf(subtract(point, tank.position)) - headingOf(tank) - tank.turretYaw)) < POINTING_ANGLE;
}

export function chooseTarget(mind: Mind, self: TankView, inSight: readonly TankView[], tick: number): Contact | null {
  const held = mind.contacts.find(({ id }) => id === mind.targetId);
  if (held && tick - mind.targetSinceTick < TARGETING.dwellTicks) return held;
  const target = likeliestTarget(mind, self, inSight, tick);
  if (target && target !== held) {
    mind.targetSinceTick = tick;
    mind.lineOfFireTick = LONG_AGO;
  }
  mind.targetId = target?.id ?? null;
  return target;
}

function likeliestTarget(mind: Mind, self: TankView, inSight: readonly TankView[], tick: number): Contact | null {
  let best: Contact | null = null;
  let bestM = Infinity;
  for (const contact of mind.contacts) {
    let seemsM = distance(self.position, contact.position);
    if (contact.sightedTick === null) {
      seemsM += TARGETING.unseenM + (tick - contact.knownTick) * TICK_S * TARGETING.perSecondUnseenM;
    }
    if (contact.isSentry) seemsM += TARGETING.sentryM;
    if (contact.id === mind.targetId) seemsM += TARGETING.currentTargetM;
    if (tick - contact.hurtMeTick < TARGETING.attackerTicks) seemsM += TARGETING.attackerM;
    // Rivals only add, so they need counting only for a contact that is still in the running.
    if (seemsM >= bestM) continue;
    for (const rival of inSight) {
      if (rival.id !== contact.id && pointsAt(rival, contact.position)) seemsM += TARGETING.perRivalM;
    }
    if (seemsM < bestM) {
      best = contact;
      bestM = seemsM;
    }
  }
  return best;
}
