import { type ChunkMesh, LOOK_SHIFT, PLACE_SHIFT, planeOffsetOf, QUAD_WORDS } from '../../src/meshing/quad.ts';

export function readQuads({ quads }: ChunkMesh) {
  const field = (word: number, shift: number, bits: number) => (word >>> shift) & (2 ** bits - 1);
  return Array.from({ length: quads.length / QUAD_WORDS }, (_, index) => {
    const [place, look] = quads.subarray(index * QUAD_WORDS);
    return {
      cell: [field(place, PLACE_SHIFT.x, 11), field(place, PLACE_SHIFT.y, 10), field(place, PLACE_SHIFT.z, 11)],
      face: field(look, LOOK_SHIFT.face, 3),
      planeOffset: planeOffsetOf(look),
      width: field(look, LOOK_SHIFT.width, 5) + 1,
      height: field(look, LOOK_SHIFT.height, 5) + 1,
      voxel: field(look, LOOK_SHIFT.voxel, 8),
      corners: [0, 1, 2, 3].map((corner) => field(look, LOOK_SHIFT.occlusion + 2 * corner, 2)),
    };
  });
}
