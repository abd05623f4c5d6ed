import TinyQueue from 'tinyqueue';
import { SPANS } from '../content/collapse.ts';
import { VOXEL } from '../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { length2d } from '../core/scalar.ts';
import type { Vec3 } from '../core/vec3.ts';
import { type Pillar, pillarKey, pillarsBeside, pillarsBetween, spanLimitM } from '../voxel/structure/pillars.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';
import { broadStrainAt } from './broadStrain.ts';

/** Two supports make a span when they lie at least 120° apart. */
const OPPOSITE_COSINE = -0.5;
/** Past this a thing has failed, and by how much no longer matters. */
const MAX_STRAIN = 3;
/** A search that gets this far without a verdict is on a broad overhang. */
const MAX_PILLARS = 1500;

const CORNER_STEPS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A pillar, and the strain of a way to it. */
interface Way {
  readonly pillar: Pillar;
  readonly strain: number;
}

/** Where a step from a pillar can lead. The first `sides` of them share a side with it, and the rest a corner. */
interface Steps {
  readonly pillars: readonly Pillar[];
  readonly sides: number;
  readonly sideStrain: number;
}

/** Steps go across corners too, so that a span is as strong at any heading. */
export function stepsFrom(world: VoxelWorld, from: Pillar): Steps {
  const pillars = pillarsBeside(world, from);
  const sides = pillars.length;
  for (const step of CORNER_STEPS)
    pillarsBetween(world, from.x + step[0], from.z + step[1], from.bottom, from.top, pillars);
  return { pillars, sides, sideStrain: (VOXEL_M / spanLimitM(world, from)) * (sides <= 2 ? SPANS.neckWeakness : 1) };
}

/** What the step to one of the pillars adds. */
export function strainOfStep({ sides, sideStrain }: Steps, index: number): number {
  return index < sides ? sideStrain : sideStrain * Math.SQRT2;
}

/** Whether a support holds up this overhang from beneath as a prop that somebody built. */
function isProp(world: VoxelWorld, support: Pillar, overhang: Pillar): boolean {
  const voxel = world.voxel(support.x, overhang.bottom - 1, support.z);
  return voxel === VOXEL.prop || voxel === VOXEL.pier;
}

/**
 * The strain at an overhanging pillar, where 1 is all that it bears under a tank: the easiest way from it to a
 * support plus the easiest to one opposite, or the first alone as a cantilever if that is less.
 */
export function strainAt(world: VoxelWorld, start: Pillar): number {
  if (start.bottom === 0) return 0;
  const queue = new TinyQueue<Way>([{ pillar: start, strain: 0 }], (a, b) => a.strain - b.strain);
  const settled = new Set<number>();
  const supports: { x: number; z: number; strain: number }[] = [];
  let least = MAX_STRAIN;
  for (let step = queue.pop(); step; step = queue.pop()) {
    const { pillar, strain } = step;
    const away = length2d(pillar.x - start.x, pillar.z - start.z);
    const isNear = away * VOXEL_M <= SPANS.propHoldM;
    const key = pillarKey(world, pillar);
    // Near the start the search goes on past a verdict, since a prop there overrules it.
    if (settled.has(key) || (!isNear && strain + (supports[0]?.strain ?? 0) >= least)) continue;
    if (settled.add(key).size > MAX_PILLARS) return Math.min(least, broadStrainAt(world, start).strain);
    if (pillar.bottom === 0) {
      const support = { x: (pillar.x - start.x) / away, z: (pillar.z - start.z) / away, strain };
      const opposite = supports.find((other) => other.x * support.x + other.z * support.z <= OPPOSITE_COSINE);
      least = Math.min(least, SPANS.cantileverFactor * strain, strain + (opposite?.strain ?? Infinity));
      supports.push(support);
      continue;
    }
    const steps = stepsFrom(world, pillar);
    for (let index = 0; index < steps.pillars.length; index++) {
      const next = steps.pillars[index];
      if (isNear && next.bottom === 0 && isProp(world, next, pillar)) return 0;
      if (!settled.has(pillarKey(world, next)))
        queue.push({ pillar: next, strain: strain + strainOfStep(steps, index) });
    }
  }
  return least;
}

/** The overhang that is at most `depthM` under a point. */
export function overhangUnder(world: VoxelWorld, point: Vec3, depthM: number): Pillar | null {
  const { x, y, z } = cellOf(point);
  const pillar = pillarsBetween(world, x, z, y - depthM * VOXELS_PER_M, y + 1).at(-1);
  return pillar && pillar.bottom > 0 ? pillar : null;
}
