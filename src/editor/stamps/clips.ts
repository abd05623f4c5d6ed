import { MOST_CLIP_VOXELS } from '../../content/editing.ts';
import { AIR, FIRST_SOLID } from '../../content/palette.ts';
import type { Bounds } from '../../core/box.ts';
import { InputError } from '../../core/inputError.ts';
import { subtract, type Vec3 } from '../../core/vec3.ts';
import type { Canvas } from '../canvas.ts';
import type { Clip } from '../clip.ts';
import { adoptColours } from '../palettes.ts';

/** The solid voxels, from `min` up to but without `max`, that the mask lets through. */
export function copyClip(canvas: Canvas, { min, max }: Bounds): Clip {
  const size = subtract(max, min);
  const count = size.x * size.y * size.z;
  if (count > MOST_CLIP_VOXELS) {
    const millions = (voxels: number): number => Math.floor(voxels / 1e6);
    throw new InputError(
      `That is ${millions(count)} million voxels; the clipboard holds ${millions(MOST_CLIP_VOXELS)}.`,
    );
  }
  const voxels = new Uint8Array(count);
  for (let z = min.z, at = 0; z < max.z; z++) {
    for (let x = min.x; x < max.x; x++) {
      for (let y = min.y; y < max.y; y++, at++) {
        const voxel = canvas.voxel(x, y, z);
        if (voxel >= FIRST_SOLID && canvas.allowed[voxel]) voxels[at] = voxel;
      }
    }
  }
  return { size, voxels, palette: canvas.world.palette };
}

/** `corner` is in voxels. `withAir`, the clip's empty voxels clear what they land on. */
export function pasteClip(canvas: Canvas, clip: Clip, corner: Vec3, withAir: boolean): void {
  const { size, voxels } = clip;
  const mapVoxel = adoptColours(canvas.document, clip);
  for (let z = 0, column = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++, column += size.y) {
      for (let from = 0, to = 1; from < size.y; from = to++) {
        const voxel = voxels[column + from];
        while (to < size.y && voxels[column + to] === voxel) to++;
        if (mapVoxel[voxel] === AIR && !withAir) continue;
        canvas.fill(corner.x + x, corner.z + z, corner.y + from, corner.y + to, mapVoxel[voxel]);
      }
    }
  }
}

export function fillBox(canvas: Canvas, { min, max }: Bounds, voxel: number): void {
  for (let z = min.z; z < max.z; z++) for (let x = min.x; x < max.x; x++) canvas.fill(x, z, min.y, max.y, voxel);
}
