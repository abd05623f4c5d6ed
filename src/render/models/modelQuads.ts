import { meshChunk } from '../../meshing/meshChunk.ts';
import { meshJobFor } from '../../meshing/meshJob.ts';
import { FACES, LOOK_SHIFT, PLACE_SHIFT, QUAD_WORDS } from '../../meshing/quad.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { finishOfVoxel } from './paints.ts';
import type { Model } from './sculpt.ts';
import { sculpt } from './workshop.ts';

export type Detail = 'fine' | 'coarse';

/**
 * A model's quad is three words:
 *   0: its first corner's x, y and z, a byte each; then its corners in drawing order, two bits each
 *   1: the fields of SHAPE_SHIFT
 *   2: its colour; then a byte of FINISH_BITS
 */
export const MODEL_QUAD_WORDS = 3;
export const SHAPE_SHIFT = { width: 0, height: 6, occlusion: 12, axis: 20, u: 22, v: 24, isPositive: 26, edges: 27 };

/** The side of a voxel at each detail, in the model's own. */
export const CELLS: Record<Detail, number> = { fine: 1, coarse: 2 };

const built: Record<Detail, WeakMap<Model, Uint32Array>> = { fine: new WeakMap(), coarse: new WeakMap() };

/** A model is meshed when it is first wanted, and kept. */
export function quadsOf(model: Model, detail: Detail): Uint32Array {
  let quads = built[detail].get(model);
  if (!quads) {
    quads = meshModel(model, detail);
    built[detail].set(model, quads);
  }
  return quads;
}

function meshModel({ body, details }: Model, detail: Detail): Uint32Array {
  const world = sculpt(detail === 'fine' ? [...body, ...details] : body, CELLS[detail]);
  const words: number[] = [];
  world.chunks.forEach((_, chunk) => {
    const job = meshJobFor(world, chunk);
    if (!job) return;
    const { quads } = meshChunk(job);
    for (let word = 0; word < quads.length; word += QUAD_WORDS)
      words.push(...pack(world, quads[word], quads[word + 1]));
  });
  return Uint32Array.from(words);
}

function pack(world: VoxelWorld, place: number, look: number): number[] {
  const first = [place & 0x7ff, place >>> PLACE_SHIFT.y, (place >>> PLACE_SHIFT.z) & 0x7ff];
  const { axis, sign, u, v } = FACES[look & 7];
  const width = ((look >>> LOOK_SHIFT.width) & 31) + 1;
  const height = ((look >>> LOOK_SHIFT.height) & 31) + 1;
  const occlusion = (look >>> LOOK_SHIFT.occlusion) & 0xff;

  // An outer edge, with nothing beyond it, catches the light and loses its paint first.
  const isOpen = (alongU: number, alongV: number): number => {
    const at = [...first];
    at[u] += alongU;
    at[v] += alongV;
    return Number(!world.isSolid(at[0], at[1], at[2]));
  };
  const edges =
    isOpen(-1, height >> 1) |
    (isOpen(width, height >> 1) << 1) |
    (isOpen(width >> 1, -1) << 2) |
    (isOpen(width >> 1, height) << 3);

  // The diagonal joins the lighter pair of corners, so that one dark corner stays a corner.
  const darkness = (corner: number): number => (occlusion >> (2 * corner)) & 3;
  const ring = darkness(0) + darkness(3) <= darkness(1) + darkness(2) ? [0, 1, 3, 2] : [1, 3, 2, 0];
  const isRightHanded = (u + 1) % 3 === v;
  if (isRightHanded !== sign > 0) [ring[1], ring[3]] = [ring[3], ring[1]];

  if (sign > 0) first[axis]++;
  const { colour, bits = 0 } = finishOfVoxel((look >>> LOOK_SHIFT.voxel) & 0xff);
  return [
    first[0] |
      (first[1] << 8) |
      (first[2] << 16) |
      (ring[0] << 24) |
      (ring[1] << 26) |
      (ring[2] << 28) |
      (ring[3] << 30),
    (width << SHAPE_SHIFT.width) |
      (height << SHAPE_SHIFT.height) |
      (occlusion << SHAPE_SHIFT.occlusion) |
      (axis << SHAPE_SHIFT.axis) |
      (u << SHAPE_SHIFT.u) |
      (v << SHAPE_SHIFT.v) |
      (Number(sign > 0) << SHAPE_SHIFT.isPositive) |
      (edges << SHAPE_SHIFT.edges),
    colour | (bits << 24),
  ];
}
