import { PlaneGeometry, ShaderMaterial } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import type { SharedShading } from '../sharedShading.ts';
import { CLOUD_SEA_M } from '../sky/skyShading.ts';
import { WATER_GLSL } from './waterShading.ts';

const VARYINGS = /* glsl */ `
varying vec3 vPosition;
// xy: where on the rim it came from; z: 0 at the lip to 1 in the cloud.
varying vec3 vFall;
varying vec3 vOutward;`;

const VERTEX_SHADER = /* glsl */ `${VARYINGS}
uniform float surfaceM;
// The middle of the lip and the way out, each as x and z.
attribute vec4 lip;

void main() {
  float flown = 0.5 - position.y;
  vFall = vec3(lip.xy + vec2(lip.w, -lip.z) * position.x, flown * flown);
  vOutward = vec3(lip.z, 0.0, lip.w);
  vPosition = vec3(vFall.x, mix(surfaceM, ${CLOUD_SEA_M}.0, vFall.z), vFall.y) + vOutward * (5.0 * flown);
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `${WATER_GLSL}${VARYINGS}
void main() {
  float wet = textureLod(waterMap, vFall.xy * perMapM, 0.0).b;
  vec4 water = tumbling(vec3(vFall.x, vPosition.y, vFall.y), 0.07 + 0.2 * vFall.z);
  vec3 light = skyLight + sunLight * (0.25 + 0.5 * max(0.0, dot(vOutward, toSun)));
  float cover = smoothstep(0.4, 0.9, wet + 0.2 * water.a) * smoothstep(1.0, 0.5, vFall.z);
  vec3 colour = mix(toScreen(water.rgb * light), hazeColour, hazeAt(distance(vPosition, cameraPosition)));
  gl_FragColor = vec4(colour, cover * inAir);
}`;

/** Where water reaches the map's rim, it pours down into the cloud. */
export class RimFalls {
  readonly mesh: InstanceBatch['mesh'];
  private readonly batch: InstanceBatch;

  constructor(
    private readonly size: Vec3,
    private readonly patchColumns: number,
    { uniforms }: SharedShading,
  ) {
    const shaders = { vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER };
    const material = new ShaderMaterial({ ...shaders, uniforms, transparent: true, depthWrite: false });
    const capacity = (2 * (size.x + size.z)) / patchColumns;
    this.batch = new InstanceBatch(new PlaneGeometry(patchColumns * VOXEL_M, 1, 1, 5), material, ['lip'], capacity);
    this.mesh = this.batch.mesh;
  }

  show(wetPatches: Iterable<number>): void {
    const { size, batch, patchColumns } = this;
    const patchM = patchColumns * VOXEL_M;
    for (const patch of wetPatches) {
      const [x, z] = [patch % size.x, Math.floor(patch / size.x)];
      const [west, north] = [x * VOXEL_M, z * VOXEL_M];
      if (x === 0) batch.put(west, north + patchM / 2, -1, 0);
      if (z === 0) batch.put(west + patchM / 2, north, 0, -1);
      if (x + patchColumns === size.x) batch.put(west + patchM, north + patchM / 2, 1, 0);
      if (z + patchColumns === size.z) batch.put(west + patchM / 2, north + patchM, 0, 1);
    }
    batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
