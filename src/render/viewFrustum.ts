import { Frustum, Matrix4, type PerspectiveCamera } from 'three';
import type { Vec3 } from '../core/vec3.ts';

/** Gives a test of whether a ball may be in the camera's view, by its four sides. */
export function viewTestFor(camera: PerspectiveCamera): (centre: Vec3, radiusM: number) => boolean {
  const viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const sides = new Frustum().setFromProjectionMatrix(viewProjection).planes.slice(0, 4);
  const planes = new Float64Array(16);
  sides.forEach(({ normal, constant }, side) => {
    planes.set([normal.x, normal.y, normal.z, constant], 4 * side);
  });
  return ({ x, y, z }, radiusM) => {
    for (let at = 0; at < planes.length; at += 4) {
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -radiusM) return false;
    }
    return true;
  };
}
