import { BufferAttribute, BufferGeometry, type Camera, Matrix4, Mesh, ShaderMaterial } from 'three';
import { ATMOSPHERE_GLSL } from './light/atmosphere.ts';
import type { SharedShading } from './sharedShading.ts';

const VERTEX_SHADER = /* glsl */ `
uniform mat4 clipToRay;
varying vec3 vRay;

void main() {
  vRay = (clipToRay * vec4(position.xy, 0.0, 1.0)).xyz;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

const FRAGMENT_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
uniform float stars;
uniform float isUnderwater;
varying vec3 vRay;

const float CLOUD_SEA_M = -6.0;

// r: density, 0 to 1; g: how much this side of the billow faces the sun, -1 to 1.
vec2 billows(vec2 at) {
  vec3 noise = textureLod(cloudNoise, at + timeS * vec2(0.0011, 0.0004), 0.0).rgb - 0.5;
#ifdef RICH_SHADING
  noise += vec3(0.16, 0.3, 0.3) * (textureLod(cloudNoise, at * 4.3 + timeS * 0.002, 0.0).rgb - 0.5);
#endif
  return vec2(noise.r + 0.5, -3.0 * dot(noise.gb, toSun.xz));
}

float starlight(vec3 ray) {
  vec3 at = ray * 110.0;
  vec3 mixed = fract(floor(at) * vec3(0.1373, 0.2719, 0.1931));
  float chance = fract(dot(mixed, mixed.yzx + 7.3) * (mixed.x + mixed.z + 19.7));
  return smoothstep(0.93, 1.0, chance) * smoothstep(0.3, 0.05, length(fract(at) - 0.5));
}

vec3 above(vec3 ray) {
  vec3 sunColour = sunLight / max(sunLight.r, sunLight.b);
  float offSun = 1.0 - dot(ray, toSun);
  float aboveHaze = min(1.0, ray.y * 7.0);
  vec3 colour = clearSky(ray.y);
  if (stars > 0.0) colour += stars * aboveHaze * starlight(ray);
  float glow = (0.3 / (1.0 + 14.0 * offSun) + 0.7 / (1.0 + 420.0 * offSun)) * (1.0 - 0.7 * stars) * aboveHaze;
  colour = mix(colour, 0.45 + 0.62 * sunColour, glow);
  colour = mix(colour, 0.85 + 0.3 * sunColour, clamp(5.0 - 9000.0 * offSun, 0.0, 1.0));

  vec2 cloud = billows(ray.xz / (ray.y + 0.22) * 0.2);
  float lit = clamp(0.85 + 0.4 * cloud.g - 1.6 * (cloud.r - 0.62), 0.0, 1.0);
  vec3 cloudShade = mix(cloudColour, zenithColour, 0.3) * 0.92;
  float cover = smoothstep(0.57, 0.68, cloud.r) * aboveHaze * 0.93;
  return mix(colour, mix(cloudShade, cloudColour, lit) + 0.3 * glow, cover);
}

// The map floats over a sea of cloud.
vec3 below(vec3 ray) {
  float distanceM = (CLOUD_SEA_M - cameraPosition.y) / min(ray.y, -0.001);
  vec2 cloud = billows((cameraPosition.xz + ray.xz * distanceM) * 0.0032);
  float lit = clamp(0.55 + 1.5 * (cloud.r - 0.5) + 0.4 * cloud.g, 0.0, 1.0);
  return mix(mix(mix(hazeColour, zenithColour, 0.3), cloudColour, lit), hazeColour, hazeAt(0.7 * distanceM));
}

void main() {
  vec3 ray = normalize(vRay);
  vec3 colour;
  if (ray.y > 0.0) colour = above(ray);
  else colour = below(ray);
  gl_FragColor = vec4(mix(colour, hazeColour, isUnderwater), 1.0);
}`;

/** One triangle over the whole screen at the greatest depth, drawn after all that is opaque: it shades only the gaps. */
export class Sky {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;

  constructor(shared: SharedShading, stars: number) {
    const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
    const material = new ShaderMaterial({
      defines: shared.defines,
      uniforms: {
        ...shared.uniforms,
        clipToRay: { value: new Matrix4() },
        stars: { value: stars },
        isUnderwater: { value: 0 },
      },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      depthWrite: false,
    });
    this.mesh = new Mesh(new BufferGeometry().setAttribute('position', corners), material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 1000;
  }

  showTo(camera: Camera, isUnderwater: boolean): void {
    const { uniforms } = this.mesh.material;
    uniforms.clipToRay.value.extractRotation(camera.matrixWorld).multiply(camera.projectionMatrixInverse);
    uniforms.isUnderwater.value = Number(isUnderwater);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
