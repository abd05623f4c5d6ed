import {
  BufferAttribute,
  BufferGeometry,
  type Matrix4,
  Mesh,
  type MeshLambertMaterial,
  Sphere,
  Vector3,
  type WebGLRenderer,
} from 'three';
import type { Vec3 } from '../../core/vec3.ts';
import { PatchedTexture } from '../scenery/patchedTexture.ts';
import { lookNumbers, type ModelLook } from './modelLook.ts';
import { COPY_BITS, COPY_TEXELS, modelMaterials, ROW_TEXELS } from './modelMaterial.ts';
import { CELLS, type Detail, MODEL_QUAD_WORDS, quadsOf, SHAPE_SHIFT } from './modelQuads.ts';
import { QuadStore } from './quadStore.ts';
import type { Model } from './sculpt.ts';
import { ORIGIN } from './workshop.ts';

/** The list holds what is seen, then what casts shadows. Together they bound the triangles at 90,000. */
const SEEN_QUADS = 14 * ROW_TEXELS;
const ALL_QUADS = 21 * ROW_TEXELS;
const MAX_COPIES = 2 ** COPY_BITS;

const eyeCell = new Int32Array(3);

/**
 * Draws any number of copies of any models in one draw, and their shadows in another. For each picture it lists the
 * quads that face the eye, each with the number of its copy, and the vertex shader reads quads and copies from textures.
 */
export class ModelPool {
  readonly mesh: Mesh<BufferGeometry, MeshLambertMaterial>;
  private readonly store = new QuadStore();
  private readonly list = new Uint32Array(4 * ROW_TEXELS * Math.ceil(ALL_QUADS / 4 / ROW_TEXELS));
  private readonly copies = new Float32Array(4 * COPY_TEXELS * MAX_COPIES);
  private readonly listTexels = new PatchedTexture(this.list, ROW_TEXELS);
  private readonly copyTexels = new PatchedTexture(this.copies, ROW_TEXELS);
  private readonly uniforms = {
    modelQuads: this.store.uniform,
    modelList: { value: this.listTexels.texture },
    modelCopies: { value: this.copyTexels.texture },
    modelTimeS: { value: 0 },
  };
  private readonly eye = new Vector3();
  private look: ModelLook | null = null;
  private readonly lookNumbers = new Float32Array(lookNumbers({ colour: 0 }));
  private copyCount = 0;
  /** Each list begins with a quad of no size, so that the first draw warms the shaders up. */
  private seenEnd = 1;
  private shadowEnd = SEEN_QUADS + 1;

  constructor() {
    const { lit, depth } = modelMaterials(this.uniforms);
    const geometry = blankQuads();
    const drawSeen = (): void => geometry.setDrawRange(0, 6 * this.seenEnd);
    const upload = (renderer: WebGLRenderer): void => {
      this.listTexels.uploadPatches(renderer);
      this.copyTexels.uploadPatches(renderer);
    };
    drawSeen();
    this.mesh = Object.assign(new Mesh(geometry, lit), {
      frustumCulled: false,
      castShadow: true,
      receiveShadow: true,
      customDepthMaterial: depth,
      onBeforeRender: upload,
      onBeforeShadow: (renderer: WebGLRenderer) => {
        upload(renderer);
        geometry.setDrawRange(6 * SEEN_QUADS, 6 * (this.shadowEnd - SEEN_QUADS));
      },
      onAfterShadow: drawSeen,
    });
  }

  begin(eye: Vec3, timeS: number): void {
    this.eye.copy(eye);
    this.uniforms.modelTimeS.value = timeS;
    this.copyCount = 0;
    this.seenEnd = 1;
    this.shadowEnd = SEEN_QUADS + 1;
  }

