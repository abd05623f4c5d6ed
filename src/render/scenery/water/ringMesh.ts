import { CircleGeometry, ShaderMaterial } from 'three';
import { MAX_RIPPLES } from '../../../content/waterLife.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import type { SharedShading } from '../sharedShading.ts';
import type { Ring } from './ripples.ts';
import { WATER_GLSL } from './waterShading.ts';

const VARYINGS = /* glsl */ `
varying vec3 vPosition;
varying vec2 vAt;
// x: the share of its life that is left; y: its foam; z: its radius.
varying vec3 vRing;`;

const VERTEX_SHADER = /* glsl */ `${VARYINGS}
uniform float surfaceM;
// x and z, then the radius now; the life that is left, then the foam.
attribute vec4 place, state;

void main() {
  vAt = position.xz;
  vRing = vec3(state.xy, place.z);
  vPosition = vec3(place.x, surfaceM, place.y) + position * place.z;
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `${WATER_GLSL}${VARYINGS}
void main() {
  float wet = step(0.2, textureLod(waterMap, vPosition.xz * perMapM, 0.0).r);
  float lace = textureLod(cloudNoise, vPosition.xz * 0.11, 0.0).a - 0.5;
  float inM = (0.95 - length(vAt)) * vRing.z + 0.35 * lace;
  // A train of waves behind the front: a crest catches the sky, and a trough shows the depths.
  float train = sin(inM * 5.5) * step(0.0, inM) * max(0.0, 1.0 - inM / (0.55 * vRing.z + 0.3)) * vRing.x;
  float churn = vRing.y * vRing.x * clamp(0.7 * inM, 0.0, 1.0);
  float white = max(0.5 * train * (0.5 + vRing.y), 0.6 * smoothstep(0.0, 0.16, lace + 0.8 * churn - 0.42) * min(1.0, 5.0 * churn));
  vec3 light = mix(CAVE_LIGHT, skyLight + 0.7 * toSun.y * sunLight, openness(vPosition)) + lampLight(vPosition, vec3(0.0));
  float clearness = wet * (1.0 - hazeAt(distance(vPosition, cameraPosition)));
  gl_FragColor = vec4(toScreen(light * (white > 0.0 ? FOAM : depths)), clearness * (white > 0.0 ? white : -0.45 * train));
}`;

/** Rings and foam, laid over the surface so that only their own pixels pay for them. */
export class RingMesh {
  readonly mesh: InstanceBatch['mesh'];
  private readonly batch: InstanceBatch;

  constructor({ uniforms }: SharedShading) {
    const shaders = { vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER };
    const material = new ShaderMaterial({ ...shaders, uniforms, transparent: true, depthWrite: false });
    const disc = new CircleGeometry(1, 12).rotateX(-Math.PI / 2);
    this.batch = new InstanceBatch(disc, material, ['place', 'state'], MAX_RIPPLES);
    this.mesh = this.batch.mesh;
  }

  show(rings: readonly Ring[]): void {
    for (const { x, z, kind, ageS } of rings) {
      const left = 1 - ageS / kind.lifeS;
      this.batch.put(x, z, kind.radiusM * (1 - 0.75 * left * left), 0).put(left, kind.foam, 0, 0);
    }
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
