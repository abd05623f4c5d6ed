import { Vector3 } from 'three';
import { CELLS, MODEL_QUAD_WORDS, quadsOf, SHAPE_SHIFT } from '../../src/render/models/modelQuads.ts';
import { ORIGIN } from '../../src/render/models/workshop.ts';

/** The corners in the world, in drawing order, of each quad of what `build` places. */
export function placedQuads(detail, build) {
  const quads = [];
  build((model, matrix) => {
    const words = quadsOf(model, detail);
    for (let at = 0; at < words.length; at += MODEL_QUAD_WORDS) {
      const field = (name, mask) => (words[at + 1] >>> SHAPE_SHIFT[name]) & mask;
      const corners = [0, 1, 2, 3].map((place) => {
        const corner = (words[at] >>> (24 + 2 * place)) & 3;
        const cell = ORIGIN.map((origin, axis) => ((words[at] >>> (8 * axis)) & 0xff) - origin);
        cell[field('u', 3)] += (corner & 1) * field('width', 63);
        cell[field('v', 3)] += (corner >> 1) * field('height', 63);
        return new Vector3(...cell).multiplyScalar(model.voxelM * CELLS[detail]).applyMatrix4(matrix);
      });
      quads.push(corners);
    }
  });
  return quads;
}
