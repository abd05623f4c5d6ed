import {
  addHeightfieldSpan,
  type CompactHeightfield,
  createHeightfield,
  DIR_OFFSETS,
  getCon,
  type Heightfield,
  NOT_CONNECTED,
  NULL_AREA,
} from 'navcat';
import { FOOTING } from '../content/navigation.ts';
import { FIRST_SOLID, WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { bitRange, lowestBit, runLength } from '../core/bits.ts';
import { length2d } from '../core/scalar.ts';
import { CHUNK_SHIFT } from '../voxel/chunk.ts';
import type { VoxelWorld } from '../voxel/world.ts';

/** A cell takes its heights from one of its four voxel columns: a quarter of the work, and a 6 m bore is still 6 cells. */
export const CELL_M = 1;
/** Deep water is for drives that skim. Its floor is put at wading depth, so that it joins the shallows. */
export const AREA = { dry: 1, shallows: 2, steep: 3, deep: 4 } as const;
/** A cell's grade is measured between the cells this far to each side. */
export const GRADE_REACH_CELLS = 2;

const VOXELS_PER_CELL = CELL_M / VOXEL_M;

/** A square of `side` cells from cell (firstX, firstZ), with a span for each run of ground in each column. */
export function voxelHeightfield(world: VoxelWorld, firstX: number, firstZ: number, side: number): Heightfield {
  const field = createHeightfield(
    side,
    side,
    [firstX * CELL_M, 0, firstZ * CELL_M, (firstX + side) * CELL_M, world.sizeM.y, (firstZ + side) * CELL_M],
    CELL_M,
    VOXEL_M,
  );
  const wadingFloor = world.waterLevel - FOOTING.maxWaterDepthM / VOXEL_M;
  for (let cellZ = 0; cellZ < side; cellZ++) {
    for (let cellX = 0; cellX < side; cellX++) {
      const x = (firstX + cellX) * VOXELS_PER_CELL;
      const z = (firstZ + cellZ) * VOXELS_PER_CELL;
      forEachGroundRun(world, x, z, (bottom, top, ceiling) => {
        const area = areaOf(world, x, top, z, ceiling);
        addHeightfieldSpan(field, cellX, cellZ, bottom, area === AREA.deep ? wadingFloor : top, area, 0);
      });
      forEachThinWall(world, x, z, (bottom, top) => addHeightfieldSpan(field, cellX, cellZ, bottom, top, NULL_AREA, 0));
    }
  }
  return field;
}

/** Bottom first. Trees are left out, and runs are joined across chunks. */
function forEachGroundRun(
  world: VoxelWorld,
  x: number,
  z: number,
  onRun: (bottom: number, top: number, ceiling: number) => void,
): void {
  let bottom = 0;
  let top = 0;
  for (let cy = 0; cy < world.chunkCounts.y; cy++) {
    let word = world.solidWord(x, cy, z);
    while (word !== 0) {
      const bit = lowestBit(word);
      const length = runLength(word, bit);
      word &= ~bitRange(bit, bit + length);
      const start = (cy << CHUNK_SHIFT) + bit;
      let end = start + length;
      while (end > start && world.isCrushable(world.voxel(x, end - 1, z))) end--;
      if (end === start) continue;
      if (start !== top) {
        if (top > 0) onRun(bottom, top, start);
        bottom = start;
      }
      top = end;
    }
  }
  if (top > 0) onRun(bottom, top, Infinity);
}

/** Finds the walls, one voxel thick and higher than a step, that stand between column (x, z) and the next cells'. */
function forEachThinWall(world: VoxelWorld, x: number, z: number, onWall: (bottom: number, top: number) => void): void {
  for (let cy = 0; cy < world.chunkCounts.y; cy++) {
    const open = ~world.solidWord(x, cy, z);
    for (let axis = 0; axis < 2 && open !== 0; axis++) {
      const wallX = x + axis;
      const wallZ = z + 1 - axis;
      let word = open & world.solidWord(wallX, cy, wallZ);
      if (word !== 0) word &= ~world.solidWord(2 * wallX - x, cy, 2 * wallZ - z);
      while (word !== 0) {
        const bit = lowestBit(word);
        const length = runLength(word, bit);
        word &= ~bitRange(bit, bit + length);
        const bottom = (cy << CHUNK_SHIFT) + bit;
        const isWall = length * VOXEL_M > FOOTING.stepM && !world.isCrushable(world.voxel(wallX, bottom, wallZ));
        if (isWall) onWall(bottom, bottom + length);
      }
    }
  }
}

function areaOf(world: VoxelWorld, x: number, floor: number, z: number, ceiling: number): number {
  if ((ceiling - floor) * VOXEL_M < FOOTING.headroomM) return NULL_AREA;
  if (floor >= world.waterLevel) return AREA.dry;
  const voxel = world.voxel(x, floor, z);
  if (voxel !== WATER && voxel < FIRST_SOLID) return AREA.dry;
  if ((world.waterLevel - floor) * VOXEL_M <= FOOTING.maxWaterDepthM) return AREA.shallows;
  return (ceiling - world.waterLevel) * VOXEL_M < FOOTING.headroomM ? NULL_AREA : AREA.deep;
}

/** Recast knows slopes only from triangles. Its step test alone would pass 45° of voxel stairs. */
export function markSlopes(field: CompactHeightfield): void {
  const { width, height, cells, spans, areas } = field;

  /** Rise over run along an axis, between the farthest connected spans within reach on each side. */
  const gradeAlong = (cellIndex: number, spanIndex: number, axis: number): number => {
    let rise = 0;
    let run = 0;
    for (let side = axis; side < 4; side += 2) {
      const stride = DIR_OFFSETS[side][0] + DIR_OFFSETS[side][1] * width;
      let span = spans[spanIndex];
      for (let step = 1; step <= GRADE_REACH_CELLS; step++) {
        const layer = getCon(span, side);
        if (layer === NOT_CONNECTED) break;
        span = spans[cells[cellIndex + step * stride].index + layer];
        run++;
      }
      rise = span.y - rise;
    }
    return run === 0 ? 0 : (rise * VOXEL_M) / (run * CELL_M);
  };

  for (let cellIndex = 0; cellIndex < width * height; cellIndex++) {
    const { index, count } = cells[cellIndex];
    for (let spanIndex = index; spanIndex < index + count; spanIndex++) {
      const grade = length2d(gradeAlong(cellIndex, spanIndex, 0), gradeAlong(cellIndex, spanIndex, 1));
      if (grade > FOOTING.maxGrade) areas[spanIndex] = NULL_AREA;
      else if (grade > FOOTING.easyGrade && areas[spanIndex] !== AREA.deep) areas[spanIndex] = AREA.steep;
    }
  }
}

/** Erosion keeps a tank's middle from walls and drops. This takes a cell off the shore, to do the same for deep water. */
export function widenDeepWater({ width, cells, spans, areas }: CompactHeightfield): void {
  if (!areas.includes(AREA.deep)) return;
  const before = areas.slice();
  cells.forEach(({ index, count }, cellIndex) => {
    for (let spanIndex = index; spanIndex < index + count; spanIndex++) {
      for (let side = 0; side < 4 && before[spanIndex] === AREA.deep; side++) {
        const layer = getCon(spans[spanIndex], side);
        if (layer === NOT_CONNECTED) continue;
        const beside = cells[cellIndex + DIR_OFFSETS[side][0] + DIR_OFFSETS[side][1] * width].index + layer;
        if (areas[beside] !== NULL_AREA) areas[beside] = AREA.deep;
      }
    }
  });
}
