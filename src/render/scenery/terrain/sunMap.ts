import { Box3, Frustum, Matrix4, type Mesh, OrthographicCamera, Vector3, type WebGLRenderer } from 'three';
import { clamp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { shadowTarget } from '../light/shadowTarget.ts';

/** A patch is redrawn this many texels larger each way. */
const MARGIN_TEXELS = 1;
const CLIP_TO_MAP = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** Gives a mesh of all the terrain in a frustum that faces the sun. */
export type Casters = (frustum: Frustum, toSun: Vector3) => Mesh;

/** The whole terrain's depth as seen from the sun at one moment. It is drawn a patch at a time. */
export class SunMap {
  readonly target = shadowTarget();
  readonly toSun = new Vector3();
  /** From the world to the map's own coordinates, 0 to 1. */
  readonly matrix = new Matrix4();
  private readonly camera = new OrthographicCamera();
  private stalePatches: Box3[] = [];

  constructor(private readonly sizeM: Vec3) {}

  aim(toSun: Vector3): void {
    const { camera } = this;
    const half = new Vector3().copy(this.sizeM).multiplyScalar(0.5);
    this.toSun.copy(toSun);
    this.stalePatches = [];
    camera.position.copy(half).addScaledVector(toSun, half.length());
    camera.lookAt(half);
    camera.updateMatrixWorld();
    const reachAlong = (column: number): number => {
      const { x, y, z } = new Vector3().setFromMatrixColumn(camera.matrixWorld, column);
      return Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z;
    };
    const [right, top] = [reachAlong(0), reachAlong(1)];
    Object.assign(camera, { left: -right, right, bottom: -top, top, near: 0, far: 2 * half.length() });
    camera.updateProjectionMatrix();
    this.matrix.copy(CLIP_TO_MAP).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
  }

  changed(boundsM: Box3): void {
    const patch = boundsM.clone().applyMatrix4(this.matrix);
    patch.min.z = 0;
    patch.max.z = 1;
    this.stalePatches = this.stalePatches.filter((other) => !(other.intersectsBox(patch) && patch.union(other)));
    this.stalePatches.push(patch);
  }

  /** Redraws the oldest patch under which meshes changed. Returns false if there was none. */
  mend(renderer: WebGLRenderer, casters: Casters): boolean {
    const patch = this.stalePatches.shift();
    if (patch) this.draw(renderer, casters, patch);
    return patch !== undefined;
  }

  drawTile(renderer: WebGLRenderer, casters: Casters, tile: number, tilesPerSide: number): void {
    const first = new Vector3(tile % tilesPerSide, Math.floor(tile / tilesPerSide), 0);
    const end = first.clone().addScalar(1);
    this.draw(renderer, casters, new Box3(first.divideScalar(tilesPerSide), end.divideScalar(tilesPerSide)));
  }

  private draw(renderer: WebGLRenderer, casters: Casters, { min, max }: Box3): void {
    const { camera, target } = this;
    const texelOf = (share: number, side: number): number =>
      clamp(Math.round(share * target.width) + side * MARGIN_TEXELS, 0, target.width);
    const [left, right, bottom, top] = [texelOf(min.x, -1), texelOf(max.x, 1), texelOf(min.y, -1), texelOf(max.y, 1)];
    const clip = (texel: number): number => (2 * texel) / target.width - 1;
    const toPatch = new Matrix4().makeOrthographic(
      clip(left - 1),
      clip(right + 1),
      clip(top + 1),
      clip(bottom - 1),
      1,
      -1,
    );
    toPatch.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
    const previousTarget = renderer.getRenderTarget();
    target.scissorTest = true;
    target.scissor.set(left, bottom, right - left, top - bottom);
    renderer.setRenderTarget(target);
    renderer.render(casters(new Frustum().setFromProjectionMatrix(toPatch), this.toSun), camera);
    renderer.setRenderTarget(previousTarget);
  }
}
