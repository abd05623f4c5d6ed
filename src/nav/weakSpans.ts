import type { Vec3 } from '../core/vec3.ts';
import { overhangUnder, strainAt } from '../rules/strain.ts';
import type { VoxelWorld } from '../voxel/world.ts';

/** A shorter overhang is crossed before it has time to give way. */
const SHORTEST_SPAN_POINTS = 5;
/** Weighing a span is dear, and a route is planned again before the tank comes to its later ones. */
const SPANS_WEIGHED = 2;

/** The middle of the first bridge or roof on a line that would give way under a tank of this load; null if none would. */
export function findWeakSpan(world: VoxelWorld, points: readonly Vec3[], spanLoad: number): Vec3 | null {
  const overhangs = points.map((point) => overhangUnder(world, point, 1));
  let weighed = 0;
  for (let from = 0, to = 0; to <= points.length && weighed < SPANS_WEIGHED; to++) {
    if (overhangs[to]) continue;
    // A tank that is on a span already had better get off it.
    const middle = from > 0 && to - from >= SHORTEST_SPAN_POINTS ? (from + to) >> 1 : -1;
    const pillar = overhangs[middle];
    if (pillar && strainAt(world, pillar) * spanLoad > 1) return points[middle];
    if (pillar) weighed++;
    from = to + 1;
  }
  return null;
}
