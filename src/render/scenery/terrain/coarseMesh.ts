import { WATER } from '../../../content/palette.ts';
import { highestBit, lowestBit } from '../../../core/bits.ts';
import { scale, type Vec3 } from '../../../core/vec3.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, PLACE_SHIFT, QUAD_WORDS } from '../../../meshing/quad.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, type Chunk, columnIndex } from '../../../voxel/chunk.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';

/** A cell is 2 × 2 × 2 voxels, and its index is z (4 bits) | x (4) | y (4). */
const CELLS = CHUNK_SIZE / 2;
const CELL_SHIFTS = [4, 0, 8];
const EVEN_BITS = 0x5555_5555;
const NO_COLUMNS = new Int32Array(CHUNK_SIZE * CHUNK_SIZE);
const UNDER_THE_WORLD = NO_COLUMNS.map(() => -1);

/** A word for each stack of cells, with bit 2y set where cell y is solid. */
const stacks = new Int32Array(CELLS * CELLS);
/** The voxel of each face that is yet to be put in a quad; zero between calls. */
const unmerged = new Uint8Array(CELLS * CELLS * CELLS);

/**
 * A chunk for the distance: at half the resolution and without occlusion, which leaves about a sixth of the quads.
 * A cell is solid if any of its voxels is, so nothing thin vanishes and no surface moves by more than a voxel.
 * A face on the chunk's border is left out only where real voxels cover all of it, so the mesh closes against
 * neighbours of either detail. It takes no longer than sending the chunk to a worker would, so the page makes it.
 */
export function coarseMeshOf(world: VoxelWorld, chunkIndex: number): ChunkMesh {
  const chunk = world.chunks[chunkIndex];
  const at = world.chunkCoordinates(chunkIndex);
  const underSurface = world.waterLevel - 1 - at.y * CHUNK_SIZE;
  for (let stack = 0; stack < stacks.length; stack++) {
    const column = firstColumnOf(stack);
    const { solid } = chunk;
    const any = solid[column] | solid[column + 1] | solid[column + CHUNK_SIZE] | solid[column + CHUNK_SIZE + 1];
    stacks[stack] = (any | (any >>> 1)) & EVEN_BITS & ~fordCell(chunk, column, any, underSurface);
  }
  const words: number[] = [];
  const faceCounts = FACES.map(({ axis, sign }, face) => {
    const beyond = columnsBeyond(world, at, axis, sign);
    const cells: number[] = [];
    for (let stack = 0; stack < stacks.length; stack++) {
      if (stacks[stack] === 0) continue;
      const covered = axis === 1 ? coveredFromEnd(stack, sign, beyond) : coveredFromSide(stack, axis, sign, beyond);
      for (let open = stacks[stack] & ~covered; open !== 0; open &= open - 1) {
        const y = lowestBit(open);
        const cell = stack * CELLS + y / 2;
        unmerged[cell] = voxelOfCell(chunk, firstColumnOf(stack), y);
        cells.push(cell);
      }
    }
    const start = words.length;
    mergeFaces(cells, face, scale(at, CHUNK_SIZE), words);
    return (words.length - start) / QUAD_WORDS;
  });
  return { quads: new Uint32Array(words), faceCounts };
}

function firstColumnOf(stack: number): number {
  return columnIndex(2 * (stack % CELLS), 2 * (stack >> 4));
}

/** The bit of a cell whose upper half is the water's top layer. It stays empty, or fords would dry out from afar. */
function fordCell({ voxels }: Chunk, column: number, anySolid: number, y: number): number {
  if (y < 0 || y > CHUNK_MASK || y % 2 === 0 || (anySolid >>> y) & 1) return 0;
  return voxels[(column << CHUNK_SHIFT) | y] === WATER ? 1 << (y - 1) : 0;
}

