import { Box3, Frustum, Matrix4, type Mesh, OrthographicCamera, Vector3, Vector4, type WebGLRenderer } from 'three';
import { clamp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { shadowTarget } from '../light/shadowTarget.ts';
import { ShadowAxis, type Stretch } from './shadowAxis.ts';

/** A patch is redrawn this many texels larger each way. */
const MARGIN_TEXELS = 1;
const CLIP_TO_MAP = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** Gives a mesh of all the terrain in a frustum that faces the sun. Outside the focus, `texelM` is a texel's side. */
export type Casters = (frustum: Frustum, toSun: Vector3, texelM: number | null) => Mesh;

/** The whole terrain's depth as seen from the sun at one moment, finest in its focus. It is drawn a patch at a time. */
export class SunMap {
  readonly target = shadowTarget();
  readonly toSun = new Vector3();
  readonly focus = new Box3();
  /** From the world to places on the map, 0 to 1. */
  readonly matrix = new Matrix4();
  /** For the shader, each for x and y: the axes' `from` and `to`, and then their `squeeze` and `gain`. */
  readonly warp = [new Vector4(), new Vector4()];
  private readonly camera = new OrthographicCamera();
  /** The same view, cut down to what is being drawn. */
  private readonly patchCamera = new OrthographicCamera();
  private axes: ShadowAxis[] = [];
  private stalePatches: Box3[] = [];

  constructor(private readonly sizeM: Vec3) {}

  aim(toSun: Vector3, focus: Box3): void {
    const { camera } = this;
    const half = new Vector3().copy(this.sizeM).multiplyScalar(0.5);
    this.toSun.copy(toSun);
    this.focus.copy(focus);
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
    this.patchCamera.copy(camera);
    this.matrix.copy(CLIP_TO_MAP).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);

    const { min, max } = focus.clone().applyMatrix4(this.matrix);
    const [x, y] = [new ShadowAxis(min.x, max.x, this.target.width), new ShadowAxis(min.y, max.y, this.target.width)];
    this.axes = [x, y];
    this.warp[0].set(x.from, y.from, x.to, y.to);
    this.warp[1].set(x.squeeze, y.squeeze, x.gain, y.gain);
  }

  changed(boundsM: Box3): void {
    const patch = boundsM.clone().applyMatrix4(this.matrix);
    const [x, y] = this.axes;
    patch.min.set(x.shareAt(patch.min.x), y.shareAt(patch.min.y), 0);
    patch.max.set(x.shareAt(patch.max.x), y.shareAt(patch.max.y), 1);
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
    const { width } = this.target;
    const texelOf = (share: number, side: number): number =>
      clamp(Math.round(share * width) + side * MARGIN_TEXELS, 0, width);
    const [columns, rows] = this.axes.map((axis, along) =>
      axis.stretches(texelOf(min.getComponent(along), -1), texelOf(max.getComponent(along), 1)),
    );
    const previousTarget = renderer.getRenderTarget();
    for (const row of rows) for (const column of columns) this.drawStretches(renderer, casters, column, row);
    renderer.setRenderTarget(previousTarget);
  }

  private drawStretches(renderer: WebGLRenderer, casters: Casters, column: Stretch, row: Stretch): void {
    const { camera, patchCamera: patch, target } = this;
    [patch.left, patch.right] = [column.from, column.to].map((place) => (2 * place - 1) * camera.right);
    [patch.bottom, patch.top] = [row.from, row.to].map((place) => (2 * place - 1) * camera.top);
    patch.updateProjectionMatrix();
    const [width, height] = [column.toTexel - column.fromTexel, row.toTexel - row.fromTexel];
    const texelM = Math.max((patch.right - patch.left) / width, (patch.top - patch.bottom) / height);
    target.scissor.copy(target.viewport.set(column.fromTexel, row.fromTexel, width, height));
    target.scissorTest = true;
    renderer.setRenderTarget(target);
    const frustum = new Frustum().setFromProjectionMatrix(
      patch.projectionMatrix.clone().multiply(patch.matrixWorldInverse),
    );
    renderer.render(casters(frustum, this.toSun, column.isFocus && row.isFocus ? null : texelM), patch);
  }
}
