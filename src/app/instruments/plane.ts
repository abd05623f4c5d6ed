import { headingOf, type Pose } from '../../core/pose.ts';
import { cross, direction, dot, subtract, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Spot } from '../../ui/instruments/feed.ts';

/** The upright plane through a tank, along its heading. */
export class Plane {
  readonly origin: Vec3;
  readonly forward: Vec3;
  readonly left: Vec3;

  constructor(tank: Pose) {
    this.origin = tank.position;
    this.forward = direction(headingOf(tank));
    this.left = cross(UP, this.forward);
  }

  spotOf(point: Vec3): Spot & { leftM: number } {
    const offset = subtract(point, this.origin);
    return { aheadM: dot(offset, this.forward), heightM: point.y, leftM: dot(offset, this.left) };
  }

  pointAt(aheadM: number, heightM: number, leftM = 0): Vec3 {
    const { origin, forward, left } = this;
    return vec3(
      origin.x + forward.x * aheadM + left.x * leftM,
      heightM,
      origin.z + forward.z * aheadM + left.z * leftM,
    );
  }
}