  /** `matrix` may scale, but evenly. What no longer fits is dropped. */
  add(model: Model, matrix: Matrix4, look: ModelLook, seen: Detail | null, shadow: Detail | null): void {
    if (this.copyCount === MAX_COPIES) return;
    if (seen) this.listSeen(model, matrix, seen);
    if (shadow) this.listShadow(quadsOf(model, shadow));
    if (look !== this.look) this.lookNumbers.set(lookNumbers(look));
    this.look = look;
    let at = 4 * COPY_TEXELS * this.copyCount++;
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 4; column++) this.copies[at++] = matrix.elements[4 * column + row];
    }
    this.copies.set(this.lookNumbers, at);
    at += this.lookNumbers.length;
    this.copies[at++] = model.voxelM * CELLS[seen ?? 'fine'];
    this.copies[at] = model.voxelM * CELLS[shadow ?? 'fine'];
  }

  end(): void {
    const { listTexels, copyTexels } = this;
    listTexels.forgetPatches();
    listTexels.touchRun(0, Math.ceil(this.seenEnd / 4));
    listTexels.touchRun(SEEN_QUADS / 4, Math.ceil(this.shadowEnd / 4));
    copyTexels.forgetPatches();
    copyTexels.touchRun(0, COPY_TEXELS * Math.max(1, this.copyCount));
    this.mesh.geometry.setDrawRange(0, 6 * this.seenEnd);
  }

  dispose(): void {
    const { geometry, material, customDepthMaterial } = this.mesh;
    const { modelList, modelCopies } = this.uniforms;
    for (const held of [geometry, material, customDepthMaterial, this.store, modelList.value, modelCopies.value])
      held?.dispose();
  }

  /** A quad faces the eye if the eye is on the outer side of its plane: one comparison, in the model's own cells. */
  private listSeen(model: Model, matrix: Matrix4, detail: Detail): void {
    const words = quadsOf(model, detail);
    const { eye, list } = this;
    const m = matrix.elements;
    // The matrix turns and scales evenly, so its columns, over their squared length, are its inverse's rows.
    const perCell = 1 / ((m[0] * m[0] + m[1] * m[1] + m[2] * m[2]) * model.voxelM * CELLS[detail]);
    for (let axis = 0; axis < 3; axis++) {
      const along =
        m[4 * axis] * (eye.x - m[12]) + m[4 * axis + 1] * (eye.y - m[13]) + m[4 * axis + 2] * (eye.z - m[14]);
      eyeCell[axis] = Math.ceil(ORIGIN[axis] + along * perCell);
    }
    let end = this.seenEnd;
    let word = this.firstWordOf(words);
    for (let at = 0; at < words.length && end < SEEN_QUADS; at += MODEL_QUAD_WORDS, word += MAX_COPIES) {
      const axis = (words[at + 1] >>> SHAPE_SHIFT.axis) & 3;
      const isBeyond = (((words[at] >>> (8 * axis)) & 0xff) - eyeCell[axis]) >>> 31;
      // Written either way and kept if it faces the eye, since a branch here would be guessed wrong half the time.
      list[end] = word;
      end += ~(isBeyond ^ (words[at + 1] >>> SHAPE_SHIFT.isPositive)) & 1;
    }
    this.seenEnd = end;
  }

  private listShadow(words: Uint32Array): void {
    const { list } = this;
    const end = Math.min(ALL_QUADS, this.shadowEnd + words.length / MODEL_QUAD_WORDS);
    for (let at = this.shadowEnd, word = this.firstWordOf(words); at < end; at++, word += MAX_COPIES) list[at] = word;
    this.shadowEnd = end;
  }

  private firstWordOf(words: Uint32Array): number {
    return (this.store.placeOf(words) << COPY_BITS) | this.copyCount;
  }
}

/** The shader needs only each vertex's number, but three shades a geometry without normals flat. */
function blankQuads(): BufferGeometry {
  const indices = new Uint32Array(6 * ALL_QUADS);
  const corners = [0, 1, 2, 0, 2, 3];
  for (let at = 0; at < indices.length; at++) indices[at] = 4 * Math.floor(at / 6) + corners[at % 6];
  const blank = new BufferAttribute(new Int8Array(16 * ALL_QUADS), 4, true);
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.boundingSphere = new Sphere();
  return geometry.setAttribute('position', blank).setAttribute('normal', blank);
}
