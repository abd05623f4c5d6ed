import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';

/** The height of the sea of cloud out of which the map rises. */
export const CLOUD_SEA_M = -6;

/** What the sky, the clouds and the far peaks share. */
export const SKY_GLSL = /* glsl */ `
${ATMOSPHERE_GLSL}
uniform float isOpenSea;

// x: height, 0 to 1; yz: its slope.
vec3 billows(vec2 at) {
  vec3 noise = textureLod(cloudNoise, at, 0.0).rgb - 0.5;
#ifdef RICH_SHADING
  noise += vec3(0.15, 0.3, 0.3) * (textureLod(cloudNoise, at * 3.7 + timeS * 0.0025, 0.0).rgb - 0.5);
#endif
  return vec3(noise.r + 0.5, noise.gb);
}

// \`haze\` is the haze's colour along the ray.
vec3 cloudSea(vec3 ray, vec3 haze) {
  vec3 toSea = ray * ((${CLOUD_SEA_M}.0 - cameraPosition.y) / min(ray.y, -0.001));
  float distanceM = length(toSea);
  vec3 cloud = billows((cameraPosition.xz + toSea.xz) * 0.0019 + timeS * vec2(0.0009, 0.0004));
  float lit = smoothstep(0.12, 0.85, cloud.x - 1.1 * dot(cloud.yz, toSun.xz) + 0.08);
  vec3 colour = mix(mix(cloudShadeColour, lowSkyColour, 0.3), cloudColour, lit);
  return mix(colour, haze, max(isOpenSea, hazeAt(0.45 * distanceM)));
}
`;
