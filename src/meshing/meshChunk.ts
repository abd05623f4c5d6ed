import { lowestBit } from '../core/bits.ts';
import { CHUNK_COLUMNS, CHUNK_SIZE } from '../voxel/chunk.ts';
import { writeLevelRows } from './levelRows.ts';
import type { MeshJob } from './meshJob.ts';
import { OCCLUSION_BY_NEIGHBOURS } from './occlusion.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, PLACE_SHIFT, QUAD_WORDS } from './quad.ts';
import { AFTER, AT, BEFORE, MAJOR_STRIDE, MINOR_STRIDE, rowIndex, SQUARE_WORDS } from './rows.ts';

const VOXEL_STRIDES = [CHUNK_SIZE, 1, CHUNK_COLUMNS];
const PLACE_SHIFTS = [PLACE_SHIFT.x, PLACE_SHIFT.y, PLACE_SHIFT.z];
const MAX_QUADS = 3 * (CHUNK_SIZE + 1) * CHUNK_COLUMNS;

const levelRows = new Int32Array(SQUARE_WORDS);
const quads = new Uint32Array(MAX_QUADS * QUAD_WORDS);
const lastLook = new Int32Array(CHUNK_COLUMNS);
const lastQuad = new Int32Array(CHUNK_COLUMNS);

export function meshChunk(job: MeshJob): ChunkMesh {
  writeLevelRows(job.columns, levelRows);
  lastLook.fill(0);
  let end = 0;
  const faceCounts = FACES.map(({ axis }, face) => {
    const start = end;
    end = meshFace(job, axis === 1 ? levelRows : job.columns, face, start);
    return (end - start) / QUAD_WORDS;
  });
  return { quads: quads.slice(0, end), faceCounts };
}

function meshFace({ origin, voxels }: MeshJob, rows: Int32Array, face: number, start: number): number {
  const { axis, sign, u: uAxis, v: vAxis } = FACES[face];
  const sliceStride = axis === 0 ? MINOR_STRIDE : MAJOR_STRIDE;
  const vStride = axis === 0 ? MAJOR_STRIDE : MINOR_STRIDE;
  const originPlace = (origin.x << PLACE_SHIFT.x) | (origin.y << PLACE_SHIFT.y) | (origin.z << PLACE_SHIFT.z);
  let end = start;
  for (let slice = 0; slice < CHUNK_SIZE; slice++) {
    for (let v = 0; v < CHUNK_SIZE; v++) {
      const row = rowIndex(0, 0) + slice * sliceStride + v * vStride;
      const front = row + sign * sliceStride;
      let faces = rows[row + AT] & ~rows[front + AT];
      if (faces === 0) continue;
      const uneven =
        (rows[front - vStride + BEFORE] ^ rows[front - vStride + AFTER]) |
        (rows[front + vStride + BEFORE] ^ rows[front + vStride + AFTER]) |
        rows[front + BEFORE] |
        rows[front + AFTER];
      const even = faces & ~uneven;
      const joinsNext = even & (even >>> 1);
      while (faces !== 0) {
        const u = lowestBit(faces);
        let cell = slice * VOXEL_STRIDES[axis] + v * VOXEL_STRIDES[vAxis] + u * VOXEL_STRIDES[uAxis];
        const voxel = voxels[cell];
        let last = u;
        while ((joinsNext >>> last) & 1) {
          cell += VOXEL_STRIDES[uAxis];
          if (voxels[cell] !== voxel) break;
          last++;
        }
        faces &= -2 << last;
        const half = u >> 4;
        const shift = u - 2 * half;
        const neighbours =
          ((rows[front - vStride + half] >>> shift) & 7) |
          (((rows[front + half] >>> shift) & 7) << 3) |
          (((rows[front + vStride + half] >>> shift) & 7) << 6);
        const look =
          (face << LOOK_SHIFT.face) |
          ((last - u) << LOOK_SHIFT.width) |
          (voxel << LOOK_SHIFT.voxel) |
          (OCCLUSION_BY_NEIGHBOURS[neighbours] << LOOK_SHIFT.occlusion);
        const slot = slice * CHUNK_SIZE + u;
        if (lastLook[slot] === (look | ((v - 1) << LOOK_SHIFT.height))) {
          quads[lastQuad[slot] + 1] += 1 << LOOK_SHIFT.height;
        } else {
          lastQuad[slot] = end;
          quads[end] =
            originPlace | (slice << PLACE_SHIFTS[axis]) | (v << PLACE_SHIFTS[vAxis]) | (u << PLACE_SHIFTS[uAxis]);
          quads[end + 1] = look;
          end += QUAD_WORDS;
        }
        lastLook[slot] = look | (v << LOOK_SHIFT.height);
      }
    }
  }
  return end;
}
