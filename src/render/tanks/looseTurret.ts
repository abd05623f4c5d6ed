import { Quaternion, Vector3 } from 'three';
import { TURRET_BOX } from '../../content/tankShape.ts';
import { type Pose, rotate } from '../../core/pose.ts';
import { randomBetween, randomStream } from '../../core/random.ts';
import {
  addScaled,
  direction,
  dot,
  length,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
  vec3,
  ZERO,
} from '../../core/vec3.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const THROW = { upMps: [12, 16], asideMps: [3, 4.5], spinRate: [5, 8] } as const;
const GRAVITY_MPS2 = 18;
/** The shares of its speed that a bounce keeps: off the ground, and along it. */
const BOUNCE = { off: 0.38, along: 0.6, leastMps: 2.5 };
const SETTLING_RATE = 9;
const STEP_S = 1 / 60;
/** It collides as a ball of this radius. */
const RADIUS_M = TURRET_BOX.halfSize.y;

const turn = new Quaternion();
const axis = new Vector3();
const upward = new Vector3();

/** A turret blown off its wreck. It is only a picture: it meets the ground, and nothing else. */
export class LooseTurret {
  pose: Pose;
  private centre: Vec3;
  private velocity: Vec3;
  private spinRate: number;
  private readonly spinAxis: Vec3;
  private readonly rotation: Quaternion;

  constructor(seated: Pose, seed: number) {
    const dice = randomStream(seed, 'turret');
    const yaw = randomBetween(dice, -Math.PI, Math.PI);
    const { x, y, z, w } = seated.rotation;
    this.pose = seated;
    this.rotation = new Quaternion(x, y, z, w);
    this.centre = addScaled(seated.position, rotate(seated.rotation, UP), RADIUS_M);
    this.velocity = addScaled(
      vec3(0, randomBetween(dice, ...THROW.upMps), 0),
      direction(yaw),
      randomBetween(dice, ...THROW.asideMps),
    );
    this.spinAxis = direction(yaw + Math.PI / 2, 0.4);
    this.spinRate = randomBetween(dice, ...THROW.spinRate);
  }

  advance(world: VoxelWorld, dtS: number): void {
    const steps = Math.ceil(dtS / STEP_S);
    for (let step = 0; step < steps; step++) this.step(world, dtS / steps);
    const { x, y, z, w } = this.rotation;
    const rotation = { x, y, z, w };
    this.pose = { position: subtract(this.centre, rotate(rotation, TURRET_BOX.centre)), rotation };
  }

  private step(world: VoxelWorld, dtS: number): void {
    this.velocity = addScaled(this.velocity, UP, -GRAVITY_MPS2 * dtS);
    const heading = normalize(this.velocity);
    const stepM = length(this.velocity) * dtS;
    const hit = castRay(world, this.centre, heading, stepM + RADIUS_M);
    this.centre = addScaled(this.centre, heading, hit ? Math.max(0, hit.distanceM - RADIUS_M) : stepM);
    this.rotation.premultiply(turn.setFromAxisAngle(axis.copy(this.spinAxis), this.spinRate * dtS));
    if (!hit) return;
    const impactMps = -dot(this.velocity, hit.normal);
    if (impactMps > BOUNCE.leastMps) {
      const along = scale(addScaled(this.velocity, hit.normal, impactMps), BOUNCE.along);
      this.velocity = addScaled(along, hit.normal, BOUNCE.off * impactMps);
      this.spinRate *= BOUNCE.along;
      return;
    }
    // It rocks down onto its base or its roof, whichever is nearer.
    this.velocity = ZERO;
    this.spinRate = 0;
    upward.copy(UP).applyQuaternion(this.rotation);
    turn.setFromUnitVectors(upward, axis.set(0, upward.y < 0 ? -1 : 1, 0)).multiply(this.rotation);
    this.rotation.slerp(turn, SETTLING_RATE * dtS).normalize();
  }
}
