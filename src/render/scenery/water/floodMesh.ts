import { DoubleSide, PlaneGeometry, ShaderMaterial } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import type { SharedShading } from '../sharedShading.ts';
import type { FloodFace } from './floodFaces.ts';
import { WATER_GLSL } from './waterShading.ts';

const MAX_FACES = 4096;

const VARYINGS = /* glsl */ `
varying vec3 vPosition;
// The metres to the face's foot and to its head, and its shade.
varying vec3 vFace;`;

const VERTEX_SHADER = /* glsl */ `${VARYINGS}
uniform float surfaceM;
// The middle of the dry voxels and half their height, then the way to the water.
attribute vec4 middle, toWater;

void main() {
  vec3 up = mix(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), toWater.y);
  vPosition = middle.xyz + (toWater.xyz + cross(toWater.xyz, up) * position.x) * ${VOXEL_M / 2} + up * (position.y * middle.w);
  vPosition.y = min(vPosition.y, surfaceM);
  vFace = vec3(middle.w * (1.0 + position.y) + toWater.y, middle.w * (1.0 - position.y) + toWater.y, 1.0 - 0.08 * abs(toWater.x));
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `${WATER_GLSL}${VARYINGS}
void main() {
  vec4 water = tumbling(vPosition, max(0.0, 0.22 - 0.3 * vFace.x) + max(0.0, 0.2 - 0.45 * vFace.y));
  vec3 light = mix(CAVE_LIGHT, skyLight + 0.4 * sunLight, openness(vPosition)) + lampLight(vPosition, vec3(0.0));
  vec3 colour = mix(toScreen(water.rgb * light * vFace.z), hazeColour, hazeAt(distance(vPosition, cameraPosition)));
  gl_FragColor = vec4(colour, gl_FrontFacing ? 0.88 + 0.1 * water.a : 0.2 + 0.4 * water.a);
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
