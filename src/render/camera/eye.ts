import { PerspectiveCamera, Vector3 } from 'three';
import { DEGREE } from '../../core/angle.ts';
import { pitchOf, subtract, type Vec3, vec3, yawOf } from '../../core/vec3.ts';
import { FAR_M, NEAR_M } from './lens.ts';
import type { Look } from './look.ts';
import { Shake } from './shake.ts';

export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

/** What every kind of camera has. Screen places run from 0 to 1, from the top left of its pane. */
export class Eye {
  look: Look = { yaw: 0, pitch: 0 };
  /** Aims and marks go by the steady camera, and the picture by the shaken one. */
  protected readonly steady = new PerspectiveCamera(undefined, undefined, NEAR_M, FAR_M);
  protected readonly shake = new Shake();
  private readonly shaken = new PerspectiveCamera();

  get position(): Vec3 {
    const { x, y, z } = this.steady.position;
    return vec3(x, y, z);
  }

  setAspect(aspect: number): void {
    this.steady.aspect = aspect;
    this.steady.updateProjectionMatrix();
  }

  /** `fieldOfView` is the angle from the top of the picture to its bottom. */
  lookAt(position: Vec3, target: Vec3, fieldOfView: number): void {
    const along = subtract(target, position);
    this.steady.fov = fieldOfView / DEGREE;
    this.steady.updateProjectionMatrix();
    this.stand(position, { yaw: yawOf(along), pitch: pitchOf(along) });
  }

  forDrawing(): PerspectiveCamera {
    const { rightM, upM, backM, roll, widening } = this.shake.jolt();
    const camera = this.shaken.copy(this.steady).translateX(rightM).translateY(upM).translateZ(backM).rotateZ(roll);
    camera.fov *= widening;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    return camera;
  }

  aimRay(screenX: number, screenY: number): Ray {
    const { x, y, z } = new Vector3(2 * screenX - 1, 1 - 2 * screenY, -1)
      .applyMatrix4(this.steady.projectionMatrixInverse)
      .transformDirection(this.steady.matrixWorld);
    return { origin: this.position, direction: vec3(x, y, z) };
  }

  /** Behind the camera, x and y still lie on the side of the screen that the point is on. */
  project(point: Vec3): { x: number; y: number; inFront: boolean } {
    const seen = new Vector3().copy(point).applyMatrix4(this.steady.matrixWorldInverse);
    const inFront = seen.z < -NEAR_M;
    seen.setZ(-Math.max(NEAR_M, Math.abs(seen.z))).applyMatrix4(this.steady.projectionMatrix);
    return { x: (1 + seen.x) / 2, y: (1 - seen.y) / 2, inFront };
  }

  protected stand(position: Vec3, look: Look): void {
    this.look = look;
    this.steady.position.copy(position);
    // A three camera looks down its -z.
    this.steady.rotation.set(look.pitch, look.yaw + Math.PI, 0, 'YXZ');
    this.steady.updateMatrixWorld();
  }
}
