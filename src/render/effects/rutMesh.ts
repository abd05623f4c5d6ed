import { MultiplyBlending, type PerspectiveCamera, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import { RUTS } from '../../content/effects.ts';
import { MOST_DRAWN } from '../../content/particles.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { VOXEL_M } from '../../content/units.ts';
import { smoothstep } from '../../core/scalar.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import { InstanceBatch } from '../instanceBatch.ts';
import { viewTestFor } from '../viewFrustum.ts';
import type { Ruts } from './ruts.ts';

/** `top` is the middle of a voxel's top and the rut's strength; `line` is a point and a direction on the map, which is longer for a narrower mark. */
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

  constructor() {
    // Before anything else that is see-through, since they lie under it.
    this.object.renderOrder = -1;
  }

  update(ruts: Ruts, camera: PerspectiveCamera): void {
    const isInView = viewTestFor(camera);
    const eye = camera.position;
    const top = new Vector3();
    for (const rut of ruts.byCell.values()) {
      top.set(centreM(rut.cell.x), rut.cell.y * VOXEL_M, centreM(rut.cell.z));
      const squaredM2 = top.distanceToSquared(eye);
      if (squaredM2 >= RUTS.rangeM * RUTS.rangeM || !isInView(top, VOXEL_M) || !ruts.isOnGround(rut)) continue;
      const { through, heading, narrowing, madeS } = rut;
      const nearness = smoothstep(RUTS.rangeM, 0.7 * RUTS.rangeM, Math.sqrt(squaredM2));
      const strength = nearness * smoothstep(RUTS.lifeS, RUTS.lifeS / 2, ruts.timeS - madeS);
      this.batch
        .put(top.x, top.y, top.z, strength)
        .put(through.x, through.z, narrowing * Math.sin(heading), narrowing * Math.cos(heading));
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
