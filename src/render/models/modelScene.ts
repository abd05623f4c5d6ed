import { Matrix4, type PerspectiveCamera } from 'three';
import type { Pose } from '../../core/pose.ts';
import { distance, type Vec3 } from '../../core/vec3.ts';
import { setToPose } from '../tanks/placement.ts';
import { ViewSides } from '../viewFrustum.ts';
import type { ModelLook } from './modelLook.ts';
import type { ModelPool } from './modelPool.ts';
import type { Model } from './sculpt.ts';

/** A thing out of view may still throw its shadow into it from the first distance; from the second, none casts one. */
const SHADOW_RANGE_M = { unseen: 30, seen: 90 };
const PROP_RADIUS_M = 7;

const matrix = new Matrix4();
const sides = new ViewSides();

/** One picture's worth of models: the pool, and what the camera can see. */
export class ModelScene {
  constructor(
    readonly pool: ModelPool,
    private readonly camera: PerspectiveCamera,
    readonly timeS: number,
  ) {
    sides.of(camera);
  }

  isInView({ x, y, z }: Vec3, radiusM: number): boolean {
    return sides.mayHold(x, y, z, radiusM);
  }

  rangeM(point: Vec3): number {
    return distance(point, this.camera.position);
  }

  castsShadow(point: Vec3, isSeen: boolean): boolean {
    return this.rangeM(point) < SHADOW_RANGE_M[isSeen ? 'seen' : 'unseen'];
  }

  /** A whole model, if it is in view, and its shadow. */
  addProp(model: Model, pose: Pose, look: ModelLook, scale = 1): void {
    const isSeen = this.isInView(pose.position, PROP_RADIUS_M);
    const shadow = this.castsShadow(pose.position, isSeen) ? 'coarse' : null;
    if (isSeen || shadow) this.pool.add(model, setToPose(matrix, pose, scale), look, isSeen ? 'fine' : null, shadow);
  }

  /** With no shadow, and no test of the view. */
  addTrim(model: Model, pose: Pose, look: ModelLook, scale = 1): void {
    this.pool.add(model, setToPose(matrix, pose, scale), look, 'fine', null);
  }
}
