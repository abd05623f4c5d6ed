import { Color, type IUniform, type Texture, Vector3 } from 'three';
import type { Climate } from '../../../content/climates.ts';
import { TUNNEL_LIGHT } from '../../../content/lights.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { LIGHT_GRID_GLSL } from '../light/lightGrid.ts';

/** What the surface, its rings, the floods and the falls share in their fragment shaders. */
export const WATER_GLSL = /* glsl */ `
${ATMOSPHERE_GLSL}
uniform vec2 perMapM;
${LIGHT_GRID_GLSL}
uniform sampler2D waterMap;
uniform sampler2D reliefMap;
// Linear, as a surface's colour is.
uniform vec3 shallows;
uniform vec3 depths;
// The share of each colour that a metre of water takes.
uniform vec3 lossPerM;
uniform float clarityM;

const vec3 FOAM = vec3(0.92, 0.97, 1.0);
const vec3 CAVE_LIGHT = vec3(${TUNNEL_LIGHT.join(', ')});

float groundHeightM(vec2 place) {
  return textureLod(reliefMap, place * perMapM, 0.0).b * ${255 * VOXEL_M};
}

// 1 in the open, and 0 deep in a tunnel.
float openness(vec3 position) {
  return clamp(1.3 - 0.3 * (groundHeightM(position.xz) - position.y), 0.0, 1.0);
}

// Water that falls: the pattern is drawn out, and runs down. \`churn\` adds foam. The result is linear; a is the foam.
vec4 tumbling(vec3 position, float churn) {
  float across = position.x + 0.83 * position.z;
  float slow = textureLod(cloudNoise, vec2(0.06 * across, 0.012 * position.y + 0.08 * timeS), 0.0).a;
  float fast = textureLod(cloudNoise, vec2(0.17 * across, 0.03 * position.y + 0.3 * timeS), 0.0).a;
  float streaks = 0.5 * (slow + fast);
  float foam = smoothstep(0.56, 0.72, streaks + churn);
  return vec4(mix(mix(depths, 0.55 * shallows, smoothstep(0.3, 0.7, streaks)), FOAM, foam), foam);
}
`;

/** The uniforms that `WATER_GLSL` needs beside the shared ones. */
export function waterUniforms(climate: Climate, waterMap: Texture, relief: Texture): Record<string, IUniform> {
  const kept = new Color(climate.shallows).convertLinearToSRGB().toArray();
  return {
    waterMap: { value: waterMap },
    reliefMap: { value: relief },
    shallows: { value: new Color(climate.shallows) },
    depths: { value: new Color(climate.depths) },
    lossPerM: { value: new Vector3().fromArray(kept.map((share) => (1 - 2 * Math.log(share)) / climate.clarityM)) },
    clarityM: { value: climate.clarityM },
  };
}
