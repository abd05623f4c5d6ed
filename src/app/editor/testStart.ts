import { TEST_PLAY } from '../../content/editorView.ts';
import { VOXEL_M } from '../../content/units.ts';
import { clamp } from '../../core/scalar.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { standingAt } from '../../editor/markers.ts';
import type { Start } from '../../protocol/setup.ts';
import { firstAbove } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';

/** On the floor at a point, well inside the map; or on top, if the roof there is too low for a tank. */
export function testStartAt(world: VoxelWorld, point: Vec3, yaw: number): Start {
  const { marginM, headroomM } = TEST_PLAY;
  const [xM, zM] = (['x', 'z'] as const).map((axis) => clamp(point[axis], marginM, world.sizeM[axis] - marginM));
  const start = standingAt(world, vec3(xM, point.y, zM), yaw);
  const { x, y, z } = cellOf(start.position);
  const isCramped = start.isIndoors && (firstAbove(world, x, y, z, 'solid') - y) * VOXEL_M < headroomM;
  return isCramped ? standingAt(world, vec3(xM, world.sizeM.y, zM), yaw) : start;
}
