/** Where a point lies in each shadow map. */
export const SHADOW_PLACES_GLSL = /* glsl */ `
uniform mat4 olderShadowMatrix;
uniform mat4 newerShadowMatrix;
uniform mat4 moverShadowMatrix;
uniform vec4 olderShadowWarp[2];
uniform vec4 newerShadowWarp[2];

// See ShadowAxis.
vec3 warped(vec3 at, vec4 focus, vec4 rates) {
  return vec3(at.xy * rates.xy + (clamp(at.xy, focus.xy, focus.zw) - focus.xy) * rates.zw, at.z);
}

vec3 inOlderShadow(vec3 position) {
  return warped(mat4x3(olderShadowMatrix) * vec4(position, 1.0), olderShadowWarp[0], olderShadowWarp[1]);
}

vec3 inNewerShadow(vec3 position) {
  return warped(mat4x3(newerShadowMatrix) * vec4(position, 1.0), newerShadowWarp[0], newerShadowWarp[1]);
}

vec3 inMoverShadow(vec3 position) {
  return mat4x3(moverShadowMatrix) * vec4(position, 1.0);
}
`;

/**
 * How much of the sun, 0 to 1, gets past the terrain and past the movers. The samples lie alike for every pixel, so
 * shadows neither crawl nor look grainy. The terrain has two maps, for two moments, of which one fades into the other.
 */
export const SHADOW_LOOKUP_GLSL = /* glsl */ `
uniform highp sampler2DShadow olderShadowMap;
uniform highp sampler2DShadow newerShadowMap;
uniform highp sampler2DShadow moverShadowMap;
${SHADOW_PLACES_GLSL}
uniform float newerShadowShare;
uniform float terrainShadowTexel;
uniform float moverShadowTexel;

#define SHADOW_SAMPLE(map, at, offset) textureLod(map, vec3(at.xy + offset, at.z), 0.0)
#define SHADOW_PAIR(map, at, offset) (SHADOW_SAMPLE(map, at, offset) + SHADOW_SAMPLE(map, at, -offset))

float terrainSunlightAt(vec3 older, vec3 newer) {
#ifdef SOFT_SHADOWS
  vec2 along = vec2(0.5, 0.42) * terrainShadowTexel;
#else
  const vec2 along = vec2(0.0);
#endif
  vec2 lit = vec2(SHADOW_SAMPLE(olderShadowMap, older, along), SHADOW_SAMPLE(newerShadowMap, newer, -along));
#ifdef SOFT_SHADOWS
  // Where both maps are wholly light or wholly dark, no edge is near enough for more samples to matter.
  if (abs(lit.x + lit.y - 1.0) < 0.999) {
    lit = 0.5 * (lit + vec2(SHADOW_SAMPLE(olderShadowMap, older, -along), SHADOW_SAMPLE(newerShadowMap, newer, along)));
  }
#endif
#ifdef SOFTEST_SHADOWS
  vec2 across = 2.0 * vec2(-along.y, along.x);
  vec2 beyond = 2.6 * along;
  lit = 0.34 * lit + 0.165 * vec2(
    SHADOW_PAIR(olderShadowMap, older, across) + SHADOW_PAIR(olderShadowMap, older, beyond),
    SHADOW_PAIR(newerShadowMap, newer, across) + SHADOW_PAIR(newerShadowMap, newer, beyond));
#endif
  return mix(lit.x, lit.y, newerShadowShare);
}

float terrainSunlight(vec3 position) {
  return terrainSunlightAt(inOlderShadow(position), inNewerShadow(position));
}

float moverSunlightAt(vec3 at) {
  vec3 fromMiddle = abs(at - 0.5);
  float inside = min(1.0, 10.0 - 20.0 * max(fromMiddle.x, max(fromMiddle.y, fromMiddle.z)));
  if (inside <= 0.0) return 1.0;
#ifdef SOFTEST_SHADOWS
  vec2 along = vec2(0.85, 0.35) * moverShadowTexel;
  vec2 across = vec2(-along.y, along.x);
  return mix(1.0, 0.25 * (SHADOW_PAIR(moverShadowMap, at, along) + SHADOW_PAIR(moverShadowMap, at, across)), inside);
#else
  return mix(1.0, textureLod(moverShadowMap, at, 0.0), inside);
#endif
}

float moverSunlight(vec3 position) {
  return moverSunlightAt(inMoverShadow(position));
}
`;
