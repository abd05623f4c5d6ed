import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import { AIR, STANDARD_PALETTE } from '../../content/palette.ts';
import { vec3 } from '../../core/vec3.ts';
import { meshChunk } from '../../meshing/meshChunk.ts';
import { meshJobFor } from '../../meshing/meshJob.ts';
import { FACES, LOOK_SHIFT, PLACE_SHIFT, QUAD_WORDS } from '../../meshing/quad.ts';
import { applyEdit } from '../../voxel/edit.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { finishOfVoxel, voxelOfPaint } from './paints.ts';
import type { Stroke } from './sculpt.ts';

/** A model is sculpted in a small world of its own, with its origin here, so that most fit one chunk. */
const ORIGIN = [16, 8, 46];
const WORKSHOP = { size: vec3(32, 32, 96), palette: STANDARD_PALETTE, waterLevel: 0 };
const BRIGHTNESS_BY_OCCLUSION = [1, 0.66, 0.48, 0.34];

/** `cell` is the side of a voxel of the result, in the strokes' voxels. */
function sculpt(strokes: readonly Stroke[], cell: number): VoxelWorld {
  const world = new VoxelWorld(WORKSHOP);
  for (const { spans, paint, contains, coatOnly } of strokes) {
    // A centre on a span's end counts on the side nearer the origin, so that mirrored strokes stay mirrored.
    const [xs, ys, zs] = spans.map(([from, to]) => {
      const cells: number[] = [];
      for (let i = Math.floor(from / cell); i < to / cell; i++) {
        const centre = (i + 0.5) * cell * (1 - 1e-6);
        if (centre > from && centre < to) cells.push(i);
      }
      return cells;
    });
    const runs: number[] = [];
    for (const x of xs) {
      for (const y of ys) {
        for (const z of zs) {
          if (contains && !contains((x + 0.5) * cell, (y + 0.5) * cell, (z + 0.5) * cell)) continue;
          const at = vec3(x + ORIGIN[0], y + ORIGIN[1], z + ORIGIN[2]);
          if (!coatOnly || world.isSolid(at.x, at.y, at.z)) runs.push(at.x, at.z, at.y, at.y + 1);
        }
      }
    }
    applyEdit(world, { kind: 'runs', runs, voxel: paint ? voxelOfPaint(paint) : AIR });
  }
  return world;
}

/**
 * Meshes strokes, `cell` of their voxels to one. Beside the usual attributes, `color` holds occlusion too, and
 * `finish` holds the share of team colour, the lamp's strength and the voxels to a metre.
 */
export function modelGeometry(strokes: readonly Stroke[], voxelM: number, cell: number): BufferGeometry {
  const world = sculpt(strokes, cell);
  const cellM = voxelM * cell;
  const attributes = { position: [], normal: [], color: [], finish: [] } as Record<string, number[]>;
  const indices: number[] = [];
  const colour = new Color();

  const addQuad = (place: number, look: number): void => {
    const first = [place & 0x7ff, place >>> PLACE_SHIFT.y, (place >>> PLACE_SHIFT.z) & 0x7ff];
    const { axis, sign, u, v } = FACES[look & 7];
    const finish = finishOfVoxel((look >>> LOOK_SHIFT.voxel) & 0xff);
    const base = attributes.position.length / 3;
    const occlusions = [0, 1, 2, 3].map((corner) => (look >>> (LOOK_SHIFT.occlusion + 2 * corner)) & 3);
    occlusions.forEach((occlusion, corner) => {
      const point = [...first];
      if (sign > 0) point[axis]++;
      if (corner & 1) point[u] += ((look >>> LOOK_SHIFT.width) & 31) + 1;
      if (corner >> 1) point[v] += ((look >>> LOOK_SHIFT.height) & 31) + 1;
      attributes.position.push(...point.map((value, index) => (value - ORIGIN[index]) * cellM));
      attributes.normal.push(...[0, 1, 2].map((index) => (index === axis ? sign : 0)));
      colour.set(finish.colour).multiplyScalar(finish.lamp ? 1 : BRIGHTNESS_BY_OCCLUSION[occlusion]);
      attributes.color.push(colour.r, colour.g, colour.b);
      attributes.finish.push(finish.team ? 1 : 0, finish.lamp ? 1 : 0, 1 / cellM);
    });
    // The diagonal joins the lighter pair of corners, so that one dark corner stays a corner.
    const corners =
      occlusions[0] + occlusions[3] <= occlusions[1] + occlusions[2] ? [0, 1, 3, 0, 3, 2] : [0, 1, 2, 1, 3, 2];
    const isRightHanded = (u + 1) % 3 === v;
    if (isRightHanded !== sign > 0) corners.reverse();
    indices.push(...corners.map((corner) => base + corner));
  };

  world.chunks.forEach((_, chunk) => {
    const job = meshJobFor(world, chunk);
    if (!job) return;
    const { quads } = meshChunk(job);
    for (let word = 0; word < quads.length; word += QUAD_WORDS) addQuad(quads[word], quads[word + 1]);
  });

  const geometry = new BufferGeometry().setIndex(indices);
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  }
  return geometry;
}
