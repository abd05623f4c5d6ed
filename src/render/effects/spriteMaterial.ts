import { DoubleSide, type IUniform, ShaderMaterial, type Texture } from 'three';
import { CAPSULE_CORNER, CAPSULE_DISTANCE } from '../capsuleShader.ts';
import { ATMOSPHERE_GLSL } from '../scenery/light/atmosphere.ts';
import { LIGHTING_GLSL } from '../scenery/light/lighting.ts';
import { TONE_GLSL } from '../scenery/light/toneCurve.ts';
import type { SharedShading } from '../scenery/sharedShading.ts';

export const FIRE_GLSL = /* glsl */ `
  vec3 fireColour(float heat) {
    heat = max(heat, 0.0);
    float cubed = heat * heat * heat;
    return vec3(4.6 * heat * heat, 2.0 * cubed, 0.8 * cubed * cubed);
  }`;

/** How much a light hides of what is behind it. By day it has to, or it would have no colour against the sky. */
export const LIGHT_COVER_GLSL = 'mix(0.9, 0.55, night)';

/**
 *   head:  position, radius
 *   tail:  the offset to the far end of a light's tail, and a puff's roll
 *   tint:  colour, opacity
 *   state: the kind, then a puff's heat and how far it has thinned
 */
export const SPRITE_VECTORS = ['head', 'tail', 'tint', 'state'] as const;
export const SPRITE_KINDS = { puff: 0, bubble: 1, glow: 2, spark: 3, ray: 4 } as const;

/** `vExtra` is a puff's roll and the way to the sun in its texture; for a light, x is its cover. */
const VARYINGS = /* glsl */ `
  varying vec3 vPlace;
  flat varying vec4 vExtra;
  varying vec4 vTint;
  flat varying vec3 vState;
  flat varying vec4 vHaze;`;

// Clouds are lit at their corners: they lie many deep, and a lookup for each pixel of each would cost whole frames.
const VERTEX = /* glsl */ `${ATMOSPHERE_GLSL}${LIGHTING_GLSL}${VARYINGS}${CAPSULE_CORNER}
  attribute vec4 head, tail, tint, state;
  // A light is never thinner on the screen than this, so that a far tracer can be followed.
  const float THINNEST_LIGHT = 0.011;
  void main() {
    bool isLight = state.x > 1.5;
    vec3 headSeen = (viewMatrix * vec4(head.xyz, 1.0)).xyz;
    vec3 tailSeen = (viewMatrix * vec4(head.xyz + tail.xyz, 1.0)).xyz;
    float depth = max(-headSeen.z, 0.5);
    // A ray is as wide on the screen at both ends, and must not hide the target that it points at.
    if (state.x > 3.5) depth = sqrt(depth * max(-tailSeen.z, 0.5));
    float screenRadius = max(head.w / depth, isLight ? THINNEST_LIGHT * min(1.0, 2.0 * head.w) : 1e-6);
    // A ray that ends at the camera must not fill the screen.
    if (state.x > 3.5) screenRadius = min(screenRadius, 0.022);
    vec3 seen = capsuleCorner(headSeen, tailSeen, screenRadius, position.xy, vPlace);
    // Drawn at the depth of its near side, so that the ground cuts less of a straight edge across it.
    gl_Position = flatClipPosition(seen * max(0.5, 1.0 - 0.7 * head.w / depth));
    vTint = tint;
    vState = state.xyz;
    vHaze = vec4(hazeToward(normalize(head.xyz - cameraPosition)), hazeAt(length(headSeen)));
    if (isLight) {
      vExtra = vec4(${LIGHT_COVER_GLSL});
      vTint.a *= 1.0 - 0.7 * vHaze.a;
      return;
    }
    vec2 roll = vec2(cos(tail.w), sin(tail.w));
    vec2 toKey = 0.6 * (mat3(viewMatrix) * keyDirection).xy + 0.5 * viewMatrix[1].xy;
    vExtra = vec4(roll, mat2(roll.x, roll.y, -roll.y, roll.x) * toKey);
    vec3 lit = head.xyz + head.w * (vec3(0.45 * position.xy, 0.0) * mat3(viewMatrix) + vec3(0.0, 0.5, 0.0));
    vec3 light = lightOn(lit, 0.35 * (keyDirection + vec3(0.0, 1.0, 0.0)));
    vTint.rgb *= light / (1.0 + 0.12 * max(light.r, light.b));
  }`;

const FRAGMENT = /* glsl */ `${TONE_GLSL}${VARYINGS}${CAPSULE_DISTANCE}${FIRE_GLSL}
  uniform sampler2D puff;
  void main() {
    vec3 cloud = texture2D(puff, 0.5 + 0.5 * (mat2(vExtra.x, vExtra.y, -vExtra.y, vExtra.x) * vPlace.xy)).rgb;
    vec3 colour;
    float opacity;
    float cover = 1.0;
    float haze = vHaze.a;
    if (vState.x > 1.5) {
      float core = max(0.0, 1.0 - capsuleDistance(vPlace));
      float toHead = vState.x == 3.0 ? sqrt(smoothstep(-vPlace.z - 1.0, vPlace.z, vPlace.x)) : 1.0;
      opacity = min(1.0, (vState.x > 2.5 ? 3.0 : 1.7) * core * core) * toHead;
      float hot = core * core * toHead;
      // The tone curve bleaches what is bright, so the fringe takes a deeper shade of the colour.
      colour = vTint.rgb * mix(1.1 * vTint.rgb, vec3(2.6), hot) + 2.0 * hot * hot * hot * hot;
      cover = vExtra.x;
      haze = 0.0;
    } else if (vState.x > 0.5) {
      float rim = dot(vPlace.xy, vPlace.xy);
      opacity = (0.15 + rim * rim) * smoothstep(1.0, 0.8, rim);
      colour = vTint.rgb * 1.5;
    } else {
      float edge = 0.62 * vState.z;
      opacity = smoothstep(edge, edge + 0.55 - 0.35 * vState.y + 0.4 * vState.z, cloud.b);
      // As it cools, the fire draws back into the thickest lumps.
      float heat = vState.y * (0.5 + 0.7 * cloud.b) + (1.0 - vState.y) * (cloud.b - 0.75) * min(1.0, 4.0 * vState.y);
      float relief = 0.66 + 0.4 * cloud.b + 0.45 * dot(2.0 * cloud.rg - 1.0, vExtra.zw);
      colour = vTint.rgb * relief * (1.0 - smoothstep(0.0, 0.4, heat)) + fireColour(heat);
      cover = 1.0 - 0.12 * vState.y;
    }
    gl_FragColor = vec4(mix(toScreen(colour), vHaze.rgb, haze), cover) * (opacity * vTint.a);
  }`;

/** Colour is premultiplied, so that less alpha turns covering into adding. */
export function blendedMaterial(
  shading: SharedShading,
  vertexShader: string,
  fragmentShader: string,
  uniforms: Record<string, IUniform> = {},
): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { ...shading.uniforms, ...uniforms },
    defines: { ...shading.defines },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: DoubleSide,
  });
}

export function spriteMaterial(shading: SharedShading, puff: Texture): ShaderMaterial {
  return blendedMaterial(shading, VERTEX, FRAGMENT, { puff: { value: puff } });
}
