import { Frustum, Matrix4, type PerspectiveCamera } from 'three';

const toClip = new Matrix4();
const frustum = new Frustum();

/** Tests whether balls may be in a camera's view, by its four sides. */
export class ViewSides {
  private readonly planes = new Float64Array(16);

  of(camera: PerspectiveCamera): this {
    frustum.setFromProjectionMatrix(toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    for (let side = 0; side < 4; side++) {
      frustum.planes[side].normal.toArray(this.planes, 4 * side);
      this.planes[4 * side + 3] = frustum.planes[side].constant;
    }
    return this;
  }

  mayHold(x: number, y: number, z: number, radiusM: number): boolean {
    const { planes } = this;
    for (let at = 0; at < 16; at += 4) {
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -radiusM) return false;
    }
    return true;
  }
}
