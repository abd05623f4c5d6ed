import { rotate, toWorld, unrotate } from '../../core/pose.ts';
import { add, cross, subtract, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Body } from './body.ts';
import { CENTRE_OF_MASS, INERTIA_PER_KG } from './hullBody.ts';

// Impulses are for each kilogram of the hull, in m/s. Summing them here costs far less than a call into Rapier each.

export function centreOfMass(body: Body): Vec3 {
  return toWorld(body, CENTRE_OF_MASS);
}

export function applyImpulse(body: Body, impulse: Vec3, at: Vec3): void {
  body.velocity = add(body.velocity, impulse);
  applyTwist(body, cross(subtract(at, centreOfMass(body)), impulse));
}

/** `twist` is an angular impulse about the centre of mass. */
export function applyTwist(body: Body, twist: Vec3): void {
  const { x, y, z } = unrotate(body.rotation, twist);
  const change = vec3(x / INERTIA_PER_KG.x, y / INERTIA_PER_KG.y, z / INERTIA_PER_KG.z);
  body.spin = add(body.spin, rotate(body.rotation, change));
}
