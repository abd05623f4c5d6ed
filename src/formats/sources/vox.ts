import { IMPORT_SIZE, MAX_VOX_CELLS } from '../../content/importing.ts';
import { InputError } from '../../core/inputError.ts';
import { vec3 } from '../../core/vec3.ts';
import type { Progress, VoxScene } from './source.ts';
import { readVoxChunks } from './voxChunks.ts';
import { type Placement, placeModels } from './voxPlacements.ts';

/** Where two parts overlap, the later one shows. */
export function readVox(name: string, bytes: Uint8Array, onProgress?: Progress): VoxScene {
  const file = readVoxChunks(name, bytes);
  const placements = placeModels(name, file);
  const { least, most, count } = measure(placements);
  if (count === 0) throw new InputError(`${name} has no visible voxels.`);
  const [width, depth, height] = most.map((value, axis) => value - least[axis] + 1);
  const { most: side, tallest } = IMPORT_SIZE;
  if (width > side || depth > side || height > tallest || count > MAX_VOX_CELLS) {
    throw new InputError(
      `${name} is too large: it has ${count} voxels in ${width} × ${depth} × ${height}, and the limit is ` +
        `${MAX_VOX_CELLS} in ${side} × ${side} × ${tallest}.`,
    );
  }
  onProgress?.(0.2);

  // A counting sort by column. MagicaVoxel's y runs away from the viewer, and the game's z toward.
  const columnOf = (x: number, y: number): number => (most[1] - y) * width + x - least[0];
  const ends = new Uint32Array(width * depth + 1);
  eachCell(placements, (x, y) => ends[columnOf(x, y) + 1]++);
  for (let column = 1; column < ends.length; column++) ends[column] += ends[column - 1];
  onProgress?.(0.45);
  const cells = new Uint16Array(count);
  eachCell(placements, (x, y, z, colour) => {
    cells[ends[columnOf(x, y)]++] = ((z - least[2]) << 8) | colour;
  });
  onProgress?.(0.75);
  return { kind: 'vox', name, size: vec3(width, height, depth), ...sortColumns(cells, ends), colours: file.colours };
}

function eachCell(placements: Placement[], visit: (x: number, y: number, z: number, colour: number) => void): void {
  for (const { voxels, axes, signs, offset } of placements) {
    for (let at = 0; at < voxels.length; at += 4) {
      if (voxels[at + 3] === 0) continue;
      visit(
        offset[0] + signs[0] * voxels[at + axes[0]],
        offset[1] + signs[1] * voxels[at + axes[1]],
        offset[2] + signs[2] * voxels[at + axes[2]],
        voxels[at + 3],
      );
    }
  }
}

function measure(placements: Placement[]): { least: number[]; most: number[]; count: number } {
  const least = [Infinity, Infinity, Infinity];
  const most = [-Infinity, -Infinity, -Infinity];
  let count = 0;
  const reach = (axis: number, value: number): void => {
    if (value < least[axis]) least[axis] = value;
    if (value > most[axis]) most[axis] = value;
  };
  eachCell(placements, (x, y, z) => {
    reach(0, x);
    reach(1, y);
    reach(2, z);
    count++;
  });
  return { least, most, count };
}

/** In place: puts each column in order, without its repeats. */
function sortColumns(cells: Uint16Array, ends: Uint32Array): Pick<VoxScene, 'cells' | 'columnStarts'> {
  const colourAt = new Uint8Array(IMPORT_SIZE.tallest);
  let [from, kept] = [0, 0];
  for (let column = 0; column < ends.length - 1; column++) {
    let [lowest, highest] = [colourAt.length, -1];
    for (; from < ends[column]; from++) {
      const y = cells[from] >> 8;
      colourAt[y] = cells[from];
      lowest = Math.min(lowest, y);
      highest = Math.max(highest, y);
    }
    ends[column] = kept;
    for (let y = lowest; y <= highest; y++) {
      if (colourAt[y] !== 0) cells[kept++] = (y << 8) | colourAt[y];
      colourAt[y] = 0;
    }
  }
  ends[ends.length - 1] = kept;
  return { cells: cells.subarray(0, kept), columnStarts: ends };
}
