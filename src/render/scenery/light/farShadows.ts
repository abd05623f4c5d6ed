import { CustomBlending, PlaneGeometry, ShaderMaterial, SrcColorFactor, ZeroFactor } from 'three';
import { type Pose, rotate } from '../../../core/pose.ts';
import { addScaled, FORWARD, UP } from '../../../core/vec3.ts';
import { floorHeightM } from '../../../voxel/columns.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import type { SharedShading } from '../sharedShading.ts';
import { ATMOSPHERE_GLSL } from './atmosphere.ts';
import type { MoverShadow } from './moverShadow.ts';
import { SHADOW_LOOKUP_GLSL } from './shadowLookup.ts';

const CAPACITY = 64;

/** `place` is the hull's middle on the ground, and the shadow's strength; `ahead` and `above` are the hull's axes. */
const VERTEX_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${SHADOW_LOOKUP_GLSL}
attribute vec4 place, ahead, above;
varying vec2 vFromMiddle;
varying vec3 vDimming;

void main() {
  float sunlight = terrainSunlight(place.xyz + 1.5 * above.xyz);
  // The half that lies away from the sun is drawn out, as far as the hull's top would throw it.
  vec3 thrown = (above.xyz - toSun / max(0.3, dot(toSun, above.xyz))) * (1.9 * sunlight);
  vec3 offset = 4.1 * position.y * ahead.xyz + 2.6 * position.x * cross(ahead.xyz, above.xyz);
  vec3 point = place.xyz + offset + thrown * step(0.0, dot(offset, thrown));
  float distanceM = distance(point, cameraPosition);
  // Brought toward the eye, so that the steps of the ground don't cut it.
  point = mix(point, cameraPosition, min(0.2, 0.03 + 1.5 / distanceM));
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  vec3 kept = sqrt(0.7 * skyLight / (skyLight + sunLight * (toSun.y * sunlight) + 0.001));
  vDimming = (1.0 - kept) * (place.w * (1.0 - hazeAt(distanceM)));
  vFromMiddle = position.xy;
}`;

const FRAGMENT_SHADER = /* glsl */ `
varying vec2 vFromMiddle;
varying vec3 vDimming;

void main() {
  gl_FragColor = vec4(1.0 - vDimming * (1.0 - smoothstep(0.45, 1.0, length(vFromMiddle * vFromMiddle))), 1.0);
}`;

/** A soft patch of shade under each tank that the movers' shadow map doesn't reach. */
export class FarShadows {
  private readonly batch: InstanceBatch;

  constructor({ uniforms }: SharedShading) {
    const material = new ShaderMaterial({
      uniforms: { ...uniforms },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: ZeroFactor,
      blendDst: SrcColorFactor,
    });
    this.batch = new InstanceBatch(new PlaneGeometry(2, 2), material, ['place', 'ahead', 'above'], CAPACITY);
    // After the terrain, and before the tanks that stand on it.
    this.batch.mesh.renderOrder = -1;
  }

  get object(): InstanceBatch['mesh'] {
    return this.batch.mesh;
  }

  show(hulls: readonly Pose[], world: VoxelWorld, near: MoverShadow): void {
    for (const { position, rotation } of hulls) {
      const strength = 1 - near.shareOf(position);
      if (strength === 0) continue;
      const [ahead, above] = [rotate(rotation, FORWARD), rotate(rotation, UP)];
      this.batch.put(position.x, floorHeightM(world, addScaled(position, UP, 1)), position.z, strength);
      this.batch.put(ahead.x, ahead.y, ahead.z, 0).put(above.x, above.y, above.z, 0);
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
