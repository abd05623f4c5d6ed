import { bitRange, lowestBit } from '../core/bits.ts';
import type { Vec3 } from '../core/vec3.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE } from '../voxel/chunk.ts';
import {
  type ChunkMesh,
  FACES,
  LOOK_SHIFT,
  MAX_QUADS,
  PLACE_MASK,
  PLACE_SHIFT,
  planeOffsetOf,
  QUAD_WORDS,
} from './quad.ts';

const PLACE_SHIFTS = [PLACE_SHIFT.x, PLACE_SHIFT.y, PLACE_SHIFT.z];
const PLACE_MASKS = [PLACE_MASK.x, PLACE_MASK.y, PLACE_MASK.z];
const PLANES = CHUNK_SIZE + 1;

/** For each plane and v, the cells along u whose face is yet to be put in a quad; zero between calls. */
const unmerged = new Int32Array(PLANES * CHUNK_SIZE);
/** For each plane, a bit for each v that has any; zero between calls. */
const paintedRows = new Int32Array(PLANES);
const voxels = new Uint8Array(PLANES * CHUNK_SIZE * CHUNK_SIZE);
const words = new Uint32Array(MAX_QUADS * QUAD_WORDS);

/**
 * The mesh with every corner moved down to a multiple of 2^`shift` voxels, without occlusion, and merged anew.
 * The finer mesh becomes exactly this one when its corners slide there, so the change need never be seen; and as
 * corners move by their place alone, no gap opens between chunks. A thin wall or deck stays, as a sheet.
 */
export function coarsen(mesh: ChunkMesh, origin: Vec3, shift: number): ChunkMesh {
  const start = [origin.x | 0, origin.y | 0, origin.z | 0];
  let firstQuad = 0;
  let end = 0;
  const faceCounts = mesh.faceCounts.map((count, face) => {
    if (count === 0) return 0;
    const endBefore = end;
    paint(mesh.quads, firstQuad, count, face, start[FACES[face].axis], shift);
    end = merge(face, start, shift, end);
    firstQuad += count;
    return (end - endBefore) / QUAD_WORDS;
  });
  return { quads: words.slice(0, end), faceCounts };
}

function paint(
  quads: Uint32Array,
  firstQuad: number,
  count: number,
  face: number,
  firstPlane: number,
  shift: number,
): void {
  const { axis, sign, u, v } = FACES[face];
  const planeShift = PLACE_SHIFTS[axis];
  const planeMask = PLACE_MASKS[axis];
  const uShift = PLACE_SHIFTS[u];
  const vShift = PLACE_SHIFTS[v];
  // Where two faces fall together the foremost is painted last, since `merge` lists them by plane.
  let word = QUAD_WORDS * (sign > 0 ? firstQuad : firstQuad + count - 1);
  for (let left = count; left > 0; left--, word += sign * QUAD_WORDS) {
    const place = quads[word] | 0;
    const look = quads[word + 1] | 0;
    const fineU = (place >> uShift) & CHUNK_MASK;
    const fineV = (place >> vShift) & CHUNK_MASK;
    const firstU = fineU >> shift;
    const firstV = fineV >> shift;
    const endU = (fineU + ((look >> LOOK_SHIFT.width) & CHUNK_MASK) + 1) >> shift;
    const endV = (fineV + ((look >> LOOK_SHIFT.height) & CHUNK_MASK) + 1) >> shift;
    if (firstU === endU || firstV === endV) continue;
    const plane = (((place >> planeShift) & planeMask) + planeOffsetOf(look) - firstPlane) >> shift;
    const cells = bitRange(firstU, endU);
    paintedRows[plane] |= bitRange(firstV, endV);
    for (let row = (plane << CHUNK_SHIFT) + firstV; row < (plane << CHUNK_SHIFT) + endV; row++) {
      unmerged[row] |= cells;
      for (let cell = firstU; cell < endU; cell++) voxels[(row << CHUNK_SHIFT) | cell] = look >> LOOK_SHIFT.voxel;
    }
  }
}

/** Writes the painted faces as quads from `firstWord` on, and returns where they end. */
function merge(face: number, start: readonly number[], shift: number, firstWord: number): number {
  const { axis, sign, u, v } = FACES[face];
  const cells = CHUNK_SIZE >> shift;
  const uShift = PLACE_SHIFTS[u];
  const vShift = PLACE_SHIFTS[v];
  let end = firstWord;
  for (let plane = 0; plane <= cells; plane++) {
    if (paintedRows[plane] === 0) continue;
    const isAtBack = sign > 0 && plane === 0 && start[axis] === 0;
    const along = start[axis] + (plane << shift) - (sign > 0 && !isAtBack ? 1 : 0);
    const planePlace = (along << PLACE_SHIFTS[axis]) | (start[u] << uShift) | (start[v] << vShift);
    const planeLook = (face << LOOK_SHIFT.face) | (isAtBack ? 1 << LOOK_SHIFT.isAtBack : 0);
    for (let rows = paintedRows[plane]; rows !== 0; rows &= rows - 1) {
      const firstV = lowestBit(rows) & CHUNK_MASK;
      const row = (plane << CHUNK_SHIFT) | firstV;
      while (unmerged[row] !== 0) {
        const firstU = lowestBit(unmerged[row]) & CHUNK_MASK;
        const voxel = voxels[(row << CHUNK_SHIFT) | firstU];
        const width = runOf(voxel, row, firstU, cells - firstU);
        const taken = bitRange(firstU, firstU + width);
        let height = 0;
        do unmerged[row + height++] &= ~taken;
        while (
          firstV + height < cells &&
          (unmerged[row + height] & taken) === taken &&
          runOf(voxel, row + height, firstU, width) === width
        );
        words[end++] = planePlace | (firstU << (shift + uShift)) | (firstV << (shift + vShift));
        words[end++] =
          planeLook |
          (((width << shift) - 1) << LOOK_SHIFT.width) |
          (((height << shift) - 1) << LOOK_SHIFT.height) |
          (voxel << LOOK_SHIFT.voxel);
      }
    }
    paintedRows[plane] = 0;
  }
  return end;
}

function runOf(voxel: number, row: number, firstU: number, limit: number): number {
  const open = unmerged[row] >> firstU;
  const first = (row << CHUNK_SHIFT) | firstU;
  let count = 0;
  while (count < limit && (open >> count) & 1 && voxels[first + count] === voxel) count++;
  return count;
}
