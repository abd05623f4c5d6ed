import { VOXEL_M } from '../../content/units.ts';
import { CHUNK_M } from '../../voxel/octree.ts';
import { MAX_SHOWN_PIECES } from './fallingPieces.ts';

/**
 * Piece n is meshed as the nth chunk along x, so a quad's place says whose it is. Each has three vectors:
 *   where its corner is now, and its size; its rotation; where its corner lay in the terrain.
 */
export const VECTORS_PER_PIECE = 3;

/** For a vertex shader that has QUAD_CORNER_GLSL. */
export const CARRIED_CORNER_GLSL = /* glsl */ `
uniform vec4 carriers[${VECTORS_PER_PIECE * MAX_SHOWN_PIECES}];

vec3 turned(vec4 turn, vec3 v) {
  return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

// Moves a corner with its piece, and returns where it lay in the terrain, a little inside its voxel.
vec3 carry(inout QuadCorner corner) {
  float slot = floor((corner.position.x + ${VOXEL_M / 2}) / ${CHUNK_M}.0);
  int first = ${VECTORS_PER_PIECE} * int(slot);
  vec4 place = carriers[first];
  vec4 turn = carriers[first + 1];
  vec3 local = corner.position - vec3(slot * ${CHUNK_M}.0, 0.0, 0.0);
  vec3 home = carriers[first + 2].xyz + local - ${VOXEL_M / 2} * corner.normal;
  corner.position = place.xyz + turned(turn, local) * place.w;
  corner.normal = turned(turn, corner.normal);
  corner.outward = turned(turn, corner.outward);
  corner.halfSize = vec3(0.0);
  return home;
}
`;
