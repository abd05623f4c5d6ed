import type { ShaderMaterial } from 'three';
import { TONE_GLSL } from '../scenery/light/toneCurve.ts';
import type { SharedShading } from '../scenery/sharedShading.ts';
import { blendedMaterial, LIGHT_COVER_GLSL } from './spriteMaterial.ts';

/**
 *   centre: position, radius
 *   axis:   a ring's axis, and its width; an orb has no width, and its x is 1 if it is meshed like a shield
 *   tint:   colour, opacity
 */
export const WAVE_VECTORS = ['centre', 'axis', 'tint'] as const;
/** A ring's own shape runs from this radius out to 1. */
export const RING_INNER = 0.5;

/** `vBand` is the place across a ring (below 0 for an orb), whether an orb is meshed, and the cover. */
const VARYINGS = /* glsl */ `
  varying vec4 vTint;
  varying vec3 vBand;
  varying vec3 vOut;
  varying vec3 vToEye;`;

const VERTEX = /* glsl */ `${TONE_GLSL}${VARYINGS}
  attribute vec4 centre, axis, tint;
  uniform float night;
  void main() {
    vOut = normalize(position);
    vec3 point = centre.xyz + vOut * centre.w;
    vBand = vec3(-1.0, axis.x, ${LIGHT_COVER_GLSL});
    if (axis.w > 0.0) {
      vBand.x = step(${(1 + RING_INNER) / 2}, length(position));
      vec3 across = normalize(cross(axis.xyz, vec3(0.8, 0.01, 0.6)));
      vec3 outward = across * vOut.x + cross(axis.xyz, across) * vOut.y;
      // Dished, so that it still shows from its own level.
      point = centre.xyz + outward * (centre.w - axis.w * (1.0 - vBand.x)) + axis.xyz * (0.3 * axis.w * vBand.x);
    }
    vToEye = cameraPosition - point;
    vTint = vec4(toScreen(1.6 * tint.rgb * tint.rgb), tint.a);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const FRAGMENT = /* glsl */ `${VARYINGS}
  uniform float timeS;
  void main() {
    float rangeM = length(vToEye);
    float opacity = vBand.x * vBand.x * smoothstep(1.0, 0.8, vBand.x) * 1.6;
    if (vBand.x < -0.5) {
      float rim = 1.0 - abs(dot(normalize(vOut), vToEye)) / rangeM;
      // It fades just short of its outline, which has corners.
      opacity = 0.03 + 1.5 * rim * rim * rim * smoothstep(0.92, 0.72, rim);
      if (vBand.y > 0.5) {
        vec3 cell = abs(fract(vOut * 3.5 + vec3(0.0, 0.3 * timeS, 0.0)) - 0.5);
        opacity += (0.05 + 0.5 * rim) * smoothstep(0.44, 0.5, max(cell.x, max(cell.y, cell.z)));
      }
    }
    gl_FragColor = vec4(vTint.rgb, vBand.z) * (min(1.0, opacity) * vTint.a * smoothstep(1.0, 5.0, rangeM));
  }`;

/** For rings and orbs. */
export function waveMaterial(shading: SharedShading): ShaderMaterial {
  return blendedMaterial(shading, VERTEX, FRAGMENT);
}
