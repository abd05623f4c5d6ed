import { type Camera, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import { CLOUD_RINGS } from '../../../content/horizon.ts';
import type { Graphics } from '../../../content/quality.ts';
import { random, randomBetween, randomStream } from '../../../core/random.ts';
import { distance, type Vec3 } from '../../../core/vec3.ts';
import { InstanceBatch } from '../../instanceBatch.ts';
import type { SharedShading } from '../sharedShading.ts';
import { aroundMap, countAround } from './aroundMap.ts';
import { CLOUD_SEA_M, SKY_GLSL } from './skyShading.ts';

/** They lie so far off that their order holds until the eye has moved this far. */
const RESORT_M = 3;

const COMMON = /* glsl */ `
${SKY_GLSL}
varying vec3 vPosition;
// xy: the place on the puff, -1 to 1; zw: that in the noise.
varying vec4 vAt;
// xy: the way to the light on the screen; z: the height in radii; w: how hazy it is.
varying vec4 vLook;
varying vec3 vHaze;
varying vec3 vBright;
`;

const VERTEX_SHADER = /* glsl */ `
${COMMON}
// Its middle and its radius.
attribute vec4 puff;

void main() {
  vec3 ray = normalize(puff.xyz - cameraPosition);
  vec3 right = normalize(cross(ray, vec3(0.0, 1.0, 0.001)));
  vec3 up = cross(right, ray);
  vPosition = puff.xyz + (1.35 * right * position.x + up * position.y) * puff.w;
  vAt = vec4(position.xy, vec2(0.115, 0.085) * position.xy + 0.37 * puff.xz + timeS * vec2(0.0012, -0.002));
  float above = (vPosition.y - puff.y) / puff.w + 0.2 + 1.2 * ray.y * ray.y;
  vLook = vec4(dot(right, toSun), dot(up, toSun) + 0.5, above, 0.6 * hazeAt(0.5 * distance(puff.xyz, cameraPosition)));
  vHaze = hazeToward(ray);
  vBright = mix(cloudColour, 0.85 * glowColour + 0.2, glowToward(ray));
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `
${COMMON}
uniform vec2 perMapM;

void main() {
  vec3 noise = textureLod(cloudNoise, vAt.zw, 0.0).rgb - 0.5;
  float body = 0.76 + 0.55 * noise.r - length(vAt.xy);
  // It thins out toward the map, so that it neither cuts the cliff with a line nor drifts over the battle.
  vec2 beyondM = (abs(vPosition.xz * perMapM - 0.5) - 0.5) / perMapM;
  float cover = smoothstep(0.0, 0.14, body) * smoothstep(0.0, 0.45, vLook.z) * smoothstep(0.0, 5.0, max(beyondM.x, beyondM.y));
  float lit = clamp(0.55 + dot(0.55 * vAt.xy - 0.75 * noise.gb, vLook.xy) + 0.5 * noise.r, 0.0, 1.0);
  gl_FragColor = vec4(mix(mix(cloudShadeColour, vBright, lit), vHaze, vLook.w), cover * inAir);
}`;

/** Heaps of cloud round the map, each a square that faces the eye. An open sea has only those on the horizon. */
export class CloudBanks {
  readonly object: InstanceBatch['mesh'];
  private isShown = true;
  private readonly sortedFrom = new Vector3(Infinity, 0, 0);
  private readonly batch: InstanceBatch;
  private readonly puffs: (Vec3 & { radiusM: number; awayM: number })[];

  constructor(sizeM: Vec3, { uniforms }: SharedShading, seaM: number | null) {
    const chance = randomStream(0, 'cloud banks');
    this.puffs = CLOUD_RINGS.slice(seaM === null ? 0 : -1).flatMap((ring) =>
      Array.from({ length: countAround(sizeM, ring) }, (_, index) => {
        const turns = (index + random(chance)) / countAround(sizeM, ring);
        const radiusM = randomBetween(chance, ...ring.radiusM);
        const place = aroundMap(sizeM, turns, randomBetween(chance, ...ring.distanceM));
        return { ...place, y: (seaM ?? CLOUD_SEA_M) + 0.25 * radiusM, radiusM, awayM: 0 };
      }),
    );
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      depthWrite: false,
    });
    this.batch = new InstanceBatch(new PlaneGeometry(2, 2), material, ['puff'], this.puffs.length);
    this.object = this.batch.mesh;
    // Before the water, which mirrors them.
    this.object.renderOrder = -10;
  }

  /** They lie over one another, which the plain setting can't afford. */
  configure(detail: Graphics['water']): void {
    this.object.visible = this.isShown = detail !== 'plain';
  }

  update({ position }: Camera): void {
    if (!this.isShown || position.distanceTo(this.sortedFrom) < RESORT_M) return;
    this.sortedFrom.copy(position);
    for (const puff of this.puffs) puff.awayM = distance(puff, position);
    this.puffs.sort((a, b) => b.awayM - a.awayM);
    for (const { x, y, z, radiusM } of this.puffs) this.batch.put(x, y, z, radiusM);
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
  }
}
