import { DoubleSide, PlaneGeometry, ShaderMaterial } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import type { SharedShading } from '../sharedShading.ts';
import type { FloodFace } from './floodFaces.ts';

const MAX_FACES = 4096;

const VARYINGS = /* glsl */ `
varying vec3 vPosition;
// The metres to the face's foot and to its head, and its shade.
varying vec3 vFace;`;

const VERTEX_SHADER = /* glsl */ `${VARYINGS}
// The middle of the dry voxels and half their height, then the way to the water.
attribute vec4 middle, toWater;

void main() {
  vec3 up = mix(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), toWater.y);
  vPosition = middle.xyz + (toWater.xyz + cross(toWater.xyz, up) * position.x) * ${VOXEL_M / 2} + up * (position.y * middle.w);
  vFace = vec3(middle.w * (1.0 + position.y) + toWater.y, middle.w * (1.0 - position.y) + toWater.y, 1.0 - 0.08 * abs(toWater.x));
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `${ATMOSPHERE_GLSL}${VARYINGS}
// In sRGB.
const vec3 DEEP = vec3(0.05, 0.3, 0.42);
const vec3 CLEAR = vec3(0.22, 0.64, 0.68);
const vec3 FOAM = vec3(0.88, 0.96, 0.98);

void main() {
  // It tumbles: the pattern is drawn out, and runs down.
  float across = vPosition.x + 0.83 * vPosition.z;
  vec3 slow = textureLod(cloudNoise, vec2(0.09 * across, 0.035 * vPosition.y + 0.16 * timeS), 0.0).rgb;
  vec3 fast = textureLod(cloudNoise, vec2(0.23 * across, 0.06 * vPosition.y + 0.42 * timeS), 0.0).rgb;
  float churn = 0.5 * (slow.r + fast.r);
  float edges = max(0.0, 0.4 - 0.3 * vFace.x) + max(0.0, 0.26 - 0.45 * vFace.y);
  float foam = smoothstep(0.58, 0.68, churn + edges);
  vec3 colour = mix(mix(DEEP, CLEAR, smoothstep(0.3, 0.65, churn)), FOAM, foam) * vFace.z;
  float haze = hazeAt(distance(vPosition, cameraPosition));
  gl_FragColor = vec4(mix(colour, hazeColour, haze), gl_FrontFacing ? 0.88 + 0.1 * foam : 0.2 + 0.4 * foam);
}`;

/** The front of a flood: tumbling water, white at its head and its foot. */
export class FloodMesh {
  private readonly batch: InstanceBatch;
  readonly mesh: InstanceBatch['mesh'];

  constructor(shared: SharedShading) {
    const material = new ShaderMaterial({
      uniforms: shared.uniforms,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.batch = new InstanceBatch(new PlaneGeometry(2, 2), material, ['middle', 'toWater'], MAX_FACES);
    this.mesh = this.batch.mesh;
    // It writes depth, so that it hides the surface behind it, which is drawn next.
    this.mesh.renderOrder = -2;
  }

  show(faces: readonly FloodFace[]): void {
    for (const { x, z, bottom, top, toWater } of faces) {
      this.batch
        .put((x + 0.5) * VOXEL_M, ((bottom + top) / 2) * VOXEL_M, (z + 0.5) * VOXEL_M, ((top - bottom) / 2) * VOXEL_M)
        .put(toWater.x, toWater.y, toWater.z, 0);
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
