import { type IUniform, MeshLambertMaterial } from 'three';
import { patchShader } from '../patchShader.ts';

/**
 * Each instance gives three vectors:
 *   livery:    the team's colour, and the height in the world of the ground under the tank
 *   condition: hit flash, shield, charring, embers
 *   presence:  how much has crumbled away, how see-through it is, the angle round the crosshair that it leaves clear,
 *              and 1 to put its lamps out
 */
export const INSTANCE_VECTORS = ['livery', 'condition', 'presence'] as const;

const VARYINGS = /* glsl */ `
  varying vec4 vCell;
  varying vec2 vLampAndPaint;
  varying vec4 vCondition;
  varying vec3 vPresence;`;

const VERTEX = {
  declarations: /* glsl */ `${VARYINGS}
    attribute vec3 finish;
    attribute vec4 livery;
    attribute vec4 condition;
    attribute vec4 presence;`,
  after: {
    begin_vertex: /* glsl */ `
      vColor.rgb *= mix(vec3(1.0), livery.rgb, finish.x);
      vCell = vec4(position * finish.z - normal * 0.5, (instanceMatrix * vec4(position, 1.0)).y - livery.a);
      vColor.rgb *= 1.0 - 0.8 * finish.y * presence.w;
      vLampAndPaint = finish.yx * vec2(1.0 - presence.w, 1.0);
      vCondition = condition;
      vPresence = presence.xyz;`,
  },
};

const FRAGMENT = {
  declarations: /* glsl */ `${VARYINGS}
    uniform float timeS;
    const vec3 DRIED_MUD = vec3(0.2, 0.15, 0.095);
    const vec3 EMBER = vec3(2.4, 0.36, 0.03);
    const vec3 SHIELD = vec3(0.45, 0.9, 1.3);

    float cellNoise(vec3 cell) {
      vec3 spread = fract(cell * vec3(0.3713, 0.5437, 0.7129));
      spread += dot(spread, spread.yzx + 27.17);
      return fract((spread.x + spread.y) * spread.z);
    }

    // A 4 x 4 ordered dither, from two nested 2 x 2 ones.
    float ditherLevel(vec2 pixel) {
      vec2 fine = mod(floor(pixel), 2.0);
      vec2 wide = mod(floor(pixel * 0.5), 2.0);
      return (4.0 * mod(2.0 * fine.x + 3.0 * fine.y, 4.0) + mod(2.0 * wide.x + 3.0 * wide.y, 4.0) + 0.5) / 16.0;
    }`,
  after: {
    color_fragment: /* glsl */ `
      float grain = cellNoise(floor(vCell.xyz));
      float blotch = cellNoise(floor(vCell.xyz / 3.0) + 11.0);
      float offAxis = length(vViewPosition.xy) / vViewPosition.z;
      float seeThrough = max(vPresence.y, 0.8 * step(0.001, vPresence.z) * (1.0 - smoothstep(0.5 * vPresence.z, vPresence.z + 0.001, offAxis)));
      if (seeThrough > ditherLevel(gl_FragCoord.xy) || vPresence.x > mix(blotch, grain, 0.35)) discard;

      // Voxels smaller than a pixel would only sparkle.
      float sharp = 1.0 - smoothstep(0.4, 1.0, length(fwidth(vCell.xyz)));
      diffuseColor.rgb *= 1.0 + sharp * (0.2 * (grain - 0.5) + 0.1 * (blotch - 0.5));
      float mud = smoothstep(0.0, 1.5, 1.25 - vCell.w + 0.6 * (grain - 0.5) * sharp);
      diffuseColor.rgb = mix(diffuseColor.rgb, DRIED_MUD, 0.55 * mud);
      vec3 charcoal = vec3(0.022 + 0.012 * grain) + vec3(0.025, 0.009, 0.0) * blotch + 0.07 * diffuseColor.rgb;
      diffuseColor.rgb = mix(diffuseColor.rgb, charcoal, vCondition.z);`,
    emissivemap_fragment: /* glsl */ `
      // Team paint glows a little, so that it can be told in shade and in tunnels.
      totalEmissiveRadiance += diffuseColor.rgb * dot(vLampAndPaint, vec2(1.6, 0.08)) * (1.0 - vCondition.z);
      totalEmissiveRadiance += vec3(1.5, 1.15, 0.8) * vCondition.x * vCondition.x;
      float sweep = pow(fract(vCell.w * 0.45 - timeS * 1.1), 5.0);
      float twinkle = step(0.96, fract(grain * 7.0 + timeS * 0.5));
      totalEmissiveRadiance += SHIELD * vCondition.y * (0.03 + 0.55 * sweep + 0.3 * twinkle * sharp);
      float heat = smoothstep(0.0, 0.3, grain * blotch - 0.9 + 0.4 * vCondition.w) * smoothstep(0.9, 1.8, vCell.w);
      totalEmissiveRadiance += EMBER * heat * vCondition.z * (0.7 + 0.3 * sin(timeS * 5.0 + grain * 40.0));`,
  },
};

export function tankMaterial(timeS: IUniform<number>): MeshLambertMaterial {
  const patch = { name: 'tank', vertex: VERTEX, fragment: FRAGMENT, uniforms: { timeS } };
  return patchShader(new MeshLambertMaterial({ vertexColors: true }), patch);
}
