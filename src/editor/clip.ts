import type { Palette } from '../content/palette.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { type Facet, SAME, Twin } from './symmetry.ts';

/** A loose block of voxels: what the clipboard holds, and what a stamp presses. */
export interface Clip {
  readonly size: Vec3;
  /** Voxel (x, y, z) is at `(z * size.x + x) * size.y + y`. */
  readonly voxels: Uint8Array;
  readonly palette: Palette;
  /** How many of its layers go under the ground that it is put on. */
  readonly sunk?: number;
}

export function turnedClip(clip: Clip, facet: Facet): Clip {
  if (facet === SAME) return clip;
  const from = clip.size;
  const size = facet.isSwapped ? vec3(from.z, from.y, from.x) : from;
  const twin = new Twin(facet, size);
  const voxels = new Uint8Array(clip.voxels.length);
  for (let z = 0, at = 0; z < from.z; z++) {
    for (let x = 0; x < from.x; x++, at += from.y) {
      voxels.set(clip.voxels.subarray(at, at + from.y), (twin.z(x, z) * size.x + twin.x(x, z)) * size.y);
    }
  }
  return { ...clip, size, voxels };
}
