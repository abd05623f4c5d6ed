import {
  CoefficientCombineRule,
  ColliderDesc,
  type RigidBody,
  RigidBodyDesc,
  type World,
} from '@dimforge/rapier3d-deterministic-compat';
import { HULL_BOX, TURRET_BOX, TURRET_PIVOT } from '../../content/tankShape.ts';
import { facing, type Pose } from '../../core/pose.ts';
import { normalize, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import { COLLISION_GROUPS } from './collisionGroups.ts';

/** Low, as a tank's is; it keeps the hull on its tracks. */
export const CENTRE_OF_MASS: Vec3 = vec3(0, 0.7, 0);
export const ANGULAR_DAMPING = 0.6;

const { x: HALF_WIDTH, y: HALF_HEIGHT, z: HALF_LENGTH } = HULL_BOX.halfSize;
const DECK_M = 2 * HALF_HEIGHT;
const ROOF_M = TURRET_PIVOT.y + 2 * TURRET_BOX.halfSize.y;

/** The principal moments of inertia for each kilogram: those of the hull's box. */
export const INERTIA_PER_KG: Vec3 = scale(
  vec3(
    HALF_HEIGHT * HALF_HEIGHT + HALF_LENGTH * HALF_LENGTH,
    HALF_WIDTH * HALF_WIDTH + HALF_LENGTH * HALF_LENGTH,
    HALF_WIDTH * HALF_WIDTH + HALF_HEIGHT * HALF_HEIGHT,
  ),
  1 / 3,
);

/**
 * One quarter of the shape that meets the ground. It rides clear of half-metre steps on the springs, and its
 * nose, tail and corners are bevelled like a boat's so that steps and stepped walls turn it aside.
 */
const KEEL_CORNERS = [
  vec3(HALF_WIDTH - 0.3, 0.8, HALF_LENGTH - 1.15),
  vec3(HALF_WIDTH, 1.1, HALF_LENGTH - 1.5),
  vec3(HALF_WIDTH, DECK_M, HALF_LENGTH - 1.5),
  vec3(HALF_WIDTH - 0.3, DECK_M, HALF_LENGTH - 0.5),
  vec3(HALF_WIDTH - 0.3, DECK_M - 0.42, HALF_LENGTH - 0.5),
  vec3(HALF_WIDTH - 0.9, DECK_M, HALF_LENGTH),
  vec3(HALF_WIDTH - 0.9, DECK_M - 0.25, HALF_LENGTH),
  vec3(1, ROOF_M, 1.2),
];

const KEEL_POINTS = new Float32Array(KEEL_CORNERS.flatMap(({ x, y, z }) => [x, y, z, -x, y, z, x, y, -z, -x, y, -z]));

/** Against each other, tanks are upright boxes: two keels would ride up over one another. */
export const BUMPER_BOX = {
  centre: vec3(0, ROOF_M / 2, 0),
  halfSize: vec3(HALF_WIDTH, ROOF_M / 2, HALF_LENGTH),
} as const;
const BUMPER_ROUNDING_M = 0.4;

/** Round all of a hull that can meet the ground, in its own space. */
export const KEEL_BOX = {
  centre: vec3(0, (KEEL_CORNERS[0].y + ROOF_M) / 2, 0),
  halfSize: vec3(HALF_WIDTH, (ROOF_M - KEEL_CORNERS[0].y) / 2, HALF_LENGTH),
} as const;

/** The plane under the bevel of the nose, in the hull's space. The tail's is its mirror image. */
export const KEEL_BEVEL = {
  point: KEEL_CORNERS[0],
  normal: normalize(vec3(0, KEEL_CORNERS[0].z - KEEL_CORNERS[6].z, KEEL_CORNERS[6].y - KEEL_CORNERS[0].y)),
} as const;

/** Rapier spends as long on ground that a keel is merely near as on the rest of a step, so a clear keel is left out. */
export function setKeelInPlay(hull: RigidBody, isInPlay: boolean): void {
  const keel = hull.collider(0);
  const groups = isInPlay ? COLLISION_GROUPS.keel : COLLISION_GROUPS.clearKeel;
  if (keel.collisionGroups() !== groups) keel.setCollisionGroups(groups);
}

/** Returns the body's handle. Its colliders have no friction: the tracks supply all of that. */
export function createHullBody(physics: World, { position, rotation }: Pose, massKg: number): number {
  const body = physics.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setRotation(rotation)
      .setAdditionalMassProperties(massKg, CENTRE_OF_MASS, scale(INERTIA_PER_KG, massKg), facing(0))
      .setAngularDamping(ANGULAR_DAMPING)
      .setCanSleep(false),
  );
  const keel = ColliderDesc.convexHull(KEEL_POINTS) as ColliderDesc;
  const { x, y, z } = BUMPER_BOX.halfSize;
  const round = BUMPER_ROUNDING_M;
  const bumper = ColliderDesc.roundCuboid(x - round, y - round, z - round, round).setTranslation(
    0,
    BUMPER_BOX.centre.y,
    0,
  );
  for (const collider of [
    keel.setCollisionGroups(COLLISION_GROUPS.keel),
    bumper.setCollisionGroups(COLLISION_GROUPS.bumper),
  ]) {
    physics.createCollider(
      collider.setDensity(0).setFriction(0).setFrictionCombineRule(CoefficientCombineRule.Min),
      body,
    );
  }
  body.recomputeMassPropertiesFromColliders();
  return body.handle;
}
