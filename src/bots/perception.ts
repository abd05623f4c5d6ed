import { LURKERS } from '../content/bots/sapping.ts';
import { PERCEPTION } from '../content/bots/senses.ts';
import { randomBetween } from '../core/random.ts';
import { add, addScaled, distance, flatDistance, UP, type Vec3, vec3, ZERO } from '../core/vec3.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { Entrant } from '../protocol/setup.ts';
import type { TankView, TeamView } from '../protocol/view.ts';
import { surfaceOverM } from '../rules/cover.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { type Contact, LONG_AGO, type Mind } from './mind.ts';
import { isBefore, sentryContactId } from './sentries.ts';

function contactWith(mind: Mind, id: number, kind: Contact['kind'], position: Vec3): Contact {
  let contact = mind.contacts.find((known) => known.id === id);
  if (!contact) {
    contact = {
      id,
      kind,
      position,
      velocity: ZERO,
      doubtM: 0,
      depthM: 0,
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

function place(contact: Contact, position: Vec3, velocity: Vec3, doubtM: number, tick: number): void {
  contact.position = position;
  contact.velocity = velocity;
  contact.doubtM = doubtM;
  contact.knownTick = tick;
  if (flatDistance(position, contact.parkedAt) <= PERCEPTION.parkedWithinM + doubtM) return;
  contact.parkedAt = position;
  contact.parkedTick = tick;
}

function depthOfM(world: VoxelWorld, position: Vec3): number {
  return (surfaceOverM(world, addScaled(position, UP, PERCEPTION.roofOverM)) ?? position.y) - position.y;
}

/** Notes the enemies in sight, and forgets those that have been gone too long. */
export function look(mind: Mind, world: VoxelWorld, self: TankView, inSight: readonly TankView[], tick: number): void {
  for (const enemy of inSight) {
    if (enemy.team === self.team) continue;
    const contact = contactWith(mind, enemy.id, 'tank', enemy.position);
    place(contact, enemy.position, enemy.velocity, 0, tick);
    contact.depthM = depthOfM(world, enemy.position);
    contact.sightedTick ??= tick;
  }
  for (const contact of mind.contacts) {
    if (contact.kind === 'tank' && !inSight.some(({ id }) => id === contact.id)) contact.sightedTick = null;
  }
  mind.contacts = mind.contacts.filter(
    ({ kind, knownTick }) =>
      tick - knownTick <= (kind === 'tremor' ? PERCEPTION.tremorMemoryTicks : PERCEPTION.memoryTicks),
  );
}

/** A tremor that no tank in sight accounts for is a contact of its own, whoever or whatever makes it. */
export function feel(mind: Mind, world: VoxelWorld, { tremors }: TeamView): void {
  for (const { id, position, radiusM, tick } of tremors) {
    const isAccountedFor = mind.contacts.some(
      (known) =>
        known.kind === 'tank' &&
        known.sightedTick !== null &&
        flatDistance(known.position, position) <= radiusM + PERCEPTION.parkedWithinM,
    );
    if (isAccountedFor) mind.contacts = mind.contacts.filter((known) => known.id !== sentryContactId({ id }));
    if (isAccountedFor || radiusM > PERCEPTION.vaguestTremorM) continue;
    const contact = contactWith(mind, sentryContactId({ id }), 'tremor', position);
    if (contact.knownTick === tick) continue;
    place(contact, position, ZERO, radiusM, tick);
    contact.depthM = depthOfM(world, position);
  }
}

/** A sentry is a contact only while the bot is near it and has its weak side, and a core while it is in range. */
export function lookAtFixtures(mind: Mind, self: TankView, { sentries, cores, tick }: TeamView): void {
  const note = (kind: Contact['kind'], { id, position }: { id: number; position: Vec3 }, withinM: number): void => {
    if (distance(position, self.position) > withinM) return;
    const contact = contactWith(mind, sentryContactId({ id }), kind, position);
    place(contact, position, ZERO, 0, tick);
    contact.sightedTick ??= tick;
  };
  for (const sentry of sentries) if (!isBefore(sentry, self.position)) note('sentry', sentry, PERCEPTION.sentryRangeM);
  for (const core of cores) if (core.team !== self.team) note('core', core, PERCEPTION.coreRangeM);
  mind.contacts = mind.contacts.filter((contact) => !isFixture(contact) || contact.knownTick === tick);
}

export function isLurking({ depthM, knownTick, parkedTick }: Contact): boolean {
  return depthM > 0 && knownTick - parkedTick > LURKERS.parkedTicks;
}

export function isFixture({ kind }: Contact): boolean {
  return kind === 'sentry' || kind === 'core';
}

function hearGun(mind: Mind, world: VoxelWorld, enemy: number, muzzle: Vec3, tick: number): void {
  const rangeM = distance(mind.progress.anchor, muzzle);
  if (rangeM > PERCEPTION.hearingRangeM) return;
  const contact = contactWith(mind, enemy, 'tank', muzzle);
  if (contact.sightedTick !== null) return;
  const doubtM = rangeM * PERCEPTION.hearingError;
  const errorM = (): number => randomBetween(mind.random, -doubtM, doubtM);
  const { x, z } = add(muzzle, vec3(errorM(), 0, errorM()));
  // A report doesn't tell of its depth.
  const heard = vec3(x, surfaceOverM(world, vec3(x, 0, z)) ?? muzzle.y, z);
  // A report from about where it was last known is taken to come from just there.
  const hasStayed =
    contact.knownTick !== LONG_AGO && flatDistance(heard, contact.position) < doubtM + PERCEPTION.parkedWithinM;
  if (!hasStayed) contact.depthM = 0;
  place(contact, hasStayed ? contact.position : heard, ZERO, hasStayed ? contact.doubtM : doubtM / 2, tick);
}

/** The kinds of event that `listen` has any use for. */
export function isNoticeable({ type }: MatchEvent): boolean {
  return type === 'killed' || type === 'fired' || type === 'blast' || type === 'damaged';
}

/** Takes from an event only what a player would: a gun's report, a blast, a blow, a line in the kill feed. */
export function listen(
  mind: Mind,
  world: VoxelWorld,
  roster: readonly Entrant[],
  event: MatchEvent,
  tick: number,
): void {
  const isEnemy = (id: number | null): id is number => id !== null && roster[id].team !== roster[mind.tank].team;
  if (event.type === 'killed') {
    mind.contacts = mind.contacts.filter(({ id }) => id !== event.victim);
    if (event.victim === mind.tank && isEnemy(event.by)) mind.grudgeId = event.by;
    else if (event.victim === mind.grudgeId && event.by === mind.tank) mind.grudgeId = null;
  } else if (event.type === 'fired' && isEnemy(event.tank)) {
    hearGun(mind, world, event.tank, event.muzzle, tick);
  } else if (event.type === 'blast' && event.by !== mind.tank && mind.contacts.length === 0) {
    if (distance(mind.progress.anchor, event.position) < PERCEPTION.blastHearingM) mind.patrolGoal = event.position;
  } else if (event.type === 'damaged' && event.tank === mind.tank) {
    mind.hurtTick = tick;
    // Every weapon is heard as far as it shoots, so a living attacker is already a contact.
    const attacker = mind.contacts.find(({ id }) => id === event.by);
    if (attacker) attacker.hurtMeTick = tick;
  }
}
