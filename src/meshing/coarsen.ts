import { lowestBit } from '../core/bits.ts';
import type { Vec3 } from '../core/vec3.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE } from '../voxel/chunk.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, PLACE_MASK, PLACE_SHIFT, planeOffsetOf, QUAD_WORDS } from './quad.ts';

const AXES = ['x', 'y', 'z'] as const;
const PLACE_SHIFTS = AXES.map((axis) => PLACE_SHIFT[axis]);
const PLACE_MASKS = AXES.map((axis) => PLACE_MASK[axis]);
const PLANES = CHUNK_SIZE + 1;

/** For each plane and v, the cells along u whose face is yet to be put in a quad; zero between calls. */
const unmerged = new Int32Array(PLANES * CHUNK_SIZE);
const voxels = new Uint8Array(PLANES * CHUNK_SIZE * CHUNK_SIZE);

/**
 * The mesh with every corner moved down to a multiple of 2^`shift` voxels, without occlusion, and merged anew.
 * The finer mesh becomes exactly this one when its corners slide there, so the change need never be seen; and as
 * corners move by their place alone, no gap opens between chunks. A thin wall or deck stays, as a sheet.
 */
export function coarsen(mesh: ChunkMesh, origin: Vec3, shift: number): ChunkMesh {
  const start = AXES.map((axis) => origin[axis]);
  const words: number[] = [];
  let firstQuad = 0;
  const faceCounts = mesh.faceCounts.map((count, face) => {
    const wordsBefore = words.length;
    for (let index = 0; index < count; index++) {
      // Where two faces fall together the foremost is painted last, since this function lists them by plane.
      const word = QUAD_WORDS * (firstQuad + (FACES[face].sign > 0 ? index : count - 1 - index));
      paint(mesh.quads[word], mesh.quads[word + 1], face, start, shift);
    }
    firstQuad += count;
    if (count > 0) merge(face, start, shift, words);
    return (words.length - wordsBefore) / QUAD_WORDS;
  });
  return { quads: new Uint32Array(words), faceCounts };
}

function paint(place: number, look: number, face: number, start: readonly number[], shift: number): void {
  const { axis, u, v } = FACES[face];
  const plane = (((place >>> PLACE_SHIFTS[axis]) & PLACE_MASKS[axis]) + planeOffsetOf(look) - start[axis]) >> shift;
  const firstU = (place >>> PLACE_SHIFTS[u]) & CHUNK_MASK;
  const firstV = (place >>> PLACE_SHIFTS[v]) & CHUNK_MASK;
  const endU = (firstU + ((look >>> LOOK_SHIFT.width) & CHUNK_MASK) + 1) >> shift;
  const endV = (firstV + ((look >>> LOOK_SHIFT.height) & CHUNK_MASK) + 1) >> shift;
  for (let row = plane * CHUNK_SIZE + (firstV >> shift); row < plane * CHUNK_SIZE + endV; row++) {
    for (let cell = firstU >> shift; cell < endU; cell++) {
      unmerged[row] |= 1 << cell;
      voxels[(row << CHUNK_SHIFT) | cell] = look >>> LOOK_SHIFT.voxel;
    }
  }
}

function merge(face: number, start: readonly number[], shift: number, words: number[]): void {
  const { axis, sign, u, v } = FACES[face];
  const cells = CHUNK_SIZE >> shift;
  const placed = (along: number, cell: number, back = 0): number =>
    (start[along] + (cell << shift) - back) << PLACE_SHIFTS[along];
  for (let plane = 0; plane <= cells; plane++) {
    const isAtBack = sign > 0 && plane === 0 && start[axis] === 0;
    for (let firstV = 0, row = plane * CHUNK_SIZE; firstV < cells; firstV++, row++) {
      while (unmerged[row] !== 0) {
        const firstU = lowestBit(unmerged[row]);
        const voxel = voxels[(row << CHUNK_SHIFT) | firstU];
        const width = runOf(voxel, row, firstU, cells - firstU);
        const taken = (-1 >>> (CHUNK_SIZE - width)) << firstU;
        let height = 0;
        while (firstV + height < cells && runOf(voxel, row + height, firstU, width) === width) {
          unmerged[row + height++] &= ~taken;
        }
        words.push(
          placed(axis, plane, Number(sign > 0 && !isAtBack)) | placed(u, firstU) | placed(v, firstV),
          (face << LOOK_SHIFT.face) |
            (((width << shift) - 1) << LOOK_SHIFT.width) |
            (((height << shift) - 1) << LOOK_SHIFT.height) |
            (voxel << LOOK_SHIFT.voxel) |
            (Number(isAtBack) << LOOK_SHIFT.isAtBack),
        );
      }
    }
  }
}

function runOf(voxel: number, row: number, firstU: number, limit: number): number {
  const open = unmerged[row] >>> firstU;
  const first = (row << CHUNK_SHIFT) | firstU;
  let count = 0;
  while (count < limit && (open >>> count) & 1 && voxels[first + count] === voxel) count++;
  return count;
}
