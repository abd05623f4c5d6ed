import { MeshLambertMaterial, type Texture } from 'three';
import { CAPSULE_CORNER, CAPSULE_DISTANCE } from '../capsuleShader.ts';
import { patchShader } from '../patchShader.ts';

const FIRE = /* glsl */ `
  vec3 fireColour(float heat) {
    return vec3(4.2, 2.6, 1.1) * pow(vec3(max(heat, 0.0)), vec3(1.5, 3.0, 6.0));
  }`;

/**
 *   head:  position, radius
 *   tail:  the offset to the far end of a light's tail, and a puff's roll
 *   tint:  colour, opacity
 *   state: 1 for a light, then a puff's heat and how far it has thinned
 */
export const SPRITE_VECTORS = ['head', 'tail', 'tint', 'state'] as const;

const SPRITE_VARYINGS = /* glsl */ `
  varying vec3 vPlace;
  varying vec2 vRoll;
  varying vec4 vTint;
  varying vec3 vState;`;

const SPRITE_VERTEX = {
  declarations: /* glsl */ `${SPRITE_VARYINGS}${CAPSULE_CORNER}
    attribute vec4 head, tail, tint, state;
    // A light is never thinner on the screen than this, so that a far tracer can be followed.
    const float THINNEST_LIGHT = 0.011;`,
  after: {
    project_vertex: /* glsl */ `
      vec3 headSeen = (modelViewMatrix * vec4(head.xyz, 1.0)).xyz;
      vec3 tailSeen = (modelViewMatrix * vec4(head.xyz + tail.xyz, 1.0)).xyz;
      float depth = max(-headSeen.z, 0.5);
      float screenRadius = max(head.w / depth, state.x * THINNEST_LIGHT * min(1.0, 2.0 * head.w));
      mvPosition.xyz = capsuleCorner(headSeen, tailSeen, screenRadius, position.xy, vPlace);
      // Drawn at the depth of its near side, so that the ground cuts less of a straight edge across it.
      gl_Position = flatClipPosition(mvPosition.xyz * max(0.5, 1.0 - 0.7 * head.w / depth));
      vRoll = vec2(cos(tail.w), sin(tail.w));
      vTint = tint;
      vState = state.xyz;`,
  },
};

const SPRITE_FRAGMENT = {
  declarations: /* glsl */ `${SPRITE_VARYINGS}${CAPSULE_DISTANCE}${FIRE}
    uniform sampler2D puff;`,
  after: {
    normal_fragment_maps: /* glsl */ `
      mat2 roll = mat2(vRoll.x, vRoll.y, -vRoll.y, vRoll.x);
      vec3 cloud = texture2D(puff, 0.5 + 0.5 * (roll * vPlace.xy)).rgb;
      if (vState.x > 0.5) {
        float core = max(0.0, 1.0 - capsuleDistance(vPlace));
        float toHead = vPlace.z > 0.0 ? sqrt(smoothstep(-vPlace.z - 1.0, vPlace.z, vPlace.x)) : 1.0;
        diffuseColor = vec4(0.0, 0.0, 0.0, vTint.a * min(1.0, (vPlace.z > 0.0 ? 3.0 : 1.7) * core * core) * toHead);
        totalEmissiveRadiance = vTint.rgb * 1.5 + 2.5 * pow(core * toHead, 5.0);
      } else {
        // Bent toward the sky: a cloud is bright on top from whichever side it is seen.
        vec2 tilt = (2.0 * cloud.rg - 1.0) * roll;
        normal = normalize(vec3(tilt, 0.35) + 0.75 * viewMatrix[1].xyz);
        float edge = 0.62 * vState.z;
        float relief = 0.62 + 0.5 * cloud.b + 0.42 * tilt.y;
        diffuseColor = vec4(vTint.rgb * relief, vTint.a * smoothstep(edge, edge + 0.16 + 0.5 * vState.z, cloud.b));
        // As it cools, the fire draws back into the thickest lumps.
        float heat = vState.y * (0.5 + 0.7 * cloud.b) + (1.0 - vState.y) * (cloud.b - 0.75) * min(1.0, 4.0 * vState.y);
        diffuseColor.rgb *= mix(vec3(1.0), vec3(0.1, 0.25, 0.0), smoothstep(0.0, 0.4, heat));
        totalEmissiveRadiance = fireColour(heat);
      }`,
    // Colour is premultiplied by now, so less alpha turns covering into adding.
    premultiplied_alpha_fragment: 'gl_FragColor.a *= 1.0 - 0.2 * vState.x;',
  },
};

export function spriteMaterial(puff: Texture): MeshLambertMaterial {
  return patchShader(new MeshLambertMaterial({ transparent: true, premultipliedAlpha: true, depthWrite: false }), {
    name: 'sprite',
    vertex: SPRITE_VERTEX,
    fragment: SPRITE_FRAGMENT,
    uniforms: { puff: { value: puff } },
  });
}

/**
 *   centre: position, half of a side
 *   turn:   a quaternion
 *   tint:   colour, heat
 */
export const BLOCK_VECTORS = ['centre', 'turn', 'tint'] as const;

export function blockMaterial(): MeshLambertMaterial {
  return patchShader(new MeshLambertMaterial(), {
    name: 'block',
    vertex: {
      declarations: /* glsl */ `
        attribute vec4 centre, turn, tint;
        varying vec4 vTint;
        vec3 turned(vec3 v) {
          return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
        }`,
      after: {
        beginnormal_vertex: 'objectNormal = turned(objectNormal);',
        begin_vertex: 'transformed = centre.xyz + turned(transformed) * centre.w; vTint = tint;',
      },
    },
    fragment: {
      declarations: `varying vec4 vTint; ${FIRE}`,
      after: {
        color_fragment: 'diffuseColor.rgb = vTint.rgb;',
        normal_fragment_maps:
          'totalEmissiveRadiance = fireColour(vTint.a * (0.5 + 0.25 * normal.z + 0.12 * normal.y));',
      },
    },
  });
}
