import { TICK_S } from '../../../content/units.ts';
import type { EffectOf } from '../../../content/weapons/weapon.ts';
import { addScaled, distance, dot, flatDistance, subtract } from '../../../core/vec3.ts';
import { levelHeading } from '../../../rules/flight/rolling.ts';
import type { Battlefield } from '../../battlefield.ts';
import { allChassis } from '../../state.ts';
import type { Zone } from '../armsState.ts';

/** It lets go this near, so that tanks gather and are not flung past. */
const SLACK_M = 1.5;

/** Through ground too, and whoever's tank it is. */
export function pullHulls(
  { state }: Battlefield,
  { position, radiusM, by }: Zone,
  { pullMps2, mostMps }: EffectOf<'pull'>,
): void {
  for (const hull of allChassis(state)) {
    if (
      hull.kind === 'sentry' ||
      distance(hull.position, position) > radiusM ||
      flatDistance(hull.position, position) < SLACK_M
    )
      continue;
    const toward = levelHeading(subtract(position, hull.position));
    if (dot(hull.velocity, toward) < mostMps) hull.velocity = addScaled(hull.velocity, toward, pullMps2 * TICK_S);
    if (hull.kind === 'tank' && hull.id !== by) hull.blame = { by, tick: state.tick };
  }
}
