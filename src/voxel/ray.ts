import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { clipToSlab } from '../core/box.ts';
import { clamp } from '../core/scalar.ts';
import { addScaled, distance, normalize, subtract, type Vec3, vec3 } from '../core/vec3.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, columnIndex } from './chunk.ts';
import { type VoxelWorld, voxelOf } from './world.ts';

interface RayHit {
  readonly distanceM: number;
  readonly point: Vec3;
  /** Of the face that was hit; zero if the ray began inside the ground. */
  readonly normal: Vec3;
  readonly voxel: number;
}

/** Where a ray next leaves the aligned cell of `side` voxels around `cell`, along one axis. */
function exitTime(start: number, step: number, cell: number, side: number): number {
  if (step === 0) return Infinity;
  return ((cell & -side) + (step > 0 ? side : 0) - start) / step;
}

/** The voxel at `position`, held inside the cell so that rounding can't slip the ray past a corner. */
function cellWithin(position: number, cell: number, side: number): number {
  return clamp(Math.floor(position), cell & -side, (cell & -side) + side - 1) | 0;
}

function cellBeyond(step: number, cell: number, side: number): number {
  return (cell & -side) + (step > 0 ? side : -1);
}

/**
 * The first solid voxel along a unit direction. It walks every voxel that it crosses, so no wall is too thin,
 * and crosses each empty node of the octree in one step.
 */
export function castRay(world: VoxelWorld, origin: Vec3, along: Vec3, maxDistanceM: number): RayHit | null {
  const { size } = world;
  const startX = origin.x * VOXELS_PER_M;
  const startY = origin.y * VOXELS_PER_M;
  const startZ = origin.z * VOXELS_PER_M;
  const end = maxDistanceM * VOXELS_PER_M;
  let x = voxelOf(origin.x);
  let y = voxelOf(origin.y);
  let z = voxelOf(origin.z);
  let time = 0;
  let axis = -1;
  if (!world.contains(x, y, z)) {
    const inWorld = { enter: 0, exit: end };
    clipToSlab(inWorld, startX, along.x, 0, size.x);
    const enterByX = inWorld.enter;
    clipToSlab(inWorld, startY, along.y, 0, size.y);
    const enterByY = inWorld.enter;
    clipToSlab(inWorld, startZ, along.z, 0, size.z);
    if (!(inWorld.enter <= inWorld.exit)) return null;
    time = inWorld.enter;
    axis = time === 0 ? -1 : time === enterByX ? 0 : time === enterByY ? 1 : 2;
    x = clamp(Math.floor(startX + along.x * time), 0, size.x - 1) | 0;
    y = clamp(Math.floor(startY + along.y * time), 0, size.y - 1) | 0;
    z = clamp(Math.floor(startZ + along.z * time), 0, size.z - 1) | 0;
  }
  const timePerX = 1 / Math.abs(along.x);
  const timePerY = 1 / Math.abs(along.y);
  const timePerZ = 1 / Math.abs(along.z);
  const stepX = along.x > 0 ? 1 : -1;
  const stepY = along.y > 0 ? 1 : -1;
  const stepZ = along.z > 0 ? 1 : -1;
  while (time <= end && world.contains(x, y, z)) {
    const { solidCount, patternOf, patternSolid } = world.chunks[world.chunkIndexAt(x, y, z)];
    const side =
      solidCount > 0
        ? 1
        : CHUNK_SIZE << world.octree.emptyLevelAt(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, z >> CHUNK_SHIFT);
    let exitX = exitTime(startX, along.x, x, side);
    let exitY = exitTime(startY, along.y, y, side);
    let exitZ = exitTime(startZ, along.z, z, side);
    if (side > 1) {
      time = Math.min(exitX, exitY, exitZ);
      axis = time === exitX ? 0 : time === exitY ? 1 : 2;
      x = axis === 0 ? cellBeyond(along.x, x, side) : cellWithin(startX + along.x * time, x, side);
      y = axis === 1 ? cellBeyond(along.y, y, side) : cellWithin(startY + along.y * time, y, side);
      z = axis === 2 ? cellBeyond(along.z, z, side) : cellWithin(startZ + along.z * time, z, side);
      continue;
    }
    // Voxel by voxel, until a coordinate's high bits show that the ray has left this chunk.
    const firstX = x;
    const firstY = y;
    const firstZ = z;
    do {
      if ((patternSolid[patternOf[columnIndex(x, z)]] >>> (y & CHUNK_MASK)) & 1) {
        const distanceM = time * VOXEL_M;
        const normal = vec3(axis === 0 ? -stepX : 0, axis === 1 ? -stepY : 0, axis === 2 ? -stepZ : 0);
        return { distanceM, point: addScaled(origin, along, distanceM), normal, voxel: world.voxel(x, y, z) };
      }
      if (exitX <= exitY && exitX <= exitZ) {
        time = exitX;
        exitX += timePerX;
        x += stepX;
        axis = 0;
      } else if (exitY <= exitZ) {
        time = exitY;
        exitY += timePerY;
        y += stepY;
        axis = 1;
      } else {
        time = exitZ;
        exitZ += timePerZ;
        z += stepZ;
        axis = 2;
      }
    } while (time <= end && ((x ^ firstX) | (y ^ firstY) | (z ^ firstZ)) >> CHUNK_SHIFT === 0);
  }
  return null;
}

export function castSegment(world: VoxelWorld, from: Vec3, to: Vec3): RayHit | null {
  return castRay(world, from, normalize(subtract(to, from)), distance(from, to));
}

export function hasLineOfSight(world: VoxelWorld, from: Vec3, to: Vec3): boolean {
  return castSegment(world, from, to) === null;
}
