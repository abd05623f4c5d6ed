import { TICK_S } from '../../content/units.ts';
import { compose, type Quat, rotate, toWorld, unrotate } from '../../core/pose.ts';
import { addScaled, distance, dot, FORWARD, LEFT, length, scale, subtract, type Vec3 } from '../../core/vec3.ts';
import type { Body } from './body.ts';
import { ANGULAR_DAMPING, BUMPER_BOX, CENTRE_OF_MASS } from './hullBody.ts';
import { centreOfMass } from './impulse.ts';

/** Farther than two hulls can close in a step. */
const APART_M = 1.5;
/** Rapier looks less far ahead than this for contacts. */
const CONTACT_M = 0.05;

/** How far a hull could reach from its middle along a unit direction, by the end of this step. */
function extentM(hull: Body, along: Vec3): number {
  const { x, y, z } = unrotate(hull.rotation, along);
  const { halfSize } = BUMPER_BOX;
  return Math.abs(x) * halfSize.x + Math.abs(y) * halfSize.y + Math.abs(z) * halfSize.z + reachAheadM(hull, along);
}

/** How far ahead of itself, along a unit direction, a hull may make a contact in this step. */
export function reachAheadM({ velocity, spin, reachM }: Body, along: Vec3): number {
  return (Math.abs(dot(velocity, along)) + length(spin) * reachM) * TICK_S + CONTACT_M;
}

function mayMeet(one: Body, other: Body): boolean {
  if (distance(one.position, other.position) > one.reachM + other.reachM + APART_M) return false;
  const between = subtract(toWorld(other, BUMPER_BOX.centre), toWorld(one, BUMPER_BOX.centre));
  return [one, other]
    .flatMap(({ rotation }) => [rotate(rotation, LEFT), rotate(rotation, FORWARD)])
    .every((axis) => Math.abs(dot(between, axis)) <= extentM(one, axis) + extentM(other, axis));
}

/** For each hull, whether another could touch it in this step. */
export function crowdedHulls(hulls: readonly Body[]): boolean[] {
  const crowded = hulls.map(() => false);
  for (let one = 1; one < hulls.length; one++) {
    for (let other = 0; other < one; other++) {
      if (!mayMeet(hulls[one], hulls[other])) continue;
      crowded[one] = true;
      crowded[other] = true;
    }
  }
  return crowded;
}

function turned({ rotation, spin }: Body): Quat {
  const half = TICK_S / 2;
  const { x, y, z, w } = compose({ x: spin.x * half, y: spin.y * half, z: spin.z * half, w: 1 }, rotation);
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return { x: x / size, y: y / size, z: z / size, w: w / size };
}

/** A step of a hull that can touch nothing, which leaves no solver anything to do. */
export function coast(hull: Body): void {
  const centre = addScaled(centreOfMass(hull), hull.velocity, TICK_S);
  hull.rotation = turned(hull);
  hull.position = subtract(centre, rotate(hull.rotation, CENTRE_OF_MASS));
  hull.spin = scale(hull.spin, 1 / (1 + ANGULAR_DAMPING * TICK_S));
}
