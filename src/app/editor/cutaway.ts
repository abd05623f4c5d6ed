import { CUTAWAY_STACKS } from '../../content/editorView.ts';
import type { Bounds } from '../../core/box.ts';
import { clamp } from '../../core/scalar.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { CHUNK_SIZE } from '../../voxel/chunk.ts';
import { CHUNK_M } from '../../voxel/octree.ts';

/** The opening moves by this many stacks at a time, so that a slide of the camera seldom meshes anything. */
const STRIDE_STACKS = 4;

/** The voxels that a cut at `ceiling` leaves out of the picture of a map of `size`; null if none. */
export function cutFor(size: Vec3, ceiling: number, focus: Vec3): Bounds | null {
  if (ceiling >= size.y) return null;
  const side = CUTAWAY_STACKS * CHUNK_SIZE;
  const first = (axis: 'x' | 'z'): number => {
    const middle = Math.round(focus[axis] / CHUNK_M / STRIDE_STACKS) * STRIDE_STACKS * CHUNK_SIZE;
    return clamp(middle - side / 2, 0, size[axis] - side);
  };
  const min = vec3(first('x'), ceiling, first('z'));
  return { min, max: vec3(Math.min(size.x, min.x + side), size.y, Math.min(size.z, min.z + side)) };
}
