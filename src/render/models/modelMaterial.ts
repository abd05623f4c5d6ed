import { type IUniform, MeshDepthMaterial, MeshLambertMaterial } from 'three';
import { patchShader } from '../patchShader.ts';
import { SHAPE_SHIFT } from './modelQuads.ts';
import { FINISH_BITS, GAUGE_CELLS } from './paints.ts';
import { ORIGIN } from './workshop.ts';

export const ROW_TEXELS = 2048;
/** Three rows of its matrix; the vectors of its look, which end with its cell's size when seen and in shadow; a spare. */
export const COPY_TEXELS = 8;
/** A word of the list is a quad's place in the store, above this many bits of its copy's number. */
export const COPY_BITS = 12;

const CORNER_GLSL = /* glsl */ `
  uniform highp usampler2D modelQuads;
  uniform highp usampler2D modelList;
  uniform highp sampler2D modelCopies;
  struct Corner { uvec4 quad; uint number; vec2 size; vec2 along; vec3 cell; vec3 outward; mat3x4 toWorld; vec4 state; };

  ivec2 listed(int texel) { return ivec2(texel & ${ROW_TEXELS - 1}, texel >> ${Math.log2(ROW_TEXELS)}); }
  vec4 ofCopy(uvec4 quad, int texel) { return texelFetch(modelCopies, listed(int(quad.w) * ${COPY_TEXELS} + texel), 0); }
  vec3 axisAt(uint shape, int shift) { return vec3(equal(uvec3((shape >> shift) & 3u), uvec3(0u, 1u, 2u))); }

  Corner thisCorner() {
    uvec4 four = texelFetch(modelList, listed(gl_VertexID >> 4), 0);
    uvec2 pair = (gl_VertexID & 8) == 0 ? four.xy : four.zw;
    uint word = (gl_VertexID & 4) == 0 ? pair.x : pair.y;
    uvec4 quad = uvec4(texelFetch(modelQuads, listed(int(word >> ${COPY_BITS})), 0).xyz, word & ${2 ** COPY_BITS - 1}u);
    uint number = (quad.x >> (24 + 2 * (gl_VertexID & 3))) & 3u;
    vec2 size = vec2((quad.yy >> uvec2(${SHAPE_SHIFT.width}, ${SHAPE_SHIFT.height})) & 63u);
    vec2 along = size * vec2(number & 1u, number >> 1);
    vec3 cell = vec3((quad.xxx >> uvec3(0, 8, 16)) & 255u) - vec3(${ORIGIN.join(', ')})
      + along.x * axisAt(quad.y, ${SHAPE_SHIFT.u}) + along.y * axisAt(quad.y, ${SHAPE_SHIFT.v});
    vec3 outward = axisAt(quad.y, ${SHAPE_SHIFT.axis}) * (2.0 * float((quad.y >> ${SHAPE_SHIFT.isPositive}) & 1u) - 1.0);
    return Corner(quad, number, size, along, cell, outward, mat3x4(ofCopy(quad, 0), ofCopy(quad, 1), ofCopy(quad, 2)), ofCopy(quad, 6));
  }`;

const VARYINGS = /* glsl */ `
  varying vec4 vCell;
  varying vec4 vPaint;
  varying vec4 vGlow;
  varying vec4 vToEdges;
  varying vec4 vCondition;
  varying vec4 vPresence;`;

