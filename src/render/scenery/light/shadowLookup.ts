import type { ShadowDetail } from '../../../content/quality.ts';

/** GLSL for the scenery's fragment shaders: how much of the sun, 0 to 1, gets past the terrain and past the movers. */
export function shadowLookupGlsl(quality: ShadowDetail): string {
  return /* glsl */ `
uniform highp sampler2DShadow terrainShadowMap;
uniform highp sampler2DShadow moverShadowMap;
uniform mat4 terrainShadowMatrix;
uniform mat4 moverShadowMatrix;

float terrainSunlight(vec3 position) {
  vec3 at = (terrainShadowMatrix * vec4(position, 1.0)).xyz;
  return ${meanOfSamples('terrainShadowMap', quality.samples, quality.terrainTexels)};
}

float moverSunlight(vec3 position) {
  vec3 at = (moverShadowMatrix * vec4(position, 1.0)).xyz;
  vec3 fromMiddle = abs(at - 0.5);
  float inside = min(1.0, 10.0 - 20.0 * max(fromMiddle.x, max(fromMiddle.y, fromMiddle.z)));
  if (inside <= 0.0) return 1.0;
  return mix(1.0, ${meanOfSamples('moverShadowMap', quality.samples, quality.moverTexels)}, inside);
}
`;
}

/** Samples on a ring around `at`. The ring is the same for every pixel, so shadows neither crawl nor look grainy. */
function meanOfSamples(map: string, count: number, texels: number): string {
  const radius = (0.55 * Math.sqrt(count - 1)) / texels;
  const samples = Array.from({ length: count }, (_, index) => {
    const angle = 0.4 + (2 * Math.PI * index) / count;
    const offset = [radius * Math.cos(angle), radius * Math.sin(angle), 0].map((part) => part.toFixed(7));
    return `textureLod(${map}, at + vec3(${offset}), 0.0)`;
  });
  return `(${samples.join(' + ')}) * (1.0 / ${count}.0)`;
}
