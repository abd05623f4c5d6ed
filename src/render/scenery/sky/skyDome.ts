import { BackSide, Group, ShaderMaterial, SphereGeometry } from 'three';
import type { SharedShading } from '../sharedShading.ts';
import { Variants } from '../variants.ts';
import { SKY_GLSL } from './skyShading.ts';

const COMMON = /* glsl */ `
${SKY_GLSL}
varying vec3 vRay;
varying vec3 vClearSky;
varying float vGlow;
`;

const VERTEX_SHADER = /* glsl */ `
${COMMON}
void main() {
  vRay = position;
  vGlow = glowToward(position);
  vClearSky = clearSky(position);
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position * 100.0, 1.0)).xyww;
}`;

const ABOVE_SHADER = /* glsl */ `
${COMMON}
uniform vec3 toSunDisc;
uniform vec3 toMoonDisc;
uniform mat3 starTurn;
uniform float twinkle;
uniform float aurora;

const float MOON_RADIUS = 0.045;

vec3 starlight(vec3 ray) {
  vec3 fixedRay = starTurn * ray;
  vec3 at = fixedRay * 150.0;
  vec3 mixed = fract(floor(at) * vec3(0.1373, 0.2719, 0.1931));
  float chance = fract(dot(mixed, mixed.yzx + 7.3) * (mixed.x + mixed.z + 19.7));
  float galaxy = 1.0 / (1.0 + 45.0 * fixedRay.x * fixedRay.x);
  float dust = textureLod(cloudNoise, fixedRay.yz * (0.7 + 0.7 * fixedRay.x), 0.0).r;
  float size = max(0.0, chance - 0.92 + 0.1 * galaxy) / (0.08 + 0.1 * galaxy);
  float flicker = 1.0 - twinkle * abs(fract(0.4 * timeS + 97.0 * chance) - 0.5);
  float star = size * size * flicker * (1.0 - smoothstep(0.1, 0.42, length(fract(at) - 0.5)));
  vec3 tint = mix(vec3(0.75, 0.85, 1.1), vec3(1.1, 0.95, 0.8), fract(311.0 * chance));
  return tint * star + vec3(0.2, 0.17, 0.26) * (galaxy * dust * dust * 1.5);
}

// A curtain with a wandering hem: green at its foot, and fading upward through violet.
vec3 northernLights(vec3 ray) {
  vec2 bearing = ray.xz * inversesqrt(dot(ray.xz, ray.xz) + 0.0001);
  float hem = 0.15 + 0.06 * sin(4.0 * bearing.x + 0.11 * timeS) + 0.035 * sin(9.0 * bearing.y - 0.17 * timeS);
  vec4 folds = textureLod(cloudNoise, 0.45 * bearing + 0.004 * timeS, 0.0);
  float up = (ray.y - hem) / (0.12 + 0.3 * folds.a);
  float fading = clamp(1.0 - up, 0.0, 1.0);
  return mix(vec3(0.5, 0.14, 0.7), vec3(0.08, 0.7, 0.4), fading) * (smoothstep(-0.08, 0.1, up) * fading * 1.25 * folds.r);
}

vec3 withMoon(vec3 sky, vec3 ray) {
  vec3 off = (ray - toMoonDisc) / MOON_RADIUS;
  float squared = dot(off, off);
  float isUp = min(1.0, 2.5 * night) * step(0.0, toMoonDisc.y + MOON_RADIUS);
  sky += vec3(0.3, 0.36, 0.48) * (isUp / (1.0 + 0.35 * squared));
  if (squared > 1.0) return sky;
  vec2 face = vec2(off.x * toMoonDisc.z - off.z * toMoonDisc.x, off.y);
  float seas = smoothstep(0.35, 0.6, textureLod(cloudNoise, 0.11 * face + 0.3, 0.0).r);
  vec3 moon = mix(vec3(0.72, 0.78, 0.9), vec3(1.02, 1.02, 0.98), seas);
  return mix(sky, moon, isUp * smoothstep(1.0, 0.88, squared));
}

void main() {
  vec3 ray = normalize(vRay);
  float aboveHaze = min(0.96, ray.y * 9.0) * inAir;
  vec3 colour = vClearSky;
#ifdef NIGHT
  colour = withMoon(colour + night * night * aboveHaze * (starlight(ray) + aurora * northernLights(ray)), ray);
#endif

  float offSun = 1.0 - dot(ray, toSunDisc);
  float disc = clamp(7.0 - 11000.0 * offSun, 0.0, 1.0) * min(1.0, ray.y * 120.0);
  float glare = min(1.0, ray.y * 30.0) * 0.75 / (1.0 + 320.0 * offSun);
  colour = mix(colour, 0.6 * glowColour + vec3(0.5, 0.46, 0.3), glare) + disc * (0.5 * glowColour + 0.15);

  vec3 cloud = billows(ray.xz * (0.2 / (ray.y + 0.3)) + timeS * vec2(0.0022, 0.0009));
  float thickness = cloud.x - cloudFrom;
  // A cloud's upper edge on the screen is its top, and the lower its shaded belly.
  float lit = 0.82 - 2.4 * thickness + dot(cloud.yz, 1.5 * ray.xz - 0.9 * toSun.xz);
  vec3 bright = mix(cloudColour, 0.85 * glowColour + 0.25, vGlow);
  vec3 cloudLight = mix(cloudShadeColour, bright, clamp(lit, 0.0, 1.0)) + 0.4 * glare;
  colour = mix(colour, min(cloudLight, 0.93), smoothstep(0.0, 0.075, thickness) * aboveHaze);
  gl_FragColor = vec4(mix(hazeColour, colour, inAir), 1.0);
}`;

