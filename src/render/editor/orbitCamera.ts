import { EDITOR_CAMERA } from '../../content/editorView.ts';
import { VOXEL_M } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { facing, rotate } from '../../core/pose.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import {
  add,
  addScaled,
  atHeight,
  direction,
  distance,
  leftOf,
  mix,
  subtract,
  UP,
  type Vec3,
  vec3,
} from '../../core/vec3.ts';
import { firstAbove, surfaceHeight } from '../../voxel/columns.ts';
import { castRay } from '../../voxel/ray.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { Eye, type Ray } from '../camera/eye.ts';
import { FAR_M, NEAR_M } from '../camera/lens.ts';

/** Ground that is seen flatter than this would leap away under a drag. */
const LEAST_GRAB_SLOPE = 0.12;
/** Depth needs no precision this near the eye, as a share of the range. */
const NEAR_SHARE = 0.005;

export interface Viewpoint {
  /** What the camera looks at and turns round. */
  readonly focus: Vec3;
  readonly yaw: number;
  readonly pitch: number;
  readonly rangeM: number;
}

/** Turns round a place on the map; or, flying, round its own eye, and through anything. */
export class OrbitCamera extends Eye {
  isFlying = false;
  viewpoint: Viewpoint;
  private glide: { readonly from: Viewpoint; readonly to: Viewpoint; share: number } | null = null;

  /** `world` is the ground as it is shown. */
  constructor(public world: VoxelWorld) {
    super();
    this.viewpoint = this.overview();
    this.setAspect(1);
  }

  get isGliding(): boolean {
    return this.glide !== null;
  }

  /** A tall screen opens the view, to keep its width. */
  override setAspect(aspect: number): void {
    this.steady.fov =
      (2 * Math.atan(Math.tan(EDITOR_CAMERA.fieldOfView / 2) / Math.min(1, aspect / EDITOR_CAMERA.leastAspect))) /
      DEGREE;
    super.setAspect(aspect);
    this.show(this.viewpoint);
  }

  overview(): Viewpoint {
    const { size, sizeM } = this.world;
    const { yaw, pitch, rangePerM, nearerShare } = EDITOR_CAMERA.overview;
    const middle = vec3(sizeM.x / 2, surfaceHeight(this.world, size.x >> 1, size.z >> 1) * VOXEL_M, sizeM.z / 2);
    const focus = addScaled(middle, direction(yaw), -nearerShare * sizeM.z);
    return { focus, yaw, pitch, rangeM: rangePerM * Math.max(sizeM.x, sizeM.z) };
  }

  jumpTo(viewpoint: Viewpoint): void {
    this.glide = null;
    this.show(viewpoint);
  }

  glideTo(change: Partial<Viewpoint>): void {
    this.glide = { from: this.viewpoint, to: { ...this.viewpoint, ...change }, share: 0 };
  }

  advance(dtS: number): void {
    if (!this.glide) return;
    const { from, to } = this.glide;
    this.glide.share += dtS / EDITOR_CAMERA.glide.lengthS;
    const share = smoothstep(0, 1, this.glide.share);
    if (share === 1) this.glide = null;
    this.show({
      focus: mix(from.focus, to.focus, share),
      yaw: from.yaw + share * wrapAngle(to.yaw - from.yaw),
      pitch: lerp(from.pitch, to.pitch, share),
      rangeM: lerp(from.rangeM, to.rangeM, share),
    });
  }

  /** The ground along a ray, or else the point as far off as the focus. */
  pointAlong({ origin, direction: along }: Ray): Vec3 {
    const hit = castRay(this.world, origin, along, this.steady.far);
    return hit && hit.distanceM > 0 ? hit.point : addScaled(origin, along, this.viewpoint.rangeM);
  }

  /** Puts the focus on the ground in the middle of the picture, which stays as it is. */
  refocus(): void {
    const focus = this.pointAlong(this.aimRay(0.5, 0.5));
    const rangeM = distance(focus, this.position);
    if (!this.glide && rangeM >= EDITOR_CAMERA.rangeM.least) this.viewpoint = { ...this.viewpoint, focus, rangeM };
  }