function columnsBeyond(world: VoxelWorld, at: Vec3, axis: number, sign: number): Int32Array {
  const [x, y, z] = [at.x, at.y, at.z].map((chunks, index) => (chunks + (index === axis ? sign : 0)) * CHUNK_SIZE);
  if (y < 0) return UNDER_THE_WORLD;
  return world.contains(x, y, z) ? world.chunks[world.chunkIndexAt(x, y, z)].solid : NO_COLUMNS;
}

function coveredFromEnd(stack: number, sign: number, beyond: Int32Array): number {
  const column = firstColumnOf(stack);
  const all = beyond[column] & beyond[column + 1] & beyond[column + CHUNK_SIZE] & beyond[column + CHUNK_SIZE + 1];
  return sign > 0 ? (stacks[stack] >>> 2) | ((all & 1) << 30) : (stacks[stack] << 2) | (all >>> 31);
}

function coveredFromSide(stack: number, axis: number, sign: number, beyond: Int32Array): number {
  const x = stack % CELLS;
  const z = stack >> 4;
  const next = (axis === 0 ? x : z) + sign;
  if (next >= 0 && next < CELLS) return stacks[stack + sign * (axis === 0 ? 1 : CELLS)];
  const edge = sign > 0 ? 0 : CHUNK_MASK;
  const both =
    axis === 0
      ? beyond[columnIndex(edge, 2 * z)] & beyond[columnIndex(edge, 2 * z + 1)]
      : beyond[columnIndex(2 * x, edge)] & beyond[columnIndex(2 * x + 1, edge)];
  return both & (both >>> 1);
}

/** Prefers a voxel with air over it, so that a hillside stays the colour of its grass. */
function voxelOfCell({ solid, voxels }: Chunk, firstColumn: number, y: number): number {
  let voxel = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = firstColumn + (corner & 1) + (corner >> 1) * CHUNK_SIZE;
    const pair = (solid[column] >>> y) & 3;
    if (pair === 0) continue;
    const top = y + highestBit(pair);
    voxel = voxels[(column << CHUNK_SHIFT) | top];
    if ((solid[column] & (2 << top)) === 0 && top < CHUNK_MASK) break;
  }
  return voxel;
}

/** `cells` is in rising order, so each quad is met at its first corner. */
function mergeFaces(cells: readonly number[], face: number, origin: Vec3, words: number[]): void {
  const uShift = CELL_SHIFTS[FACES[face].u];
  const vShift = CELL_SHIFTS[FACES[face].v];
  for (const cell of cells) {
    const voxel = unmerged[cell];
    if (voxel === 0) continue;
    const width = runOf(voxel, cell, uShift, CELLS - ((cell >> uShift) % CELLS));
    const maxHeight = CELLS - ((cell >> vShift) % CELLS);
    let height = 0;
    for (; height < maxHeight && runOf(voxel, cell + (height << vShift), uShift, width) === width; height++) {
      for (let u = 0; u < width; u++) unmerged[cell + (height << vShift) + (u << uShift)] = 0;
    }
    // A face that points up an axis belongs to the cell's second voxel.
    const x = origin.x + 2 * ((cell >> CELL_SHIFTS[0]) % CELLS) + Number(face === 0);
    const y = origin.y + 2 * ((cell >> CELL_SHIFTS[1]) % CELLS) + Number(face === 2);
    const z = origin.z + 2 * ((cell >> CELL_SHIFTS[2]) % CELLS) + Number(face === 4);
    words.push(
      (x << PLACE_SHIFT.x) | (y << PLACE_SHIFT.y) | (z << PLACE_SHIFT.z),
      (face << LOOK_SHIFT.face) |
        ((2 * width - 1) << LOOK_SHIFT.width) |
        ((2 * height - 1) << LOOK_SHIFT.height) |
        (voxel << LOOK_SHIFT.voxel),
    );
  }
}

function runOf(voxel: number, firstCell: number, shift: number, limit: number): number {
  let count = 0;
  while (count < limit && unmerged[firstCell + (count << shift)] === voxel) count++;
  return count;
}
