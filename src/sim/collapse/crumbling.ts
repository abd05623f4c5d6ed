import { AIR } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { facing, type Pose, toWorld } from '../../core/pose.ts';
import { addScaled, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import { type Lump, lumpOfRuns, type PlacedLump } from '../../voxel/structure/lump.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';

/** The most places that an event names for the page's debris. */
const MAX_SAMPLES = 60;

/** The pose of the middle of a lump's block, as it lay in the world. */
export function poseOf({ corner, size }: PlacedLump): Pose {
  return { position: scale(addScaled(corner, size, 0.5), VOXEL_M), rotation: facing(0) };
}

/** Where the middle of one of a lump's voxels is, given the pose of the middle of its block. */
export function voxelPosition({ size }: Lump, pose: Pose, x: number, y: number, z: number): Vec3 {
  return toWorld(pose, scale(vec3(x + 0.5 - size.x / 2, y + 0.5 - size.y / 2, z + 0.5 - size.z / 2), VOXEL_M));
}

/** Has the page show a lump going to dust. */
export function showCrumbling(field: Battlefield, lump: Lump, pose: Pose): void {
  const { size, voxels } = lump;
  const cells = [];
  const stride = Math.ceil(voxels.length / MAX_SAMPLES);
  for (let start = 0; start < voxels.length; start += stride) {
    const found = voxels.subarray(start, start + stride).findLastIndex((voxel) => voxel !== AIR);
    if (found < 0) continue;
    const index = start + found;
    const column = Math.floor(index / size.y);
    const position = voxelPosition(lump, pose, column % size.x, index % size.y, Math.floor(column / size.x));
    cells.push({ position, voxel: voxels[index] });
  }
  field.events.push({ type: 'crumbled', cells });
}

/** Turns runs of voxels (as in a `runs` edit) to dust where they stand. */
export function crumble(field: Battlefield, runs: readonly number[], by: number | null): void {
  if (runs.length === 0) return;
  const lump = lumpOfRuns(field.world, runs);
  showCrumbling(field, lump, poseOf(lump));
  editTerrain(field, { kind: 'runs', runs, voxel: AIR }, by);
}
