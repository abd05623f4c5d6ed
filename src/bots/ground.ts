import { HAZARDS } from '../content/bots/senses.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { isOffMap, isTooDeep } from '../nav/footing.ts';
import { surfaceOverM } from '../rules/cover.ts';
import type { Situation } from './situation.ts';

/** The surface at a point, if it is on the map, dry, and about as high as the point. */
export function groundNear({ world }: Situation, { x, y, z }: Vec3): Vec3 | null {
  const surfaceM = isOffMap(world, x, z) ? null : surfaceOverM(world, vec3(x, 0, z));
  if (surfaceM === null || isTooDeep(world, x, surfaceM, z) || Math.abs(surfaceM - y) > HAZARDS.levelWithinM)
    return null;
  return vec3(x, surfaceM, z);
}
