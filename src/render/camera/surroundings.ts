import { WATER } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { add, addScaled, atHeight, direction, distance, mix, UP, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import { firstAbove, floorHeightM } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { clearRunM, isClear } from './clearance.ts';

const PROBE_HEIGHT_M = 2.4;
/** A roof within this of the probes is too low for the camera's open-air place. */
const HEADROOM_M = 5;
/** Along the look: ahead, so that the camera ducks before a portal, and behind, so that it rises only once it is out. */
const ROOF_PROBES_M = [0, 4, -3, -6];
/** From the tank to the camera. */
const BOOM_PROBES = [0.25, 0.5, 0.75, 1];
const TRENCH_HALF_WIDTH_M = 5;
const TRENCH_DEPTH_M = 4;
const TRENCH_CONFINEMENT = 0.55;

const STATURES = [1, 0.75, 0.5, 0.25, 0];
/** Taller than the camera, so that it stoops before it has to. */
const HEAD = vec3(0.45, 0.62, 0.45);

function meetsGround(world: VoxelWorld, from: Vec3, along: Vec3, reachM: number): boolean {
  return clearRunM(world, from, addScaled(from, along, reachM), ZERO) < reachM - VOXEL_M;
}

/** 0 in the open, 1 under a roof, and between in a trench. `along` is the look, laid on the slope of the ground. */
export function confinementAt(world: VoxelWorld, ground: Vec3, along: Vec3, heading: number): number {
  const middle = add(ground, vec3(0, PROBE_HEIGHT_M, 0));
  const isRoofed = ROOF_PROBES_M.some((offsetM) => {
    const probe = addScaled(middle, along, offsetM);
    return isClear(world, probe, ZERO) && meetsGround(world, probe, UP, HEADROOM_M);
  });
  if (isRoofed) return 1;
  const rim = add(ground, vec3(0, TRENCH_DEPTH_M, 0));
  const isWalled = [1, -1].every((side) =>
    meetsGround(world, rim, direction(heading + (side * Math.PI) / 2), TRENCH_HALF_WIDTH_M),
  );
  return isWalled ? TRENCH_CONFINEMENT : 0;
}

/** Whether a roof lies over the way from the tank back to the camera, so that rising would cut the boom. */
export function isBoomRoofed(world: VoxelWorld, ground: Vec3, eye: Vec3): boolean {
  const middle = add(ground, vec3(0, PROBE_HEIGHT_M, 0));
  return BOOM_PROBES.some((share) => meetsGround(world, mix(middle, eye, share), UP, HEADROOM_M));
}

/** The part of its full height, from 0 (stooped by `maxDropM`) to 1, at which a boom passes under a ragged roof. */
export function stature(world: VoxelWorld, front: Vec3, rear: Vec3, maxDropM: number): number {
  const fits = (share: number): boolean => {
    const drop = vec3(0, (share - 1) * maxDropM, 0);
    return clearRunM(world, add(front, drop), add(rear, drop), HEAD) > distance(front, rear) - VOXEL_M / 2;
  };
  // Where no height will do, it is a wall that is in the way.
  return STATURES.find(fits) ?? 1;
}

/** The height of the water's surface over or under a point, or -Infinity if there is none, or ground between. */
export function waterSurfaceM(world: VoxelWorld, point: Vec3): number {
  const surfaceM = world.waterLevel * VOXEL_M;
  const { x, y, z } = cellOf(point);
  if (firstAbove(world, x, y, z, 'solid') < world.waterLevel) return -Infinity;
  return world.voxelAt(vec3(point.x, surfaceM - VOXEL_M / 2, point.z)) === WATER ? surfaceM : -Infinity;
}

/** The height that is `clearanceM` over whatever ground or water is at a place. */
export function lowestEyeM(world: VoxelWorld, spot: Vec3, clearanceM: number): number {
  const groundM = floorHeightM(world, atHeight(spot, world.sizeM.y - 1));
  return Math.max(groundM, waterSurfaceM(world, atHeight(spot, groundM))) + clearanceM;
}
