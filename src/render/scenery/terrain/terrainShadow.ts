import {
  Box3,
  type DirectionalLight,
  Frustum,
  Matrix4,
  ShaderMaterial,
  type Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { clamp } from '../../../core/scalar.ts';
import { facingPages, type Viewpoint } from './culling.ts';
import type { Piece } from './pieces.ts';
import { QUAD_CORNER_GLSL, QuadBatch } from './quadBatch.ts';
import type { QuadPool } from './quadPool.ts';

/** Seen from this far toward the sun, every piece shows the faces that the sun sees. */
const SUN_DISTANCE_M = 1e7;

const VERTEX_SHADER = /* glsl */ `
${QUAD_CORNER_GLSL}
void main() {
  QuadCorner corner = quadCorner();
  gl_Position = projectionMatrix * viewMatrix * vec4(corner.position + 0.02 * corner.outward, 1.0);
}`;

/** Keeps the terrain's shadow map true by redrawing only the patches of it under which meshes changed. */
export class TerrainShadow {
  private readonly batch: QuadBatch;
  private readonly sunEye: Vector3;
  /** In the map's own coordinates, 0 to 1; none overlap. */
  private stalePatches: Box3[] = [];

  constructor(
    pool: QuadPool,
    private readonly light: DirectionalLight,
  ) {
    const shaders = { vertexShader: VERTEX_SHADER, fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }' };
    this.batch = new QuadBatch(pool, new ShaderMaterial({ ...shaders, colorWrite: false }));
    this.sunEye = light.position.clone().sub(light.target.position).setLength(SUN_DISTANCE_M);
    this.allChanged();
  }

  changed(boundsM: Box3): void {
    if (boundsM.isEmpty()) return;
    const patch = boundsM.clone().applyMatrix4(this.light.shadow.matrix);
    patch.min.z = 0;
    patch.max.z = 1;
    this.stalePatches = this.stalePatches.filter((other) => !(other.intersectsBox(patch) && patch.union(other)));
    this.stalePatches.push(patch);
  }

  allChanged(): void {
    this.stalePatches = [new Box3().setFromArray([0, 0, 0, 1, 1, 1])];
  }

  redraw(renderer: WebGLRenderer, piecesSeenFrom: (viewpoint: Viewpoint) => Piece[]): void {
    if (this.stalePatches.length === 0) return;
    const { camera } = this.light.shadow;
    const map = this.light.shadow.map as WebGLRenderTarget;
    const previousTarget = renderer.getRenderTarget();
    const texelOf = (share: number, margin: number): number =>
      clamp(Math.round(share * map.width) + margin, 0, map.width);
    for (const { min, max } of this.stalePatches) {
      const [left, right, bottom, top] = [texelOf(min.x, -2), texelOf(max.x, 2), texelOf(min.y, -2), texelOf(max.y, 2)];
      const clip = (texel: number): number => (2 * texel) / map.width - 1;
      const toPatch = new Matrix4().makeOrthographic(
        clip(left - 1),
        clip(right + 1),
        clip(top + 1),
        clip(bottom - 1),
        1,
        -1,
      );
      toPatch.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
      const frustum = new Frustum().setFromProjectionMatrix(toPatch);
      this.batch.show(facingPages(piecesSeenFrom({ frustum, eye: this.sunEye, fullDetailM: Infinity }), this.sunEye));
      map.scissorTest = true;
      map.scissor.set(left, bottom, right - left, top - bottom);
      renderer.setRenderTarget(map);
      if (!renderer.autoClear) renderer.clearDepth();
      renderer.render(this.batch.mesh, camera);
    }
    this.stalePatches = [];
    renderer.setRenderTarget(previousTarget);
  }

  dispose(): void {
    this.batch.dispose();
  }
}
