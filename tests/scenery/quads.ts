import { FACES, LOOK_SHIFT, PLACE_SHIFT, QUAD_WORDS } from '../../src/meshing/quad.ts';
import { PAGE_QUADS } from '../../src/render/scenery/terrain/quadPool.ts';

/** The words of a pool's pages, without their padding. */
export function wordsIn(pool, pages) {
  const words = [];
  for (const page of pages) {
    for (let quad = page * PAGE_QUADS; quad < (page + 1) * PAGE_QUADS; quad++) {
      const [place, look] = pool.storage.data.subarray(quad * QUAD_WORDS);
      if (look !== 0) words.push(place, look);
    }
  }
  return words;
}

/** Every voxel face that some quads cover. */
export function facesOf(words) {
  const faces = [];
  for (let i = 0; i < words.length; i += QUAD_WORDS) {
    const [place, look] = [words[i], words[i + 1]];
    const face = (look >>> LOOK_SHIFT.face) & 7;
    for (let v = 0; v <= ((look >>> LOOK_SHIFT.height) & 31); v++) {
      for (let u = 0; u <= ((look >>> LOOK_SHIFT.width) & 31); u++) {
        const at = [
          (place >>> PLACE_SHIFT.x) & 2047,
          (place >>> PLACE_SHIFT.y) & 255,
          (place >>> PLACE_SHIFT.z) & 2047,
        ];
        at[FACES[face].u] += u;
        at[FACES[face].v] += v;
        faces.push({ at, face, voxel: (look >>> LOOK_SHIFT.voxel) & 255 });
      }
    }
  }
  return faces;
}
