import { SPANS } from '../content/collapse.ts';
import { VOXEL_M } from '../content/units.ts';
import { TURN } from '../core/angle.ts';
import { direction, type Vec3 } from '../core/vec3.ts';
import { type Pillar, pillarsBetween, spanLimitM } from '../voxel/structure/pillars.ts';
import type { VoxelWorld } from '../voxel/world.ts';

const BEARINGS = Array.from({ length: 12 }, (_, i) => direction((i * TURN) / 12));
/** In voxels. */
const STRIDE = 2;

interface Line {
  /** Infinity if the line ends in the air. */
  readonly strain: number;
  readonly last: Pillar;
}

function follow(world: VoxelWorld, start: Pillar, along: Vec3): Line {
  let last = start;
  let strain = 0;
  for (let length = STRIDE; ; length += STRIDE) {
    strain += (STRIDE * VOXEL_M) / spanLimitM(world, last);
    const [x, z] = [Math.round(start.x + along.x * length), Math.round(start.z + along.z * length)];
    const [next] = pillarsBetween(world, x, z, last.bottom, last.top);
    if (!next || next.bottom === 0) return { strain: next ? strain : Infinity, last };
    last = next;
  }
}

/**
 * The strain at a pillar of an overhang too broad to search whole, by straight lines from it: on a broad one they
 * are the easiest ways. `tips` are the free edges that they reach, where a cantilever's strain is greatest.
 */
export function broadStrainAt(world: VoxelWorld, start: Pillar): { strain: number; tips: Pillar[] } {
  const lines = BEARINGS.map((along) => follow(world, start, along));
  const strains = lines.map(({ strain }, i) =>
    Math.min(SPANS.cantileverFactor * strain, strain + lines[(i + lines.length / 2) % lines.length].strain),
  );
  return {
    strain: Math.min(...strains),
    tips: lines.filter((line) => line.strain === Infinity).map((line) => line.last),
  };
}
