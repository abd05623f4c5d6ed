import { ticks, VOXEL_M } from '../../content/units.ts';
import { DEGREE, tan } from '../../core/angle.ts';
import { headingOf, toWorld } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, direction, dot, subtract, type Vec3, vec3 } from '../../core/vec3.ts';
import { bentPitch, borePitch, firstPitch, hullPitch } from '../../rules/digging.ts';
import type { Grade, Tank } from '../state.ts';

const HEAD = vec3(0, 0, 3.6);
/** How far the grade may stray from the plane of the tracks before the tank couldn't follow it. */
const STRAY_M = { down: 1.8, up: 1 };
/** A grade that has met no work for this long is taken afresh from the hull. */
const STALE_TICKS = ticks(0.3);
const CLIMBING_PITCH = 15 * DEGREE;

/** Carries the tank's grade forward by the distance that it has moved, bending it toward the pitch asked for. */
export function advanceGrade(tank: Tank, digPitch: number, isInPit: () => boolean): Grade {
  const nose = toWorld(tank, HEAD);
  const grade = tank.grade && tank.grade.idleTicks <= STALE_TICKS ? tank.grade : null;
  // Its own cuts soon make a pit no pit, but a hull that is still climbing is not yet out.
  const isClimbingOut = tank.grade?.isEscape === true && hullPitch(tank) > CLIMBING_PITCH;
  const isEscape = borePitch(digPitch) >= 0 && (grade ? grade.isEscape : isClimbingOut || isInPit());
  let floorM = nose.y;
  let pitch = firstPitch(tank, digPitch, isEscape);
  let idleTicks = 0;
  if (grade) {
    const movedM = dot(subtract(nose, grade.head), direction(headingOf(tank)));
    floorM = clamp(grade.head.y + movedM * tan(grade.pitch), nose.y - STRAY_M.down, nose.y + STRAY_M.up);
    pitch = bentPitch(grade.pitch, floorM, movedM, digPitch, isEscape);
    idleTicks = grade.idleTicks;
  }
  // On a voxel's boundary, a level floor can't flicker between two layers.
  if (Math.abs(pitch) < 1e-9) floorM = Math.round(floorM / VOXEL_M) * VOXEL_M;
  tank.grade = { head: vec3(nose.x, floorM, nose.z), pitch, idleTicks, isEscape };
  return tank.grade;
}

/** The point on the grade's floor that is `aheadM` past its head. */
export function alongGrade(tank: Tank, grade: Grade, aheadM: number): Vec3 {
  return addScaled(grade.head, direction(headingOf(tank), grade.pitch), aheadM);
}
