import { DRILL, PIT_ESCAPE } from '../../content/earthworks.ts';
import { ticks, VOXEL_M } from '../../content/units.ts';
import { DEGREE, tan } from '../../core/angle.ts';
import { headingOf, rotate, toWorld } from '../../core/pose.ts';
import { clamp, moveToward } from '../../core/scalar.ts';
import { addScaled, direction, dot, FORWARD, pitchOf, subtract, type Vec3, vec3 } from '../../core/vec3.ts';
import { borePitch } from '../../rules/digging.ts';
import type { Grade, Tank } from '../state.ts';

const HEAD = vec3(0, 0, 3.6);
/** How far a new grade may break from the hull's pitch. A hull tips over an edge more easily than it noses up. */
const FIRST_BREAK = { down: 24 * DEGREE, up: 14 * DEGREE };
/** How far the grade may stray from the plane of the tracks before the tank couldn't follow it. */
const STRAY_M = { down: 1.8, up: 1 };
/** Floors stay this far above the bottom of the world, clear of the bedrock. */
const LOWEST_FLOOR_M = 2;
/** A grade that has met no work for this long is taken afresh from the hull. */
const STALE_TICKS = ticks(0.3);

/** Carries the tank's grade forward by the distance that it has moved, bending it toward the pitch asked for. */
export function advanceGrade(tank: Tank, digPitch: number, isInPit: () => boolean): Grade {
  const nose = toWorld(tank, HEAD);
  const hullPitch = pitchOf(rotate(tank.rotation, FORWARD));
  const grade = tank.grade && tank.grade.idleTicks <= STALE_TICKS ? tank.grade : null;
  const isEscape = borePitch(digPitch) >= 0 && (grade ? grade.isEscape : isInPit());
  let wanted = isEscape ? PIT_ESCAPE.pitch : borePitch(digPitch);
  let floorM = nose.y;
  let pitch = clamp(wanted, hullPitch - FIRST_BREAK.down, hullPitch + FIRST_BREAK.up);
  let idleTicks = 0;
  if (grade) {
    const movedM = dot(subtract(nose, grade.head), direction(headingOf(tank)));
    floorM = clamp(grade.head.y + movedM * tan(grade.pitch), nose.y - STRAY_M.down, nose.y + STRAY_M.up);
    if (floorM < LOWEST_FLOOR_M + 1) wanted = Math.max(wanted, 0);
    pitch = moveToward(grade.pitch, wanted, Math.abs(movedM) * (isEscape ? PIT_ESCAPE : DRILL).bendPerM);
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
