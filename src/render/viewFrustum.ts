import { Frustum, Matrix4, type PerspectiveCamera, Sphere } from 'three';
import type { Vec3 } from '../core/vec3.ts';

/** Gives a test of whether a ball may be in the camera's view. */
export function viewTestFor(camera: PerspectiveCamera): (centre: Vec3, radiusM: number) => boolean {
  const viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const frustum = new Frustum().setFromProjectionMatrix(viewProjection);
  const ball = new Sphere();
  return (centre, radiusM) => {
    ball.center.copy(centre);
    ball.radius = radiusM;
    return frustum.intersectsSphere(ball);
  };
}
