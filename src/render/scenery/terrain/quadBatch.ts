import { BufferAttribute, InstancedBufferGeometry, Mesh, type ShaderMaterial, Sphere, type WebGLRenderer } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { LOOK_SHIFT, PLACE_MASK, PLACE_SHIFT } from '../../../meshing/quad.ts';
import { PatchedTexture } from '../patchedTexture.ts';
import { LIST_ROW_PAGES, PageList } from './pageList.ts';
import { PAGE_QUADS, POOL_ROW_TEXELS, type QuadPool } from './quadPool.ts';

const LIST_ROW_TEXELS = LIST_ROW_PAGES / 4;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];
/** A longer list is cut into equal instances, so the indices are the same few however much is drawn. */
const MOST_INSTANCE_PAGES = 2048;
const INDICES = Uint16Array.from(
  { length: MOST_INSTANCE_PAGES * PAGE_QUADS * QUAD_INDICES.length },
  (_, at) => 4 * Math.floor(at / QUAD_INDICES.length) + QUAD_INDICES[at % QUAD_INDICES.length],
);

/** For the vertex shader of a batch's material: finds the vertex's quad and corner from its number alone. */
export const QUAD_CORNER_GLSL = /* glsl */ `
uniform highp usampler2D pageList;
uniform highp usampler2D quadPool;
uniform int instanceQuads;

struct QuadCorner {
  vec3 position;
  // The same, in whole voxels.
  uvec3 lattice;
  vec3 normal;
  vec3 halfSize;
  // Away from the quad's middle, in its plane. Zero for padding.
  vec3 outward;
  float occlusion;
  uint voxel;
};

uvec2 fetchQuad(uint drawn) {
  uint slot = drawn / ${PAGE_QUADS}u;
  uvec4 pages = texelFetch(pageList, ivec2((slot >> 2) % ${LIST_ROW_TEXELS}u, slot / ${LIST_ROW_PAGES}u), 0);
  uvec2 pair = (slot & 2u) == 0u ? pages.xy : pages.zw;
  uint texel = ((slot & 1u) == 0u ? pair.x : pair.y) * ${PAGE_QUADS / 2}u + (drawn % ${PAGE_QUADS}u >> 1);
  uvec4 quads = texelFetch(quadPool, ivec2(texel % ${POOL_ROW_TEXELS}u, texel / ${POOL_ROW_TEXELS}u), 0);
  return (drawn & 1u) == 0u ? quads.xy : quads.zw;
}

QuadCorner quadCorner() {
  uvec2 quad = fetchQuad(uint(gl_InstanceID * instanceQuads + (gl_VertexID >> 2)));
  uint face = quad.y >> ${LOOK_SHIFT.face} & 7u;
  uvec4 occlusion = uvec4(quad.y >> ${LOOK_SHIFT.occlusion}) >> uvec4(0, 2, 4, 6) & 3u;

  // Starting one corner on turns the diagonal, which is kept off a lone dark corner.
  uint turn = uint(gl_VertexID) + uint(occlusion.x + occlusion.w > occlusion.y + occlusion.z);
  // u × v points along +x, -y and -z, so faces 1, 2 and 4 go round the other way.
  turn = ((22u >> face & 1u) == 1u ? 4u - (turn & 3u) : turn) & 3u;
  uint corner = turn ^ turn >> 1;
  vec2 uv = vec2(corner & 1u, corner >> 1);

  vec3 axis = vec3(equal(uvec3(face >> 1), uvec3(0, 1, 2)));
  vec3 u = vec3(axis.y, 1.0 - axis.y, 0.0);
  vec3 v = vec3(axis.z, 0.0, 1.0 - axis.z);
  float isFront = float(~face & 1u);
  uvec3 cell = uvec3(quad.x) >> uvec3(${PLACE_SHIFT.x}, ${PLACE_SHIFT.y}, ${PLACE_SHIFT.z});
  cell &= uvec3(${PLACE_MASK.x}, ${PLACE_MASK.y}, ${PLACE_MASK.z});
  float planeOffset = float(~(face | quad.y >> ${LOOK_SHIFT.isAtBack}) & 1u);
  vec2 size = vec2((uvec2(quad.y) >> uvec2(${LOOK_SHIFT.width}, ${LOOK_SHIFT.height}) & 31u) + 1u);

  QuadCorner result;
  result.voxel = quad.y >> ${LOOK_SHIFT.voxel} & 255u;
  float isReal = float(result.voxel != 0u);
  result.halfSize = (u * size.x + v * size.y) * ${VOXEL_M / 2};
  cell += uvec3(ivec3(axis * planeOffset + u * (uv.x * size.x) + v * (uv.y * size.y)));
  result.lattice = cell * uint(isReal);
  result.position = vec3(ivec3(result.lattice)) * ${VOXEL_M};
  result.normal = axis * (2.0 * isFront - 1.0);
  result.outward = (u * (uv.x - 0.5) + v * (uv.y - 0.5)) * (2.0 * isReal);
  result.occlusion = float(quad.y >> (${LOOK_SHIFT.occlusion}u + 2u * corner) & 3u) / 3.0;
  return result;
}
`;

/** Draws any list of the pool's pages in one call, with no vertex buffer. */
export class QuadBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  /** What the next `flush` shows. */
  readonly list = new PageList();
  private texels = new PatchedTexture(this.list.pages, LIST_ROW_TEXELS);

  constructor(
    private readonly pool: QuadPool,
    material: ShaderMaterial,
  ) {
    material.uniforms.pageList = { value: null };
    material.uniforms.quadPool = { value: null };
    material.uniforms.instanceQuads = { value: 0 };
    const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(INDICES, 1));
    geometry.boundingSphere = new Sphere();
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.onBeforeRender = this.mesh.onBeforeShadow = (renderer: WebGLRenderer) => {
      this.texels.uploadPatches(renderer);
      pool.storage.uploadPatches(renderer);
    };
    this.flush();
  }

  /** Shows what was listed since the last call. */
  flush(): void {
    const { list, mesh } = this;
    const instances = Math.max(1, Math.ceil(list.count / MOST_INSTANCE_PAGES));
    // A page that is drawn twice changes nothing.
    while (list.count % instances > 0) list.add(list.pages, 0, 1);
    const instanceQuads = (PAGE_QUADS * list.count) / instances;
    if (list.pages !== this.texels.data) this.grow();
    this.texels.forgetPatches();
    this.texels.touchRun(0, Math.ceil(list.count / 4));
    mesh.geometry.instanceCount = instances;
    mesh.geometry.setDrawRange(0, instanceQuads * QUAD_INDICES.length);
    mesh.material.uniforms.instanceQuads.value = instanceQuads;
    mesh.material.uniforms.pageList.value = this.texels.texture;
    mesh.material.uniforms.quadPool.value = this.pool.storage.texture;
    mesh.visible = list.count > 0;
    list.count = 0;
  }

  /** Gives the shader something to draw, until the next flush. */
  rehearse(): void {
    this.list.addAll(Uint32Array.of(0));
    this.flush();
  }

  dispose(): void {
    this.texels.texture.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private grow(): void {
    this.texels.texture.dispose();
    this.texels = new PatchedTexture(this.list.pages, LIST_ROW_TEXELS);
  }
}