const VERTEX = {
  declarations: /* glsl */ `${VARYINGS}${CORNER_GLSL}
    float hasBit(uint bits, int bit) { return float((bits & uint(bit)) != 0u); }`,
  after: {
    beginnormal_vertex: /* glsl */ `
      Corner modelCorner = thisCorner();
      objectNormal = normalize(vec4(modelCorner.outward, 0.0) * modelCorner.toWorld);`,
    begin_vertex: /* glsl */ `
      transformed = vec4(modelCorner.cell * modelCorner.state.z, 1.0) * modelCorner.toWorld;
      {
        uvec4 quad = modelCorner.quad;
        vec4 livery = ofCopy(quad, 3);
        vec4 presence = ofCopy(quad, 5);
        vCondition = ofCopy(quad, 4);
        uint bits = quad.z >> 24;
        float team = hasBit(bits, ${FINISH_BITS.team});
        float lamp = hasBit(bits, ${FINISH_BITS.lamp});
        vec3 paint = pow(vec3((quad.zzz >> uvec3(16, 8, 0)) & 255u) / 255.0, vec3(2.2));
        vec3 teamLight = livery.rgb / max(max(livery.r, livery.g), max(livery.b, 0.01));
        vec3 enamel = mix(livery.rgb, vec3(dot(livery.rgb, vec3(0.3, 0.4, 0.3))), 0.1);
        paint *= mix(vec3(1.0), mix(enamel, teamLight + 0.05, lamp), team);

        float gauge = float(bits >> ${FINISH_BITS.gaugeShift});
        float energy = modelCorner.state.y;
        float charge = gauge == 0.0 ? 1.0 : gauge == 1.0 ? energy * energy : clamp(energy * ${GAUGE_CELLS}.0 - gauge + 2.0, 0.0, 1.0);
        float lit = lamp * charge * (1.0 - presence.w);
        // Team paint glows a little, and more from afar, so that it can be told at night and in tunnels.
        vGlow.rgb = (lit * (gauge == 0.0 ? 2.2 * paint : 3.4 * paint + 0.2) + (0.08 + 0.11 * smoothstep(15.0, 60.0, distance(cameraPosition, transformed))) * team * (1.0 - lamp) * paint) * (1.0 - vCondition.z);
        vGlow.a = modelCorner.state.z;

        float darkness = float((quad.y >> (${SHAPE_SHIFT.occlusion}u + 2u * modelCorner.number)) & 3u);
        float grazing = 1.0 - abs(dot(normalize(cameraPosition - transformed), objectNormal));
        float gloss = max(hasBit(bits, ${FINISH_BITS.metal}), 0.4 * team);
        paint += gloss * grazing * grazing * (0.02 + 0.3 * paint);
        vPaint = vec4(paint * (1.0 - 0.93 * lamp) / (1.0 + 0.6 * darkness), hasBit(bits, ${FINISH_BITS.camouflage}));
        vCell = vec4(modelCorner.cell - 0.5 * modelCorner.outward, transformed.y - livery.a);
        vToEdges = vec4(modelCorner.along, modelCorner.size - modelCorner.along).xzyw
          + 9.0 * vec4(~(quad.yyyy >> (${SHAPE_SHIFT.edges}u + uvec4(0, 1, 2, 3))) & 1u);
        vPresence = vec4(presence.xyz, modelCorner.state.x);
      }`,
  },
};