  turn(byYaw: number, byPitch: number): void {
    const { least, mostFlying, mostOrbiting } = EDITOR_CAMERA.pitch;
    const { focus, rangeM } = this.viewpoint;
    const most = this.isFlying ? mostFlying : Math.max(mostOrbiting, this.viewpoint.pitch);
    const [yaw, pitch] = [this.viewpoint.yaw + byYaw, clamp(this.viewpoint.pitch + byPitch, least, most)];
    const ahead = addScaled(this.position, direction(yaw, pitch), rangeM);
    this.jumpTo({ focus: this.isFlying ? ahead : focus, yaw, pitch, rangeM });
  }

  /** Turns round an upright line. */
  twist(byYaw: number, about: Vec3): void {
    const focus = add(about, rotate(facing(byYaw), subtract(this.viewpoint.focus, about)));
    this.jumpTo({ ...this.viewpoint, focus, yaw: this.viewpoint.yaw + byYaw });
  }

  /** A factor under 1 comes nearer to `about`, which keeps its place in the picture. */
  zoom(factor: number, about: Vec3): void {
    const { focus, rangeM } = this.viewpoint;
    const allowed = clamp(rangeM * factor, EDITOR_CAMERA.rangeM.least, EDITOR_CAMERA.rangeM.most) / rangeM;
    this.jumpTo({ ...this.viewpoint, focus: mix(about, focus, allowed), rangeM: rangeM * allowed });
  }

  /** Slides over the map, so that what `from` points at, at the height of `held`, comes under `to`. */
  drag(from: Ray, to: Ray, held: Vec3): void {
    const dropM = this.position.y - held.y;
    const isLevel = dropM > 0 && Math.max(from.direction.y, to.direction.y) < -LEAST_GRAB_SLOPE;
    const [a, b] = [from, to].map(({ origin, direction: along }) =>
      addScaled(origin, along, isLevel ? dropM / -along.y : distance(origin, held)),
    );
    this.jumpTo({ ...this.viewpoint, focus: add(this.viewpoint.focus, subtract(a, b)) });
  }

  /** In metres: x to the left, y up, and z ahead, which is level unless it flies. */
  travel({ x, y, z }: Vec3): void {
    const { focus, yaw, pitch } = this.viewpoint;
    const ahead = addScaled(focus, direction(yaw, this.isFlying ? pitch : 0), z);
    this.jumpTo({ ...this.viewpoint, focus: addScaled(addScaled(ahead, leftOf(direction(yaw)), x), UP, y) });
  }

  private show(wanted: Viewpoint): void {
    const { yaw, pitch, rangeM } = wanted;
    const { sizeM } = this.world;
    // A flier's focus is wherever it looks.
    const strayM = EDITOR_CAMERA.strayM + (this.isFlying ? 2 * rangeM : 0);
    const within = (axis: keyof Vec3): number => clamp(wanted.focus[axis], -strayM, sizeM[axis] + strayM);
    const kept = vec3(within('x'), within('y'), within('z'));
    const eye = addScaled(kept, direction(yaw, pitch), -rangeM);
    const liftM = this.isFlying ? 0 : this.liftOutOfGroundM(eye);
    this.viewpoint = { ...wanted, focus: addScaled(kept, UP, liftM) };
    this.steady.near = Math.max(NEAR_M, this.isFlying ? 0 : NEAR_SHARE * rangeM);
    this.steady.far = FAR_M + rangeM;
    this.steady.updateProjectionMatrix();
    this.stand(addScaled(eye, UP, liftM), { yaw, pitch });
  }

  private liftOutOfGroundM(eye: Vec3): number {
    const feetM = eye.y - EDITOR_CAMERA.clearanceM;
    const { x, y, z } = cellOf(atHeight(eye, feetM));
    return (
      Math.max(0, firstAbove(this.world, x, y, z, 'empty') * VOXEL_M - feetM - VOXEL_M) * Number(y < this.world.size.y)
    );
  }
}
