import { highestBit, lowestBit } from '../core/bits.ts';
import type { Bounds } from '../core/box.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { CHUNK_COLUMNS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE } from '../voxel/chunk.ts';
import type { MeshJob } from './meshJob.ts';
import { occlusionAt, unevenlyOccluded } from './occlusion.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, MAX_QUADS, PLACE_SHIFT, QUAD_WORDS } from './quad.ts';
import { AT, LANE_STRIDE, LEVEL, lanesWithFaces, loadRows, rows, UPRIGHT, Z_STRIDE } from './rows.ts';

const quads = new Uint32Array(MAX_QUADS * QUAD_WORDS);
/** For each slice and u, the last run that began there: its look, with its v where the height would be... */
const lastRun = new Int32Array(CHUNK_COLUMNS);
/** ...and where its quad is. */
const lastQuad = new Int32Array(CHUNK_COLUMNS);

/** Along each axis, the first and last plane that a face touches. */
const least = new Int32Array(3);
const most = new Int32Array(3);

interface BoundedMesh extends ChunkMesh {
  /** Tight around the faces, in voxels. */
  readonly bounds: Bounds;
}

export function meshChunk(job: MeshJob): BoundedMesh {
  loadRows(job);
  lastRun.fill(0);
  least.fill(CHUNK_SIZE);
  most.fill(0);
  let end = 0;
  const faceCounts = FACES.map((_, face) => {
    const start = end;
    end = meshFace(job, face, start);
    return (end - start) / QUAD_WORDS;
  });
  return { quads: quads.slice(0, end), faceCounts, bounds: { min: cornerOf(job, least), max: cornerOf(job, most) } };
}

function cornerOf({ origin }: MeshJob, planes: Int32Array): Vec3 {
  return vec3(origin.x + planes[0], origin.y + planes[1], origin.z + planes[2]);
}

/** Takes in the faces of one direction, whose voxels lie at the set bits of `cells` along an axis. */
function widenBounds(face: number, along: number, cells: number): void {
  const { axis, sign } = FACES[face];
  least[along] = Math.min(least[along], lowestBit(cells) + Number(along === axis && sign > 0));
  most[along] = Math.max(most[along], highestBit(cells) + Number(along !== axis || sign > 0));
}

/**
 * Writes the quads of one direction from `start` on, and returns where they end. Each row's faces are cut into runs
 * along u, and a run joins the quad of an equal run in the row before. Neighbouring faces share corners, so equal
 * occlusion means that it is constant along the join, and the merged quad is shaded just as its faces would be.
 */
function meshFace({ origin, chunk: { patternOf, patternVoxels } }: MeshJob, face: number, start: number): number {
  const { axis, sign } = FACES[face];
  const isLevel = axis === 1;
  const slicesAlongZ = axis === 2;
  const firstRow = isLevel ? LEVEL : UPRIGHT;
  const toFront = sign * (slicesAlongZ ? Z_STRIDE : LANE_STRIDE);
  const toNextV = slicesAlongZ ? LANE_STRIDE : Z_STRIDE;
  // Along a level row the column changes with u, and along an upright row the height does.
  const uIsX = isLevel ? CHUNK_MASK : 0;
  const uIsY = isLevel ? 0 : CHUNK_MASK;
  const lanePlaceShift = isLevel ? PLACE_SHIFT.y : PLACE_SHIFT.x;
  const uPlaceShift = isLevel ? PLACE_SHIFT.x : PLACE_SHIFT.y;
  const chunkPlace = (origin.x << PLACE_SHIFT.x) | (origin.y << PLACE_SHIFT.y) | (origin.z << PLACE_SHIFT.z);
  let end = start;
  let usedZ = 0;
  let usedLanes = 0;
  let usedU = 0;
  for (let z = 0; z < CHUNK_SIZE; z++) {
    for (let lanes = lanesWithFaces[z * FACES.length + face]; lanes !== 0; lanes &= lanes - 1) {
      // The masks change nothing, but tell the compiler that the sums below can't overflow.
      const lane = lowestBit(lanes) & CHUNK_MASK;
      const slice = slicesAlongZ ? z : lane;
      const v = slicesAlongZ ? lane : z;
      const rowColumn = (z << CHUNK_SHIFT) | (lane & uIsY);
      const rowY = lane & uIsX;
      const rowPlace = chunkPlace | (z << PLACE_SHIFT.z) | (lane << lanePlaceShift);
      const row = firstRow + z * Z_STRIDE + lane * LANE_STRIDE;
      const front = row + toFront;
      let faces = rows[row + AT] & ~rows[front + AT];
      usedZ |= 1 << z;
      usedLanes |= 1 << lane;
      usedU |= faces;
      const even = faces & ~unevenlyOccluded(front, toNextV);
      const mayJoinNext = even & (even >>> 1);
      do {
        const u = lowestBit(faces) & CHUNK_MASK;
        const voxel = patternVoxels[(patternOf[rowColumn | (u & uIsX)] << CHUNK_SHIFT) | rowY | (u & uIsY)];
        let last = u;
        while (
          (mayJoinNext >> last) & 1 &&
          patternVoxels[(patternOf[rowColumn | ((last + 1) & uIsX)] << CHUNK_SHIFT) | rowY | ((last + 1) & uIsY)] ===
            voxel
        )
          last++;
        faces &= -2 << last;

        const look =
          (face << LOOK_SHIFT.face) |
          ((last - u) << LOOK_SHIFT.width) |
          (voxel << LOOK_SHIFT.voxel) |
          (occlusionAt(front, toNextV, u) << LOOK_SHIFT.occlusion);
        const slot = (slice << CHUNK_SHIFT) | u;
        if (lastRun[slot] === (look | ((v - 1) << LOOK_SHIFT.height))) {
          quads[lastQuad[slot] + 1] += 1 << LOOK_SHIFT.height;
        } else {
          lastQuad[slot] = end;
          quads[end] = rowPlace | (u << uPlaceShift);
          quads[end + 1] = look;
          end += QUAD_WORDS;
        }
        lastRun[slot] = look | (v << LOOK_SHIFT.height);
      } while (faces !== 0);
    }
  }
  if (end === start) return end;
  widenBounds(face, 0, isLevel ? usedU : usedLanes);
  widenBounds(face, 1, isLevel ? usedLanes : usedU);
  widenBounds(face, 2, usedZ);
  return end;
}
