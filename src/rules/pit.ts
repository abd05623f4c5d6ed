import { DEGREE } from '../core/angle.ts';
import { headingOf, type Pose } from '../core/pose.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { surfaceOverM } from './cover.ts';
import { GroundProfile } from './groundProfile.ts';
import { tankCentre } from './tankGeometry.ts';

const WIDEST_M = 16;
/** A rise that tracks can't be trusted to climb. */
const WALL = { runM: 3, riseM: 2.2 };
const BEARINGS = [0, 180, 45, 90, 135, 225, 270, 315].map((degrees) => degrees * DEGREE);

/** Under open sky, with a wall every way. */
export function isInPit(world: VoxelWorld, tank: Pose): boolean {
  if (surfaceOverM(world, tankCentre(tank)) !== null) return false;
  return BEARINGS.every((bearing) => {
    const profile = new GroundProfile(world, tank.position, headingOf(tank) + bearing);
    for (let atM = 0; atM <= WIDEST_M; atM++) {
      if (profile.at(atM + WALL.runM).heightM - profile.at(atM).heightM >= WALL.riseM) return true;
    }
    return false;
  });
}
