import { Box3, Vector3 } from 'three';
import { SHADOW_FOCUS_M } from '../../../content/quality.ts';
import { clamp } from '../../../core/scalar.ts';
import { type Vec3, ZERO } from '../../../core/vec3.ts';

/** The focus moves in steps of this, so that a still sun's shadows are not drawn again for every move of an eye. */
const STEP_M = 32;

/** The part of the map whose shadows are finest: a box round the eyes, which on a standard map is all of it. */
export function focusOn(eyes: readonly Vector3[], sizeM: Vec3): Box3 {
  const focus = new Box3();
  const reach = new Vector3().copy(SHADOW_FOCUS_M).min(sizeM).multiplyScalar(0.5);
  for (const eye of eyes) {
    const middle = eye.clone().divideScalar(STEP_M).round().multiplyScalar(STEP_M);
    for (const axis of ['x', 'y', 'z'] as const)
      middle[axis] = clamp(middle[axis], reach[axis], sizeM[axis] - reach[axis]);
    focus.expandByPoint(middle);
  }
  return focus.expandByVector(reach);
}

/** Whether the ground by each eye is in the focus. */
export function isFocusedOn(focus: Box3, eyes: readonly Vector3[], sizeM: Vec3): boolean {
  return eyes.every((eye) => focus.containsPoint(eye.clone().max(ZERO).min(sizeM)));
}
