import type { Bounds } from '../core/box.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';

/** What a team knows of changes to the ground is kept by cubes of this many voxels a side. */
const SURVEY_CELL_SIZE = 8;

/** `size` is the world's. */
export function cellsWithin(size: Vec3, { min, max }: Bounds): number[] {
  const cells: number[] = [];
  for (let z = Math.floor(min.z / SURVEY_CELL_SIZE); z <= max.z / SURVEY_CELL_SIZE; z++) {
    for (let x = Math.floor(min.x / SURVEY_CELL_SIZE); x <= max.x / SURVEY_CELL_SIZE; x++) {
      for (let y = Math.floor(min.y / SURVEY_CELL_SIZE); y <= max.y / SURVEY_CELL_SIZE; y++) {
        cells.push(((z * size.x) / SURVEY_CELL_SIZE + x) * (size.y / SURVEY_CELL_SIZE) + y);
      }
    }
  }
  return cells;
}

/** A cell's first and last voxel. */
export function voxelsOfCell(size: Vec3, cell: number): Bounds {
  const [across, up] = [size.x / SURVEY_CELL_SIZE, size.y / SURVEY_CELL_SIZE];
  const stack = Math.floor(cell / up);
  const [x, y, z] = [stack % across, cell % up, Math.floor(stack / across)].map((at) => at * SURVEY_CELL_SIZE);
  const last = SURVEY_CELL_SIZE - 1;
  return { min: vec3(x, y, z), max: vec3(x + last, y + last, z + last) };
}
