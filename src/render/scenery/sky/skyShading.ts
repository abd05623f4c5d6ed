import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';

/** The height of the sea of cloud out of which the map rises. */
export const CLOUD_SEA_M = -6;

/** What the sky, the clouds and the far peaks share. */
export const SKY_GLSL = /* glsl */ `
${ATMOSPHERE_GLSL}
// x: height, 0 to 1; yz: its slope.
vec3 billows(vec2 at) {
  vec3 noise = textureLod(cloudNoise, at, 0.0).rgb - 0.5;
#ifdef RICH_SHADING
  noise += vec3(0.13, 0.2, 0.2) * (textureLod(cloudNoise, at * 3.7 + timeS * 0.0025, 0.0).rgb - 0.5);
#endif
  return vec3(noise.r + 0.5, noise.gb);
}

// 1 at the foot of a slope, and 0 where the wisps end, about \`heightM\` above it.
float mistAt(vec3 position, float footM, float heightM) {
  vec2 at = (position.xz + 2.0 * position.y) * (0.07 / heightM) + timeS * 0.002;
  return 1.0 - smoothstep(0.0, heightM * (0.4 + 1.2 * textureLod(cloudNoise, at, 0.0).r), position.y - footM);
}

// \`haze\` is the haze's colour along the ray.
vec3 cloudSea(vec3 ray, vec3 haze) {
  vec3 toSea = ray * ((${CLOUD_SEA_M}.0 - cameraPosition.y) / min(ray.y, -0.001));
  float distanceM = length(toSea);
  vec3 cloud = billows((cameraPosition.xz + toSea.xz) * 0.0015 + timeS * vec2(0.0007, 0.0003));
  // Seen edge on, its pattern would be streaks.
  float contrast = 0.6 + 0.4 * min(1.0, 3.0 * (cameraPosition.y - ${CLOUD_SEA_M}.0) / distanceM);
  float lit = clamp(0.58 + contrast * (1.3 * (cloud.x - 0.5) - 0.9 * dot(cloud.yz, toSun.xz)), 0.0, 1.0);
  vec3 colour = mix(mix(cloudShadeColour, lowSkyColour, 0.45), cloudColour, lit);
  return mix(colour, haze, hazeAt(0.5 * distanceM));
}
`;
