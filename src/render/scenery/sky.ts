import { BackSide, Group, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import { ATMOSPHERE_GLSL } from './light/atmosphere.ts';
import type { SharedShading } from './sharedShading.ts';

const CLOUD_SEA_M = -8;

const COMMON = /* glsl */ `
${ATMOSPHERE_GLSL}
varying vec3 vRay;
varying vec3 vClearSky;
varying float vGlow;

// x: density, 0 to 1; y: how much this side of the billow faces the sun, about -1 to 1.
vec2 billows(vec2 at) {
  vec3 noise = textureLod(cloudNoise, at + timeS * vec2(0.0011, 0.0004), 0.0).rgb - 0.5;
#ifdef RICH_SHADING
  noise += vec3(0.13, 0.2, 0.2) * (textureLod(cloudNoise, at * 4.3 + timeS * 0.002, 0.0).rgb - 0.5);
#endif
  return vec2(noise.r + 0.5, -3.0 * dot(noise.gb, toSun.xz));
}
`;

const VERTEX_SHADER = /* glsl */ `
${COMMON}
uniform float stars;

void main() {
  vRay = position;
  vGlow = 0.4 / (1.0 + 9.0 * (1.0 - dot(position, toSun))) * (1.0 - 0.8 * stars) * min(1.0, 8.0 * position.y);
  vClearSky = mix(clearSky(position.y), 0.4 + 0.62 * sunLight / max(sunLight.r, sunLight.b), vGlow);
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position * 100.0, 1.0)).xyww;
}`;

const ABOVE_SHADER = /* glsl */ `
${COMMON}
uniform float stars;

float starlight(vec3 ray) {
  vec3 at = ray * 130.0;
  vec3 mixed = fract(floor(at) * vec3(0.1373, 0.2719, 0.1931));
  float chance = fract(dot(mixed, mixed.yzx + 7.3) * (mixed.x + mixed.z + 19.7));
  return smoothstep(0.9, 1.0, chance) * (1.0 - smoothstep(0.05, 0.32, length(fract(at) - 0.5)));
}

void main() {
  vec3 ray = normalize(vRay);
  float offSun = 1.0 - dot(ray, toSun);
  float aboveHaze = min(0.93, ray.y * 7.0);
  float glare = 0.5 / (1.0 + 500.0 * offSun) + clamp(4.0 - 8000.0 * offSun, 0.0, 1.0);
  vec3 colour = mix(vClearSky, vec3(1.0, 0.98, 0.9), min(1.0, glare));
#ifdef STARS
  colour += stars * aboveHaze * starlight(ray);
#endif
  vec2 cloud = billows(ray.xz * (0.2 / (ray.y + 0.22)));
  float lit = clamp(1.85 + 0.4 * cloud.y - 1.6 * cloud.x, 0.0, 1.0);
  vec3 cloudLight = mix(0.64 * cloudColour + 0.28 * zenithColour, cloudColour, lit) + 0.25 * vGlow;
  gl_FragColor = vec4(mix(colour, cloudLight, smoothstep(0.57, 0.68, cloud.x) * aboveHaze), 1.0);
}`;

const BELOW_SHADER = /* glsl */ `
${COMMON}
uniform vec2 perMapM;

void main() {
  vec3 toSea = vRay * ((${CLOUD_SEA_M}.0 - cameraPosition.y) / min(vRay.y, -0.001));
  vec2 cloud = billows((cameraPosition.xz + toSea.xz) * 0.0028);
  // Two decks with crisp edges, the upper one lit by the sun.
  float lit = 0.4 * smoothstep(0.34, 0.44, cloud.x) + smoothstep(0.5, 0.58, cloud.x) * clamp(0.42 + 0.3 * cloud.y, 0.15, 0.6);
  vec3 colour = mix(mix(hazeColour, zenithColour, 0.34), cloudColour, lit);
  colour = mix(colour, hazeColour, hazeAt(0.55 * length(toSea)));
  // A ray that ends on the map's floor went in where a tree has parted for the camera: it sees dark earth.
  vec2 fromMiddle = abs((cameraPosition.xz - vRay.xz * (cameraPosition.y / min(vRay.y, -0.001))) * perMapM - 0.5);
  gl_FragColor = vec4(max(fromMiddle.x, fromMiddle.y) < 0.499 ? vec3(0.3, 0.23, 0.17) * cloudColour : colour, 1.0);
}`;

/**
 * The sky, and the sea of cloud over which the map floats: two half spheres around the eye, at the greatest depth.
 * They are drawn after all that is opaque, so that only the gaps are shaded.
 */
export class Sky {
  readonly domes = new Group();
  private readonly halves: Mesh<SphereGeometry, ShaderMaterial>[];

  constructor(shared: SharedShading, stars: number) {
    this.halves = [ABOVE_SHADER, BELOW_SHADER].map((fragmentShader, half) => {
      const material = new ShaderMaterial({
        defines: { ...shared.defines, STARS: stars > 0 },
        uniforms: { ...shared.uniforms, stars: { value: stars } },
        vertexShader: VERTEX_SHADER,
        fragmentShader,
        side: BackSide,
        depthWrite: false,
      });
      const rings = half === 0 ? 24 : 2;
      const mesh = new Mesh(
        new SphereGeometry(1, 48, rings, 0, 2 * Math.PI, (half * Math.PI) / 2, Math.PI / 2),
        material,
      );
      mesh.frustumCulled = false;
      mesh.renderOrder = 1000;
      return mesh;
    });
    this.domes.add(...this.halves);
  }

  dispose(): void {
    for (const { geometry, material } of this.halves) {
      geometry.dispose();
      material.dispose();
    }
  }
}
