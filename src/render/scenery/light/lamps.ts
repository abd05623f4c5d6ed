import { Vector3, Vector4 } from 'three';
import { type Pose, rotate, toWorld } from '../../../core/pose.ts';
import { FORWARD, type Vec3, vec3 } from '../../../core/vec3.ts';

/** In hull space. It is further back than the lamps on the model, so that the face being drilled is evenly lit. */
const HEADLAMP = vec3(0, 2.2, -0.5);
const FLASH_S = 0.35;

/** For the terrain's fragment shader. */
export const LAMPS_GLSL = /* glsl */ `
uniform vec3 lampPosition;
uniform vec3 lampDirection;
uniform vec4 flash;

vec3 headlampLight(vec3 position, vec3 normal) {
  vec3 toLamp = lampPosition - position;
  float squared = dot(toLamp, toLamp);
  toLamp *= inversesqrt(squared);
  float beam = smoothstep(0.3, 0.97, -dot(toLamp, lampDirection));
  float reach = 0.8 / (1.0 + 0.03 * squared) + 1.7 * beam / (1.0 + 0.004 * squared);
  return vec3(1.0, 0.95, 0.85) * (reach * (0.5 + 0.5 * dot(toLamp, normal)));
}

vec3 flashLight(vec3 position, vec3 normal) {
  vec3 toFlash = flash.xyz - position;
  float squared = dot(toFlash, toFlash) + 9.0;
  return vec3(1.0, 0.5, 0.16) * (flash.w / squared * max(0.0, 0.4 + 0.6 * dot(toFlash, normal) * inversesqrt(squared)));
}
`;

/** The two lights on the terrain beside the sky's: the viewer's headlamps, and the latest blast. */
export class Lamps {
  readonly uniforms = {
    lampPosition: { value: new Vector3() },
    lampDirection: { value: new Vector3() },
    flash: { value: new Vector4(0, 0, 0, 0) },
  };
  private peak = 0;
  private ageS = FLASH_S;

  carryOn(hull: Pose): void {
    this.uniforms.lampPosition.value.copy(toWorld(hull, HEADLAMP));
    this.uniforms.lampDirection.value.copy(rotate(hull.rotation, FORWARD));
  }

  /** At `reachM` it is at first about as bright as daylight. A brighter flash that still burns is kept. */
  flash({ x, y, z }: Vec3, reachM: number): void {
    const peak = reachM * reachM;
    if (peak < this.uniforms.flash.value.w) return;
    this.peak = peak;
    this.ageS = 0;
    this.uniforms.flash.value.set(x, y, z, peak);
  }

  advance(dtS: number): void {
    this.ageS += dtS;
    const left = Math.max(0, 1 - this.ageS / FLASH_S);
    this.uniforms.flash.value.w = this.peak * left * left;
  }
}
