import { ShaderChunk } from 'three';

/**
 * Leaves dark and middle tones as the palette has them, and rounds off the brightest without ever reaching white:
 * so the picture can be kept in bytes, and the glow can still tell a lamp from snow.
 */
const TOE = 0.86;
const TONE_CURVE = `color * inversesqrt(${TOE} + color * color)`;

ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment.replace(
  'vec3 CustomToneMapping( vec3 color ) { return color; }',
  `vec3 CustomToneMapping( vec3 color ) { return ${TONE_CURVE}; }`,
);

export const TONE_GLSL = /* glsl */ `
// Linear light to the screen. The sRGB curve is fitted with a square root, since pow is dear on a software renderer.
vec3 toScreen(vec3 color) {
  vec3 root = sqrt(${TONE_CURVE});
  return root * (1.13 - 0.13 * root);
}
`;
