import { FIRST_SOLID } from '../../src/content/palette.ts';
import { FACES } from '../../src/meshing/quad.ts';
import { CHUNK_SIZE } from '../../src/voxel/chunk.ts';
import { readQuads } from '../scenes/quads.ts';

// Both functions describe a chunk's unit faces as a map from where each is to what it looks like.

const whereKey = ([x, y, z], face) => ((x * 2048 + z) * 256 + y) * 6 + face;
const lookText = (voxel, corners) => `${voxel}:${corners.join('')}`;

/** One face at a time, straight from the world's voxels. */
export function naiveFaces(world, chunkIndex) {
  const solid = ([x, y, z]) => (y < 0 ? world.contains(x, 0, z) : world.voxel(x, y, z) >= FIRST_SOLID);
  const moved = (cell, axis, by) => cell.with(axis, cell[axis] + by);
  const at = world.chunkCoordinates(chunkIndex);
  const faces = new Map();
  for (let i = 0; i < CHUNK_SIZE ** 3; i++) {
    const cell = [at.x * 32 + (i & 31), at.y * 32 + ((i >> 5) & 31), at.z * 32 + (i >> 10)];
    if (!solid(cell)) continue;
    FACES.forEach(({ axis, sign, u, v }, face) => {
      const front = moved(cell, axis, sign);
      if (solid(front)) return;
      const corners = [0, 1, 2, 3].map((corner) => {
        const [du, dv] = [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1];
        const [alongU, alongV] = [solid(moved(front, u, du)), solid(moved(front, v, dv))];
        return alongU && alongV ? 3 : alongU + alongV + solid(moved(moved(front, u, du), v, dv));
      });
      faces.set(whereKey(cell, face), lookText(world.voxel(...cell), corners));
    });
  }
  return faces;
}

/** The faces that a mesh draws, with the occlusion that interpolating across each quad gives them. */
export function drawnFaces(mesh) {
  const faces = new Map();
  for (const { cell, face, width, height, voxel, corners } of readQuads(mesh)) {
    const { u, v } = FACES[face];
    const [a, b, c, d] = corners;
    const occlusionAt = (i, j) =>
      ((a * (width - i) + b * i) * (height - j) + (c * (width - i) + d * i) * j) / (width * height);
    for (let j = 0; j < height; j++) {
      for (let i = 0; i < width; i++) {
        const where = whereKey(cell.with(u, cell[u] + i).with(v, cell[v] + j), face);
        if (faces.has(where)) throw new Error(`Face ${face} near ${cell} is drawn twice`);
        const drawn = [occlusionAt(i, j), occlusionAt(i + 1, j), occlusionAt(i, j + 1), occlusionAt(i + 1, j + 1)];
        faces.set(where, lookText(voxel, drawn));
      }
    }
  }
  return faces;
}
