import { DAMAGE_SHOWS, STREAMS } from '../../content/effects.ts';
import { SENTRIES } from '../../content/fixtures.ts';
import { BLINKS, CONDITION_STREAMS } from '../../content/toolLooks.ts';
import { toWorld } from '../../core/pose.ts';
import { addScaled, UP, vec3 } from '../../core/vec3.ts';
import type { TeamView } from '../../protocol/view.ts';
import { isMending } from '../fixtures/padModels.ts';
import type { ParticlePool } from './particlePool.ts';

/** In a sentry's hull space. */
const GRILLE = vec3(0, 1.8, -2.2);
const LAMP_HEIGHT_M = 0.6;

/** The smoke of hurt sentries, the sparks of mending, and the blink of whatever is armed. */
export function streamFromFixtures(pool: ParticlePool, view: TeamView, timeS: number, dtS: number): void {
  for (const sentry of [...view.sentries, ...view.cores]) {
    const source = { position: toWorld(sentry, GRILLE), scale: 1.5, amount: dtS };
    if (sentry.health <= DAMAGE_SHOWS.smoke * SENTRIES.health) pool.emit(STREAMS.damageSmoke, source);
    if (sentry.health <= DAMAGE_SHOWS.flames * SENTRIES.health) pool.emit(STREAMS.flames, source);
  }
  for (const tank of view.tanks) {
    if (!view.pads.some((pad) => isMending(pad, tank))) continue;
    pool.emit(CONDITION_STREAMS.mending, { position: addScaled(tank.position, UP, 1), amount: dtS, ageS: timeS });
  }
  for (const { kind, armed, position, normal } of view.devices) {
    const blink = armed && BLINKS[kind];
    if (blink) pool.emit(blink, { position: addScaled(position, normal, LAMP_HEIGHT_M), amount: dtS, ageS: timeS });
  }
}
