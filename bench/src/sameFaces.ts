import { FACES } from '../../src/meshing/quad.ts';
import { CHUNK_SIZE } from '../../src/voxel/chunk.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';
import { readQuads } from '../../tests/scenes/quads.ts';
import type { NoaTerrain } from './noaTerrain.ts';
import { innerChunks, meshOurs } from './ourTerrain.ts';

/** A quad as the block of voxels behind it. */
interface Cover {
  readonly face: number;
  readonly from: number[];
  readonly size: number[];
}

/** Throws unless both meshers cover the same faces, each once. A race means nothing otherwise. */
export function checkSameFaces(world: VoxelWorld, noa: NoaTerrain): void {
  const inner = innerChunks(world);
  const [ours, theirs] = [
    inner.flatMap((index) => ourCovers(world, index)),
    inner.flatMap((index) => noaCovers(noa, index)),
  ].map((covers) => Float64Array.from(covers.flatMap((cover) => faceKeys(world, cover))).sort());
  if (ours.length === 0 || ours.length !== theirs.length || ours.some((key, index) => key !== theirs[index])) {
    throw new Error(`The meshers disagree: we cover ${ours.length} faces and noa ${theirs.length}.`);
  }
}

function ourCovers(world: VoxelWorld, index: number): Cover[] {
  const mesh = meshOurs(world, index);
  return (mesh ? readQuads(mesh) : []).map(({ face, cell, width, height }) => ({
    face,
    from: cell,
    size: [1, 1, 1].with(FACES[face].u, width).with(FACES[face].v, height),
  }));
}

function noaCovers(noa: NoaTerrain, index: number): Cover[] {
  const chunk = noa.chunks[index];
  return noa.mesh(chunk).flatMap(({ buffers: { positions, normals } }) =>
    // A quad is four vertices of three numbers, and its first and third vertices are opposite corners.
    Array.from({ length: positions.length / 12 }, (_, quad) => {
      const at = quad * 12;
      return {
        face: FACES.findIndex(({ axis, sign }) => normals[at + axis] === sign),
        from: chunk.pos.map((origin, axis) => origin + positions[at + axis] - Number(normals[at + axis] > 0)),
        size: chunk.pos.map((_, axis) => positions[at + 6 + axis] - positions[at + axis] || 1),
      };
    }),
  );
}

/** The two give a face on a chunk's border to different chunks, so voxels that touch the rim are left out. */
function faceKeys(world: VoxelWorld, { face, from, size }: Cover): number[] {
  const isClearOfRim = (at: number, side: number): boolean => at > CHUNK_SIZE && at < side - CHUNK_SIZE - 1;
  const keys = [];
  for (let x = from[0]; x < from[0] + size[0]; x++) {
    for (let z = from[2]; z < from[2] + size[2]; z++) {
      if (!isClearOfRim(x, world.size.x) || !isClearOfRim(z, world.size.z)) continue;
      for (let y = from[1]; y < from[1] + size[1]; y++) {
        keys.push(((x * world.size.z + z) * world.size.y + y) * FACES.length + face);
      }
    }
  }
  return keys;
}
