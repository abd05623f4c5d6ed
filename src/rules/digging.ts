import { DRILL, PIT_ESCAPE } from '../content/earthworks.ts';
import { HULL_BOX } from '../content/tankShape.ts';
import { DEGREE, tan } from '../core/angle.ts';
import { facing, headingOf, type Pose, rotate, toWorld } from '../core/pose.ts';
import { clamp, moveToward } from '../core/scalar.ts';
import { addScaled, direction, FORWARD, pitchOf, UP, vec3 } from '../core/vec3.ts';

/** How far a new grade may break from the hull's pitch. A hull tips over an edge more easily than it noses up. */
const FIRST_BREAK = { down: 24 * DEGREE, up: 14 * DEGREE };
/** Below this height a floor levels off, clear of the bedrock. */
const LOWEST_FLOOR_M = 3;

/** The slope that the drill takes for an intent's `digPitch`. */
export function borePitch(digPitch: number): number {
  return Math.abs(digPitch) < DRILL.levelSnap ? 0 : clamp(digPitch, -DRILL.maxPitch, DRILL.maxPitch);
}

export function hullPitch(tank: Pose): number {
  return pitchOf(rotate(tank.rotation, FORWARD));
}

function wantedPitch(digPitch: number, leavingPit: boolean): number {
  return leavingPit ? PIT_ESCAPE.pitch : borePitch(digPitch);
}

/** The slope at which a new floor starts from a hull's nose. */
export function firstPitch(tank: Pose, digPitch: number, leavingPit: boolean): number {
  const pitch = hullPitch(tank);
  return clamp(wantedPitch(digPitch, leavingPit), pitch - FIRST_BREAK.down, pitch + FIRST_BREAK.up);
}

/** The slope of a floor at height `floorM`, after it has bent for `movedM` toward the one asked for. */
export function bentPitch(
  pitch: number,
  floorM: number,
  movedM: number,
  digPitch: number,
  leavingPit: boolean,
): number {
  const wanted = Math.max(wantedPitch(digPitch, leavingPit), floorM < LOWEST_FLOOR_M ? 0 : -Infinity);
  return moveToward(pitch, wanted, Math.abs(movedM) * (leavingPit ? PIT_ESCAPE : DRILL).bendPerM);
}

/** The floor that the drill will cut if the look stays as it is: `count` poses from the nose, `stepM` apart on the map. */
export function borePath(
  tank: Pose,
  { gradePitch, leavingPit }: { readonly gradePitch: number | null; readonly leavingPit: boolean },
  digPitch: number,
  count: number,
  stepM: number,
): Pose[] {
  const heading = headingOf(tank);
  let pitch = gradePitch ?? firstPitch(tank, digPitch, leavingPit);
  let position = toWorld(tank, vec3(0, 0, HULL_BOX.halfSize.z));
  return Array.from({ length: count }, () => {
    const pose = { position, rotation: facing(heading, pitch) };
    pitch = bentPitch(pitch, position.y, stepM, digPitch, leavingPit);
    position = addScaled(addScaled(position, direction(heading), stepM), UP, tan(pitch) * stepM);
    return pose;
  });
}
