import { MAP_VOXEL } from '../content/mapPalette.ts';
import { AIR, WATER } from '../content/palette.ts';
import type { Strata } from '../content/themes/theme.ts';
import {
  CHUNK_SHIFT,
  CHUNK_SIZE,
  type Chunk,
  columnIndex,
  shareChunk,
  uniformChunk,
  writeStackRun,
} from '../voxel/chunk.ts';
import { boundsOf, crossing } from '../voxel/volume.ts';
import { centreM, firstCentreFrom } from '../voxel/volumeRuns.ts';
import { type Cover, SKIN_DEPTH } from './cover.ts';
import { columnsAround } from './curve.ts';
import { seededNoise } from './noise.ts';
import type { PropPart } from './props/part.ts';

/** All that is needed to make one row of chunk stacks, across the map along x. Its cover is of its own rows only. */
export interface StripJob extends Cover {
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly strata: Strata;
  readonly firstZ: number;
  readonly waterLevel: number;
  readonly parts: readonly PropPart[];
}

/** In the world's order. null stands for a chunk of air, which is shared and so not worth sending. */
export type Strip = (Chunk | null)[];

const BEDROCK_DEPTH = 2;

export function voxeliseStrip(job: StripJob): Strip {
  const stacks = Array.from({ length: job.width / CHUNK_SIZE }, () =>
    Array.from({ length: job.height / CHUNK_SIZE }, () => uniformChunk(AIR)),
  );
  layGround(job, stacks);
  for (const part of job.parts) layPart(job, stacks, part);
  return stacks.flat().map((chunk) => (chunk.version === 0 ? null : { ...shareChunk(chunk), version: 0 }));
}

export function stripBuffers(strip: Strip): ArrayBuffer[] {
  return strip.flatMap((chunk) => (chunk ? [chunk.patternOf.buffer] : [])) as ArrayBuffer[];
}

function layGround(job: StripJob, stacks: Chunk[][]): void {
  const beds = job.strata.map(([name, thickness]) => ({ voxel: MAP_VOXEL[name], thickness }));
  const fold = seededNoise(job.seed, 'fold', 110);
  const ripple = seededNoise(job.seed, 'ripple', 26);
  for (let row = 0, index = 0; row < CHUNK_SIZE; row++) {
    const zM = centreM(job.firstZ + row);
    for (let x = 0; x < job.width; x++, index++) {
      const stack = stacks[x >> CHUNK_SHIFT];
      const column = columnIndex(x, row);
      const top = job.tops[index];
      const soilFloor = top - job.soilDepths[index];
      const skinFloor = Math.max(soilFloor, top - SKIN_DEPTH);
      // All beds ride one broad fold, and a finer ripple pinches and swells them in turn.
      const pinch = 0.9 * ripple(centreM(x), zM);
      let border = BEDROCK_DEPTH + 3 * fold(centreM(x), zM);
      let y = layUpTo(stack, column, 0, BEDROCK_DEPTH, MAP_VOXEL.bedrock);
      for (let bed = 0; y < soilFloor; bed++) {
        const { voxel, thickness } = beds[bed % beds.length];
        border += thickness;
        y = layUpTo(stack, column, y, Math.min(soilFloor, Math.round(border + pinch * ((bed % 3) - 1))), voxel);
      }
      y = layUpTo(stack, column, y, (soilFloor + skinFloor) >> 1, MAP_VOXEL.subsoil);
      y = layUpTo(stack, column, y, skinFloor, MAP_VOXEL.soil);
      y = layUpTo(stack, column, y, top, job.skins[index]);
      layUpTo(stack, column, y, job.waterLevel, WATER);
    }
  }
}

/** Returns how high the column is filled afterwards. */
function layUpTo(stack: Chunk[], column: number, fromY: number, toY: number, voxel: number): number {
  writeStackRun(stack, column, fromY, toY, voxel);
  return Math.max(fromY, toY);
}

function layPart(job: StripJob, stacks: Chunk[][], { volume, voxel, fit }: PropPart): void {
  const { min, max } = boundsOf(volume);
  const [startX, endX] = columnsAround(min.x, max.x, 0, job.width);
  const [startZ, endZ] = columnsAround(min.z, max.z, 0, job.firstZ + CHUNK_SIZE);
  for (let z = Math.max(startZ, job.firstZ); z < endZ; z++) {
    for (let x = startX; x < endX; x++) {
      const { enter, exit } = crossing(volume, centreM(x), centreM(z));
      if (enter > exit) continue;
      const top = job.tops[(z - job.firstZ) * job.width + x];
      const fromY = fit === 'footed' ? top : Math.max(fit === 'over' ? top : 0, firstCentreFrom(enter));
      const toY = firstCentreFrom(exit);
      const [stack, column] = [stacks[x >> CHUNK_SHIFT], columnIndex(x, z)];
      writeStackRun(stack, column, fromY, toY, voxel);
      if (voxel === AIR) writeStackRun(stack, column, fromY, Math.min(toY, job.waterLevel), WATER);
    }
  }
}