const FRAGMENT = {
  declarations: /* glsl */ `${VARYINGS}
    uniform float modelTimeS;
    const vec3 DRIED_MUD = vec3(0.17, 0.13, 0.085);
    const vec3 BARE_STEEL = vec3(0.2, 0.19, 0.18);
    const vec3 EMBER = vec3(2.4, 0.36, 0.03);
    const vec3 SHIELD = vec3(0.45, 0.9, 1.3);

    float cellNoise(vec3 cell) {
      vec3 spread = fract(cell * vec3(0.3713, 0.5437, 0.7129));
      spread += dot(spread, spread.yzx + 27.17);
      return fract((spread.x + spread.y) * spread.z);
    }

    // From 0 to 1, in rounded patches about a metre across: triangle waves that bend each other.
    float patchesAt(vec3 metres) {
      vec3 bend = abs(fract(metres.yzx * vec3(0.61, 0.47, 0.53) + metres.zxy * 0.23) - 0.5);
      return dot(abs(fract(metres * vec3(0.43, 0.57, 0.37) + 1.1 * bend) - 0.5), vec3(0.667));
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
      float blotch = patchesAt((floor(vCell.xyz) + 0.5) * vGlow.a);
      float offAxis = length(vViewPosition.xy) / vViewPosition.z;
      float seeThrough = max(vPresence.y, 0.8 * step(0.001, vPresence.z) * (1.0 - smoothstep(0.5 * vPresence.z, vPresence.z + 0.001, offAxis)));
      // Voxels smaller than a pixel would only sparkle.
      float cellsPerPixel = length(fwidth(vCell.xyz));
      float sharp = 1.0 - smoothstep(0.4, 1.0, cellsPerPixel);
      if (seeThrough > ditherLevel(gl_FragCoord.xy) || vPresence.x > mix(blotch, grain, 0.35)) discard;

      vec3 coat = vPaint.rgb * (1.0 + sharp * 0.12 * (grain - 0.5));
      coat = mix(coat, 0.45 * coat + 0.006, vPaint.a * (0.7 * step(0.57, blotch) + 0.3 * step(0.42, blotch)));
      float toEdge = min(min(vToEdges.x, vToEdges.y), min(vToEdges.z, vToEdges.w));
      coat += (1.0 - smoothstep(0.15, 0.2 + cellsPerPixel, toEdge)) * sharp * (0.45 * coat + 0.03);
      // Damage chips the paint from the edges in, and soot spreads in patches.
      float wear = vPresence.w;
      coat = mix(coat, BARE_STEEL, step(grain, wear * (0.08 + 0.45 * step(toEdge, 1.0)) - 0.01) * (0.3 + 0.6 * sharp));
      float burn = smoothstep(0.0, 0.14, 0.36 * wear + 0.1 - blotch + 0.1 * (grain - 0.5)) * min(1.0, 3.0 * wear);
      coat *= 1.0 - 0.82 * burn;
      coat = mix(coat, DRIED_MUD, 0.5 * smoothstep(0.0, 1.3, 1.05 - vCell.w + 0.5 * (grain - 0.5) * sharp));
      vec3 charcoal = vec3(0.022 + 0.012 * grain) + vec3(0.012, 0.004, 0.0) * blotch + 0.07 * coat;
      diffuseColor.rgb = mix(coat, charcoal, vCondition.z);`,
    emissivemap_fragment: /* glsl */ `
      totalEmissiveRadiance += vGlow.rgb * (1.0 - 0.7 * burn) + vec3(1.5, 1.15, 0.8) * vCondition.x * vCondition.x;
      float sweep = fract(vCell.w * 0.45 - modelTimeS * 1.1);
      sweep *= sweep;
      totalEmissiveRadiance += SHIELD * vCondition.y * (0.02 + 0.4 * sweep * sweep * sweep);
      float heat = smoothstep(0.0, 0.3, grain * (1.2 - blotch) - 0.9 + 0.45 * vCondition.w) * min(1.0, 8.0 * vCondition.w);
      heat *= smoothstep(0.6, 1.5, vCell.w);
      totalEmissiveRadiance += EMBER * heat * (0.4 + 1.2 * abs(fract(modelTimeS * 0.8 + grain * 7.0) - 0.5));`,
  },
};

export function modelMaterials(uniforms: Record<string, IUniform>): {
  lit: MeshLambertMaterial;
  depth: MeshDepthMaterial;
} {
  const placeShadow = /* glsl */ `
    Corner modelCorner = thisCorner();
    transformed = vec4(modelCorner.cell * modelCorner.state.w, 1.0) * modelCorner.toWorld;`;
  return {
    lit: patchShader(new MeshLambertMaterial(), { name: 'model', vertex: VERTEX, fragment: FRAGMENT, uniforms }),
    depth: patchShader(new MeshDepthMaterial(), {
      name: 'modelShadow',
      vertex: { declarations: CORNER_GLSL, after: { begin_vertex: placeShadow } },
      fragment: { declarations: '', after: {} },
      uniforms,
    }),
  };
}
