import { init, VectorOps, World } from '@dimforge/rapier3d-deterministic-compat';
import { STANDARD_MASS_KG } from '../../content/parts.ts';
import { GRAVITY_MPS2, TICK_S, VOXEL_M } from '../../content/units.ts';
import type { Bounds } from '../../core/box.ts';
import type { Pose } from '../../core/pose.ts';
import { add, addScaled, length, subtract, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import type { Lump } from '../../voxel/structure/lump.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Body } from './body.ts';
import { coast, crowdedHulls } from './coasting.ts';
import { type GroundBlocks, GroundColliders } from './groundColliders.ts';
import { createHullBody, setKeelInPlay } from './hullBody.ts';
import { groundAtKeel } from './keelClearance.ts';
import { createPieceBody } from './pieceBody.ts';

export interface PhysicsSnapshot {
  readonly rapier: Uint8Array;
  readonly blocks: GroundBlocks;
}

const GRAVITY = vec3(0, -GRAVITY_MPS2, 0);

let loading: Promise<void> | undefined;

/** Compiles Rapier. It has to finish before the first `Physics` is made. */
export function loadPhysics(): Promise<void> {
  loading ??= init();
  return loading;
}

export class Physics {
  private readonly rapier: World;
  private readonly ground: GroundColliders;
  /** Rapier's setters would make and free one of these at each call. */
  private readonly rawVector = VectorOps.intoRaw(ZERO);

  constructor(
    private readonly world: VoxelWorld,
    snapshot?: PhysicsSnapshot,
  ) {
    this.rapier = snapshot ? World.restoreSnapshot(snapshot.rapier) : new World(ZERO);
    this.rapier.timestep = TICK_S;
    this.ground = new GroundColliders(this.rapier, world, structuredClone(snapshot?.blocks ?? new Map()));
    if (!snapshot) this.ground.addFence();
  }

  addHull(pose: Pose, massKg: number = STANDARD_MASS_KG): Body {
    const { position, rotation } = pose;
    return {
      handle: createHullBody(this.rapier, pose, massKg),
      reachM: TANK_RADIUS_M,
      position,
      rotation,
      velocity: ZERO,
      spin: ZERO,
    };
  }

  addPiece(pose: Pose, lump: Lump, massKg: number): Body {
    const { position, rotation } = pose;
    const reachM = (length(lump.size) * VOXEL_M) / 2;
    return {
      handle: createPieceBody(this.rapier, pose, lump, massKg),
      reachM,
      position,
      rotation,
      velocity: ZERO,
      spin: ZERO,
    };
  }

  remove(body: Body): void {
    this.rapier.removeRigidBody(this.rapier.getRigidBody(body.handle));
  }

  groundChanged(voxels: Bounds): void {
    this.ground.forget(voxels);
  }

  step(hulls: readonly Body[], pieces: readonly Body[], tick: number): void {
    const rawBodies = this.rapier.bodies.raw;
    const crowded = crowdedHulls(hulls);
    // Rapier would spread gravity over its substeps, behind the tracks' push, and a parked tank would creep.
    for (const body of [...hulls, ...pieces]) body.velocity = addScaled(body.velocity, GRAVITY, TICK_S);
    const bodies = [...hulls.filter((hull, index) => this.enterOrCoast(hull, crowded[index], tick)), ...pieces];
    for (const { position, velocity, reachM: sizeM } of pieces) {
      const reachM = sizeM + length(velocity) * TICK_S;
      const reach = vec3(reachM, reachM, reachM);
      this.ground.cover({ min: subtract(position, reach), max: add(position, reach) }, tick);
    }
    for (const body of bodies) {
      rawBodies.rbSetLinvel(body.handle, this.asRaw(body.velocity), false);
      rawBodies.rbSetAngvel(body.handle, this.asRaw(body.spin), false);
    }
    this.ground.dropUnneeded(tick);
    if (bodies.length > 0) this.stepPipeline();
    for (const body of bodies) {
      const rigid = this.rapier.getRigidBody(body.handle);
      // Read into plain objects: a second class of vector would slow every function that takes one.
      body.position = rigid.translation({ x: 0, y: 0, z: 0 });
      body.rotation = rigid.rotation({ x: 0, y: 0, z: 0, w: 1 });
      body.velocity = rigid.linvel({ x: 0, y: 0, z: 0 });
      body.spin = rigid.angvel({ x: 0, y: 0, z: 0 });
    }
  }

  /** Rapier steps only the hulls that may touch something, and most ride on their springs alone. Returns if this one may. */
  private enterOrCoast(hull: Body, isCrowded: boolean, tick: number): boolean {
    const rigid = this.rapier.getRigidBody(hull.handle);
    const boundsM = groundAtKeel(this.world, hull);
    const mayTouch = isCrowded || boundsM !== null;
    if (rigid.isEnabled() !== mayTouch) {
      rigid.setEnabled(mayTouch);
      rigid.setTranslation(hull.position, false);
      rigid.setRotation(hull.rotation, false);
    }
    if (boundsM) this.ground.cover(boundsM, tick);
    if (mayTouch) setKeelInPlay(rigid, boundsM !== null);
    else coast(hull);
    return mayTouch;
  }

  private asRaw({ x, y, z }: Vec3): typeof this.rawVector {
    this.rawVector.x = x;
    this.rawVector.y = y;
    this.rawVector.z = z;
    return this.rawVector;
  }

  /** `World.step` without its search of every collider for those that soft bodies have made, of which there are none. */
  private stepPipeline(): void {
    const { rapier } = this;
    rapier.physicsPipeline.step(
      rapier.gravity,
      rapier.integrationParameters,
      rapier.islands,
      rapier.broadPhase,
      rapier.narrowPhase,
      rapier.bodies,
      rapier.colliders,
      rapier.softBodies,
      rapier.impulseJoints,
      rapier.multibodyJoints,
      rapier.ccdSolver,
    );
  }

  /** The edges of every collider that is in play, as pairs of points. */
  outline(): { colliderCount: number; colliderLines: Float32Array } {
    const { vertices } = this.rapier.debugRender(undefined, (collider) => collider.parent()?.isEnabled() ?? true);
    return { colliderCount: this.rapier.colliders.len(), colliderLines: vertices };
  }

  snapshot(): PhysicsSnapshot {
    return { rapier: this.rapier.takeSnapshot(), blocks: structuredClone(this.ground.blocks) };
  }

  dispose(): void {
    this.rawVector.free();
    this.rapier.free();
  }
}
