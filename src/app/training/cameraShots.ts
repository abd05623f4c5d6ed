import { COURSES } from '../../content/training.ts';
import { smoothstep } from '../../core/scalar.ts';
import { add, mix, type Vec3, vec3 } from '../../core/vec3.ts';
import { onRange } from '../../rules/rangeGround.ts';
import { BUNKER_AT } from './deeds.ts';

interface CameraShot {
  readonly eye: Vec3;
  readonly target: Vec3;
}

const START = onRange(COURSES.debut.start.at);
const OVER_THE_GORGE: CameraShot = { eye: add(START, vec3(30, 26, 8)), target: add(START, vec3(0, -5, -32)) };
const BEHIND_THE_TANK: CameraShot = { eye: add(START, vec3(0, 6.5, 14.8)), target: add(START, vec3(0, 1.3, -45)) };
/** The camera holds still for this share of the opening. */
const HOLD_SHARE = 0.45;

/** From the ground the gorge is only a line, so it is first shown from above. `share` runs from 0 to 1. */
export function openingShot(share: number): CameraShot {
  const way = smoothstep(HOLD_SHARE, 1, share);
  return {
    eye: mix(OVER_THE_GORGE.eye, BEHIND_THE_TANK.eye, way),
    target: mix(OVER_THE_GORGE.target, BEHIND_THE_TANK.target, way),
  };
}

/** The pupil is in a tunnel when the charge goes off, so the camera cuts to the bunker, and leaves room on its left. */
export const TRIUMPH_SHOT: CameraShot = {
  eye: add(BUNKER_AT, vec3(14, 8, 24)),
  target: add(BUNKER_AT, vec3(-7, 2, 4)),
};
