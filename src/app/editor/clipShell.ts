import { FIRST_SOLID, paletteEntry } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import type { Clip } from '../../editor/clip.ts';
import type { Shell } from '../../render/editor/voxelGhosts.ts';

/** A larger clip is sampled every few voxels, so that its ghost follows the pointer at once. */
const MOST_SAMPLES = 250_000;

const shells = new WeakMap<Clip, Shell>();

function peel({ size, voxels, palette }: Clip): Shell {
  const step = Math.max(1, Math.ceil(Math.cbrt(voxels.length / MOST_SAMPLES)));
  const at = (x: number, y: number, z: number): number =>
    x < 0 || y < 0 || z < 0 || x >= size.x || y >= size.y || z >= size.z ? 0 : voxels[(z * size.x + x) * size.y + y];
  const middleM = (cell: number): number => (cell + step / 2) * VOXEL_M;
  const cells: number[] = [];
  for (let z = 0; z < size.z; z += step) {
    for (let x = 0; x < size.x; x += step) {
      for (let y = 0; y < size.y; y += step) {
        const voxel = at(x, y, z);
        if (voxel < FIRST_SOLID) continue;
        const sides = Math.min(at(x - step, y, z), at(x + step, y, z), at(x, y, z - step), at(x, y, z + step));
        if (Math.min(sides, at(x, y + step, z)) < FIRST_SOLID)
          cells.push(middleM(x), middleM(y), middleM(z), paletteEntry(palette, voxel).colour);
      }
    }
  }
  return { cellM: step * VOXEL_M, cells: new Float32Array(cells) };
}

/** What can be seen of a clip from above and from the sides. */
export function shellOf(clip: Clip): Shell {
  const shell = shells.get(clip) ?? peel(clip);
  shells.set(clip, shell);
  return shell;
}
