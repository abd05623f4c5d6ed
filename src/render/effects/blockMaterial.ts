import { MeshLambertMaterial } from 'three';
import { patchShader } from '../patchShader.ts';
import { FIRE_GLSL } from './spriteMaterial.ts';

/**
 *   centre: position, half of a side
 *   turn:   a quaternion
 *   tint:   colour, heat
 *   build:  its length against its width
 */
export const BLOCK_VECTORS = ['centre', 'turn', 'tint', 'build'] as const;

export function blockMaterial(): MeshLambertMaterial {
  return patchShader(new MeshLambertMaterial(), {
    name: 'block',
    vertex: {
      declarations: /* glsl */ `
        attribute vec4 centre, turn, tint, build;
        varying vec4 vTint;
        vec3 turned(vec3 v) {
          return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
        }`,
      after: {
        beginnormal_vertex: 'objectNormal = turned(objectNormal);',
        begin_vertex:
          'transformed = centre.xyz + turned(transformed * vec3(1.0, 1.0, build.x)) * centre.w; vTint = tint;',
      },
    },
    fragment: {
      declarations: `varying vec4 vTint; ${FIRE_GLSL}`,
      after: {
        color_fragment: 'diffuseColor.rgb = vTint.rgb;',
        normal_fragment_maps:
          'totalEmissiveRadiance = fireColour(vTint.a * (0.5 + 0.25 * normal.z + 0.12 * normal.y));',
      },
    },
  });
}
