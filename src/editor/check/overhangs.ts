import { DRILL } from '../../content/earthworks.ts';
import { CHECK } from '../../content/editing.ts';
import { FOOTING } from '../../content/navigation.ts';
import { AIR } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { bitCount } from '../../core/bits.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Regions } from '../../nav/regions.ts';
import { strainAt } from '../../rules/strain.ts';
import { CHUNK_SIZE } from '../../voxel/chunk.ts';
import { type Pillar, pillarsBetween } from '../../voxel/structure/pillars.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { MapWarning } from './report.ts';

/** A roof or deck, and the top of what is under it. */
interface Overhang {
  readonly pillar: Pillar;
  readonly floor: number;
}

/** Overhangs are looked for at every so many columns each way, and weighed at every so many. */
const STRIDE = 2;
const WEIGHING_STRIDE = 6;

/** Trees are left out, as the navmesh leaves them. */
export function surveyOverhangs(world: VoxelWorld): Overhang[] {
  const overhangs: Overhang[] = [];
  for (let z = 0; z < world.size.z; z += STRIDE) {
    for (let x = 0; x < world.size.x; x += STRIDE) {
      let tops = 0;
      for (let cy = 0; cy < world.chunkCounts.y; cy++) {
        const word = world.solidWord(x, cy, z);
        tops += bitCount(word & ~((word >>> 1) | (world.solidWord(x, cy + 1, z) << (CHUNK_SIZE - 1))));
      }
      if (tops < 2) continue;
      const pillars = pillarsBetween(world, x, z, 0, world.size.y);
      for (let nth = 1; nth < pillars.length; nth++) {
        const pillar = pillars[nth];
        if (!world.isCrushable(world.voxel(x, pillar.top - 1, z)))
          overhangs.push({ pillar, floor: pillars[nth - 1].top });
      }
    }
  }
  return overhangs;
}

function pointAt({ x, z }: Pillar, y: number): Vec3 {
  return vec3(centreM(x), y * VOXEL_M, centreM(z));
}

/** Bridges and roofs that a tank can drive onto, and would break. */
export function* weakSpans(world: VoxelWorld, overhangs: readonly Overhang[], regions: Regions): Generator<MapWarning> {
  const found: Vec3[] = [];
  for (const { pillar } of overhangs) {
    if (pillar.x % WEIGHING_STRIDE !== 0 || pillar.z % WEIGHING_STRIDE !== 0) continue;
    const position = pointAt(pillar, pillar.top);
    if (found.some((other) => flatDistance(other, position) < CHECK.mergeM)) continue;
    if (regions.near(position, FOOTING.stepM) === null || strainAt(world, pillar) <= 1) continue;
    found.push(position);
    yield {
      kind: 'weakSpan',
      position,
      message: 'This would give way under a tank. Thicken it, or put a pier under it.',
    };
  }
}

/** Passages through the earth that are big enough to look meant for tanks, but along which none can drive. */
export function* narrowTunnels(
  world: VoxelWorld,
  overhangs: readonly Overhang[],
  regions: Regions,
): Generator<MapWarning> {
  const least = CHECK.passageM * VOXELS_PER_M;
  const cramped = overhangs.flatMap(({ pillar, floor }) => {
    const { x, z, bottom, top } = pillar;
    const isPassage = bottom - floor >= least && world.voxel(x, floor, z) === AIR;
    if (!isPassage || !world.materialOf(world.voxel(x, top - 1, z)).isEarth || !isWalledIn(world, x, floor + 2, z))
      return [];
    const position = pointAt(pillar, floor);
    return regions.near(position, DRILL.boreWidthM / 2) === null ? [position] : [];
  });
  const plots = new Map<string, Vec3[]>();
  for (const position of cramped) {
    const key = [position.x, position.y, position.z].map((at) => Math.floor(at / CHECK.mergeM)).join();
    const plot = plots.get(key) ?? [];
    plots.set(key, plot);
    plot.push(position);
  }
  const message = `No tank fits through here. Tunnels need a level floor, ${DRILL.boreWidthM} m of width and ${FOOTING.headroomM} m of height.`;
  for (const plot of plots.values()) {
    if (plot.every((position) => flatDistance(position, plot[0]) < CHECK.shortestPassageM)) continue;
    yield { kind: 'narrowTunnel', position: plot[plot.length >> 1], message };
  }
}

/** Walls stand to both sides, one way or the other: it is not just a ledge. */
function isWalledIn(world: VoxelWorld, x: number, y: number, z: number): boolean {
  const meetsWall = (stepX: number, stepZ: number): boolean => {
    for (let steps = 1; steps <= 2 * DRILL.boreWidthM * VOXELS_PER_M; steps++) {
      if (world.isSolid(x + steps * stepX, y, z + steps * stepZ)) return true;
    }
    return false;
  };
  return (meetsWall(1, 0) && meetsWall(-1, 0)) || (meetsWall(0, 1) && meetsWall(0, -1));
}
