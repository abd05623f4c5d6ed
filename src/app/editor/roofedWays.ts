import { TEST_PLAY } from '../../content/editorView.ts';
import { vec3 } from '../../core/vec3.ts';
import { standingAt } from '../../editor/markers.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const TRIANGLE_NUMBERS = 9;

/** Those of the triangles that lie under ground or under a bridge. */
export function roofedAmong(world: VoxelWorld, triangles: Float32Array): Float32Array {
  const roofed: number[] = [];
  for (let at = 0; at < triangles.length; at += TRIANGLE_NUMBERS) {
    const [x, y, z] = [0, 1, 2].map(
      (axis) => (triangles[at + axis] + triangles[at + 3 + axis] + triangles[at + 6 + axis]) / 3,
    );
    const top = standingAt(world, vec3(x, world.sizeM.y, z), 0).position;
    if (top.y - y > TEST_PLAY.headroomM) roofed.push(...triangles.subarray(at, at + TRIANGLE_NUMBERS));
  }
  return new Float32Array(roofed);
}
