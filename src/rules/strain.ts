import TinyQueue from 'tinyqueue';
import { SPANS } from '../content/collapse.ts';
import { VOXEL } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { length2d } from '../core/scalar.ts';
import { type Pillar, pillarKey, pillarsBeside } from '../voxel/structure/pillars.ts';
import type { VoxelWorld } from '../voxel/world.ts';

/** Two supports make a span when they lie at least 120° apart. */
const OPPOSITE_COSINE = -0.5;
/** Past this a thing has failed, and by how much no longer matters. */
const MAX_STRAIN = 3;
/** Only ground many metres thick lets a search get this far without a verdict. */
const MAX_PILLARS = 2500;

/** The span across which a pillar bears a tank, in metres: each of its voxels adds its material's strength. */
export function spanLimitM(world: VoxelWorld, { x, z, bottom, top }: Pillar): number {
  let limitM = 0;
  for (let y = bottom; y < top; y++) limitM += world.materialOf(world.voxel(x, y, z)).strength * VOXEL_M;
  return limitM;
}

/** The strain that one voxel's length of an overhang adds. */
export function strainAcross(world: VoxelWorld, pillar: Pillar, besideCount: number): number {
  return (VOXEL_M / spanLimitM(world, pillar)) * (1 + SPANS.openSideWeakness * Math.max(0, 4 - besideCount));
}

/** Whether a support holds up this overhang from beneath as a prop that somebody built. */
export function isProp(world: VoxelWorld, support: Pillar, overhang: Pillar): boolean {
  const voxel = world.voxel(support.x, overhang.bottom - 1, support.z);
  return voxel === VOXEL.prop || voxel === VOXEL.pier;
}

interface Step {
  readonly pillar: Pillar;
  readonly strain: number;
}

/**
 * The strain at an overhanging pillar, where 1 is all that it bears under a tank: the easiest way from it to a
 * support plus the easiest to one opposite, or the first alone as a cantilever if that is less.
 */
export function strainAt(world: VoxelWorld, start: Pillar): number {
  if (start.bottom === 0) return 0;
  const queue = new TinyQueue<Step>([{ pillar: start, strain: 0 }], (a, b) => a.strain - b.strain);
  const met = new Set([pillarKey(world, start)]);
  const supports: { x: number; z: number; strain: number }[] = [];
  let least = MAX_STRAIN;
  for (let step = queue.pop(); step; step = queue.pop()) {
    const { pillar } = step;
    const isNear = length2d(pillar.x - start.x, pillar.z - start.z) * VOXEL_M <= SPANS.propHoldM;
    // Near the start the search goes on past a verdict, since a prop there overrules it.
    if (!isNear && step.strain + (supports[0]?.strain ?? 0) >= least) continue;
    if (met.size > MAX_PILLARS) return Math.min(least, 2 * step.strain);
    const beside = pillarsBeside(world, pillar);
    const strain = step.strain + strainAcross(world, pillar, beside.length);
    for (const next of beside) {
      const key = pillarKey(world, next);
      if (met.has(key)) continue;
      met.add(key);
      if (next.bottom > 0) {
        queue.push({ pillar: next, strain });
        continue;
      }
      if (isNear && isProp(world, next, pillar)) return 0;
      const away = length2d(next.x - start.x, next.z - start.z);
      const support = { x: (next.x - start.x) / away, z: (next.z - start.z) / away, strain };
      const opposite = supports.find((other) => other.x * support.x + other.z * support.z <= OPPOSITE_COSINE);
      least = Math.min(least, SPANS.cantileverFactor * strain, strain + (opposite?.strain ?? Infinity));
      supports.push(support);
    }
  }
  return least;
}