const belowShader = (isOpenSea: boolean): string => /* glsl */ `
${COMMON}
uniform vec2 perMapM;

void main() {
  // A ray that ends on the map's floor went in where a tree has parted for the camera: it sees dark earth.
  vec2 fromMiddle = abs((cameraPosition.xz - vRay.xz * (cameraPosition.y / min(vRay.y, -0.001))) * perMapM - 0.5);
  bool isEarth = max(fromMiddle.x, fromMiddle.y) < 0.499 && inAir > 0.5;
  gl_FragColor = vec4(isEarth ? vec3(0.3, 0.23, 0.17) * cloudColour : ${isOpenSea ? 'vClearSky' : 'cloudSea(vRay, vClearSky)'}, 1.0);
}`;

/**
 * The sky, and the sea of cloud: two half spheres around the eye, at the greatest depth.
 * They are drawn after all that is opaque, so that only the gaps are shaded.
 */
export class SkyDome {
  readonly object = new Group();
  private readonly above: Variants;
  private readonly below: Variants;

  constructor({ defines, uniforms }: SharedShading, isOpenSea: boolean) {
    const half = (rings: number, fromAngle: number) =>
      new SphereGeometry(1, 40, rings, 0, 2 * Math.PI, fromAngle, Math.PI / 2);
    const material = (fragmentShader: string) =>
      new ShaderMaterial({
        defines,
        uniforms,
        vertexShader: VERTEX_SHADER,
        fragmentShader,
        side: BackSide,
        depthWrite: false,
      });
    this.above = new Variants(half(24, 0), [material(ABOVE_SHADER), material(`#define NIGHT\n${ABOVE_SHADER}`)]);
    this.below = new Variants(half(2, Math.PI / 2), [material(belowShader(isOpenSea))]);
    for (const mesh of [...this.above.meshes, ...this.below.meshes]) {
      mesh.renderOrder = 1000;
      this.object.add(mesh);
    }
  }

  update(hasStars: boolean): void {
    this.above.show(Number(hasStars));
  }

  rehearse(): void {
    this.above.show('all');
  }

  dispose(): void {
    this.above.dispose();
    this.below.dispose();
  }
}
