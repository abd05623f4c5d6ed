import { AIR, STANDARD_PALETTE } from '../../content/palette.ts';
import { vec3 } from '../../core/vec3.ts';
import { applyEdit } from '../../voxel/edit.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { voxelOfPaint } from './paints.ts';
import type { Stroke } from './sculpt.ts';

/** A model is sculpted in a small world of its own, with its origin here, so that most fit one chunk. */
export const ORIGIN = [16, 8, 46] as const;
const SIZE = vec3(32, 32, 96);

/** The cells along each axis whose centres are in a stroke's box. */
function cellsOf({ spans }: Stroke, cell: number): number[][] {
  return spans.map(([from, to], axis) => {
    const cells: number[] = [];
    const end = Math.min(to / cell, [SIZE.x, SIZE.y, SIZE.z][axis] - ORIGIN[axis]);
    for (let i = Math.max(Math.floor(from / cell), -ORIGIN[axis]); i < end; i++) {
      // A centre on a span's end counts on the side nearer the origin, so that mirrored strokes stay mirrored.
      const centre = (i + 0.5) * cell * (1 - 1e-6);
      if (centre > from && centre < to) cells.push(i);
    }
    return cells;
  });
}

/** Upright columns by their index, z * SIZE.x + x. */
function paintColumns(strokes: readonly Stroke[], cell: number): Map<number, number[]> {
  const columns = new Map<number, number[]>();
  for (const stroke of strokes) {
    const { paint, contains, coatOnly } = stroke;
    const voxel = paint ? voxelOfPaint(paint) : AIR;
    const [xs, ys, zs] = cellsOf(stroke, cell);
    for (const z of zs) {
      for (const x of xs) {
        const index = (z + ORIGIN[2]) * SIZE.x + x + ORIGIN[0];
        const column = columns.get(index) ?? new Array<number>(SIZE.y).fill(AIR);
        columns.set(index, column);
        for (const y of ys) {
          if (coatOnly && column[y + ORIGIN[1]] === AIR) continue;
          if (!contains || contains((x + 0.5) * cell, (y + 0.5) * cell, (z + 0.5) * cell))
            column[y + ORIGIN[1]] = voxel;
        }
      }
    }
  }
  return columns;
}

/** `cell` is the side of a voxel of the result, in the strokes' voxels. */
export function sculpt(strokes: readonly Stroke[], cell: number): VoxelWorld {
  const runsByVoxel: number[][] = [];
  for (const [index, column] of paintColumns(strokes, cell)) {
    for (let from = 0, to = 1; from < SIZE.y; to++) {
      const voxel = column[from];
      if (to < SIZE.y && column[to] === voxel) continue;
      runsByVoxel[voxel] ??= [];
      if (voxel !== AIR) runsByVoxel[voxel].push(index % SIZE.x, Math.floor(index / SIZE.x), from, to);
      from = to;
    }
  }
  const world = new VoxelWorld({ size: SIZE, palette: STANDARD_PALETTE, waterLevel: 0 });
  runsByVoxel.forEach((runs, voxel) => {
    if (runs.length > 0) applyEdit(world, { kind: 'runs', runs, voxel });
  });
  return world;
}
