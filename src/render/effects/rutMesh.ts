import { MultiplyBlending, type PerspectiveCamera, PlaneGeometry, ShaderMaterial } from 'three';
import { RUTS } from '../../content/effects.ts';
import { MOST_DRAWN } from '../../content/particles.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { VOXEL_M } from '../../content/units.ts';
import { smoothstep } from '../../core/scalar.ts';
import { InstanceBatch } from '../instanceBatch.ts';
import { ViewSides } from '../viewFrustum.ts';
import { RUT_NUMBERS, type Ruts } from './ruts.ts';

/** As in `Ruts`, but that a top ends with the rut's strength. */
const VERTEX = /* glsl */ `
  attribute vec4 top, line;
  varying vec3 vRut;
  void main() {
    vec3 point = top.xyz + vec3(position.x, 0.02, -position.y);
    vec2 offset = point.xz - line.xy;
    vRut = vec3(offset.x * line.w - offset.y * line.z, dot(offset, line.zw), top.w);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  varying vec3 vRut;
  const float HALF_WIDTH = ${TRACKS.widthM / 2};
  const vec3 TINT = vec3(0.5, 0.28, 0.2);
  void main() {
    float inside = 1.0 - smoothstep(HALF_WIDTH - 0.08, HALF_WIDTH + 0.03, abs(vRut.x));
    float cleats = cos(vRut.y * 25.13) * (1.0 - smoothstep(0.04, 0.12, fwidth(vRut.y)));
    gl_FragColor = vec4(TINT, 1.0) * vRut.z * inside * (0.3 + 0.11 * cleats);
  }`;

/** Draws the ruts near the camera in one draw. */
export class RutMesh {
  private readonly batch = new InstanceBatch(
    new PlaneGeometry(VOXEL_M, VOXEL_M),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      blending: MultiplyBlending,
      premultipliedAlpha: true,
    }),
    ['top', 'line'],
    MOST_DRAWN.ruts,
  );
  readonly object = this.batch.mesh;
  private readonly sides = new ViewSides();

  constructor() {
    // Before anything else that is see-through, since they lie under it.
    this.object.renderOrder = -1;
  }

  update(ruts: Ruts, camera: PerspectiveCamera): void {
    const { tops, lines, oldest, count } = ruts;
    const sides = this.sides.of(camera);
    const { x: eyeX, y: eyeY, z: eyeZ } = camera.position;
    for (let index = 0; index < count; index++) {
      const slot = (oldest + index) % RUTS.maxCount;
      const at = RUT_NUMBERS * slot;
      const x = tops[at];
      const y = tops[at + 1];
      const z = tops[at + 2];
      const squaredM2 = (x - eyeX) * (x - eyeX) + (y - eyeY) * (y - eyeY) + (z - eyeZ) * (z - eyeZ);
      if (squaredM2 >= RUTS.rangeM * RUTS.rangeM || !sides.mayHold(x, y, z, VOXEL_M)) continue;
      const ageS = ruts.ageOf(slot);
      if (ageS >= RUTS.lifeS || !ruts.isOnGround(slot)) continue;
      const nearness = smoothstep(RUTS.rangeM, 0.7 * RUTS.rangeM, Math.sqrt(squaredM2));
      this.batch
        .put(x, y, z, nearness * smoothstep(RUTS.lifeS, RUTS.lifeS / 2, ageS))
        .put(lines[at], lines[at + 1], lines[at + 2], lines[at + 3]);
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
