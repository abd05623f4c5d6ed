import { PerspectiveCamera, Vector3 } from 'three';
import { SHAKES } from '../../content/effects.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { DEGREE } from '../../core/angle.ts';
import type { Pose } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import { addScaled, distance, dot, normalize, subtract, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { ChaseCamera } from './chaseCamera.ts';
import { clearRunM } from './clearance.ts';
import { ease } from './easing.ts';
import { Framing } from './framing.ts';
import { FAR_M, NEAR_M, verticalFieldOfView } from './lens.ts';
import type { Look } from './look.ts';
import { Shake } from './shake.ts';

const BOOST_WIDENING = 0.09;
const RUSH_S = 0.3;
/** A wreck this near to where the tank was last seen is its wreck. */
const OWN_WRECK_M = 3;
/** An aim ray starts this far past the tank's middle, so that a roof or a floor can't swing the turret round. */
const RAY_LEAD_M = 2;
const CREAK_FELT_M = 6;
/** A ray that has met a roof before its start begins this far under it instead. */
const UNDER_ROOF_M = 0.3;
/** The least share of a ray that counts as level, for one that points almost straight down. */
const STEEPEST_RAY = 0.4;

/** One local player's eye: it chases the tank, watches the wreck, and cuts at a respawn. */
export class PlayerCamera {
  /** Aims and marks go by the steady camera, and the picture by the shaken one. */
  private readonly steady = new PerspectiveCamera(undefined, undefined, NEAR_M, FAR_M);
  private readonly shaken = new PerspectiveCamera();
  private readonly shake = new Shake();
  private followed: { tank: number; life: number; chase: ChaseCamera; framing: Framing; pose: Pose } | null = null;

  private rush = 0;

  /** While `reducedMotion` matches, the picture neither shakes nor zooms. */
  constructor(
    private readonly world: VoxelWorld,
    private readonly reducedMotion: { readonly matches: boolean },
  ) {}

  setAspect(aspect: number): void {
    this.steady.aspect = aspect;
    const usual = verticalFieldOfView(aspect);
    const framing = this.reducedMotion.matches ? 0 : (this.followed?.framing.widening ?? 0);
    this.steady.fov = (usual + Math.max(framing, usual * BOOST_WIDENING * this.rush)) / DEGREE;
    this.steady.updateProjectionMatrix();
  }

  feel(event: MatchEvent): void {
    if (!this.followed || this.reducedMotion.matches) return;
    const { tank, pose } = this.followed;
    if (event.type === 'fired' && event.tank === tank) this.shake.add(SHAKES.firing);
    if (event.type === 'damaged' && event.tank === tank && event.cause !== 'drowned') this.shake.add(SHAKES.struck);
    if (event.type === 'landed') {
      const nearness = smoothstep(SHAKES.landingReachM, 0, distance(event.position, pose.position));
      this.shake.add(nearness * Math.sqrt(Math.min(1, event.bulk / SHAKES.heaviestBulk)));
    }
    if (event.type === 'creaked' && distance(event.position, pose.position) < CREAK_FELT_M) {
      this.shake.add(SHAKES.creaking * Math.min(1, event.strain));
    }
    if (event.type === 'blast' || event.type === 'killed') {
      const reachM =
        event.type === 'killed'
          ? SHAKES.killReachM
          : SHAKES.reachPerCraterM * WEAPONS[event.weapon].blast.craterRadiusM;
      this.shake.add(smoothstep(reachM, 0, distance(event.position, pose.position)));
    }
  }

  advance(view: TeamView, tankId: number, look: Look, dtS: number): void {
    const tank = view.tanks.find(({ id }) => id === tankId);
    if (tank && (this.followed?.tank !== tank.id || this.followed.life !== tank.life)) {
      const chase = new ChaseCamera(this.world, tank);
      this.followed = { tank: tank.id, life: tank.life, chase, framing: new Framing(), pose: tank };
    }
    if (!this.followed) return;
    const { chase, framing, pose } = this.followed;
    const subject = tank ?? view.wrecks.find((wreck) => distance(wreck.position, pose.position) < OWN_WRECK_M) ?? pose;
    this.followed.pose = subject;
    const isRaised = !tank || WEAPONS[tank.weapon].flight.kind === 'lob';
    chase.update(subject, look, { isRaised, isDigging: tank?.digging ?? false }, dtS);
    framing.update(chase.position, chase.look, tankCentre(subject), this.steady.aspect, dtS);
    this.shake.advance(dtS);
    this.rush = ease(this.rush, tank?.boosting && !this.reducedMotion.matches ? 1 : 0, dtS, RUSH_S);
    this.setAspect(this.steady.aspect);
    this.steady.position.copy(chase.position);
    // A three camera looks down its -z.
    this.steady.rotation.set(chase.look.pitch, chase.look.yaw + Math.PI, 0, 'YXZ');
    this.steady.updateMatrixWorld();
  }

  forDrawing(): PerspectiveCamera {
    const { rightM, upM, roll, widening } = this.shake.jolt();
    const camera = this.shaken.copy(this.steady).translateX(rightM).translateY(upM).rotateZ(roll);
    camera.fov *= widening;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    return camera;
  }

  aimRay(screenX: number, screenY: number): { origin: Vec3; direction: Vec3 } {
    const { position, projectionMatrixInverse, matrixWorld } = this.steady;
    const { x, y, z } = new Vector3(2 * screenX - 1, 1 - 2 * screenY, -1)
      .applyMatrix4(projectionMatrixInverse)
      .transformDirection(matrixWorld);
    const direction = vec3(x, y, z);
    const eye = vec3(position.x, position.y, position.z);
    const toTank = subtract(this.followed?.pose.position ?? eye, eye);
    const levelM = Math.max(0, dot(toTank, normalize(vec3(x, 0, z))) + RAY_LEAD_M);
    const leadM = levelM / Math.max(STEEPEST_RAY, Math.hypot(x, z));
    const origin = addScaled(eye, direction, leadM);
    const clearM = y > 0 ? clearRunM(this.world, eye, origin, ZERO) : leadM;
    const isRoofed = clearM < leadM - UNDER_ROOF_M;
    return { origin: isRoofed ? { ...origin, y: eye.y + y * clearM - UNDER_ROOF_M } : origin, direction };
  }

  /** Behind the camera, x and y still lie on the side of the screen that the point is on. */
  project(point: Vec3): { x: number; y: number; inFront: boolean } {
    const seen = new Vector3().copy(point).applyMatrix4(this.steady.matrixWorldInverse);
    const inFront = seen.z < -NEAR_M;
    seen.setZ(-Math.max(NEAR_M, Math.abs(seen.z))).applyMatrix4(this.steady.projectionMatrix);
    return { x: (1 + seen.x) / 2, y: (1 - seen.y) / 2, inFront };
  }
}
