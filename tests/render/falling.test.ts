import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { facing } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { meshChunk } from '../../src/meshing/meshChunk.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import { FallingPieces, MAX_SHOWN_PIECES } from '../../src/render/falling/fallingPieces.ts';
import { quadsOfLump } from '../../src/render/falling/lumpMesh.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { lumpOfRuns } from '../../src/voxel/structure/lump.ts';
import { arena } from '../scenes/arena.ts';
import { filled } from '../scenes/moves.ts';
import { flatWorld, worldFromHeights } from '../scenes/worlds.ts';

const FRAME_S = 1 / 60;
const cube = (side) => ({ size: vec3(side, side, side), voxels: new Uint8Array(side ** 3).fill(VOXEL.rock) });
const brokeOff = (piece, side, position) => ({ type: 'brokeOff', piece, lump: cube(side), position });
const viewOf = (id, position) => ({ id, position, rotation: facing(0) });

test('a lump has the quads that it had in the terrain', () => {
  const world = worldFromHeights(() => 1, { size: vec3(96, 96, 96) });
  const rock = [32, 32, 32, 58, 33, 32, 32, 40, 57, 57, 50, 58];
  const clay = [33, 33, 35, 44];
  applyEdit(world, { kind: 'runs', runs: rock, voxel: VOXEL.rock });
  applyEdit(world, { kind: 'runs', runs: clay, voxel: VOXEL.clay });
  const lump = lumpOfRuns(world, [...rock, ...clay]);
  expect(quadsOfLump(lump, lump.corner)).toEqual(meshChunk(meshJobFor(world, world.chunkIndexAt(32, 32, 32))).quads);
});

test('a piece shows where it broke off before a view has it, and lingers while its heap is meshed', () => {
  const pieces = new FallingPieces();
  pieces.play(brokeOff(1, 8, vec3(10, 20, 10)));
  pieces.follow([], FRAME_S);
  expect(pieces.shown()).toMatchObject([{ pose: { position: { y: 20 } }, size: 1 }]);
  pieces.follow([viewOf(1, vec3(10, 5, 10))], FRAME_S);
  expect(pieces.follow([], FRAME_S)).toHaveLength(1);
  expect(pieces.follow([], 0.1)).toEqual([]);
  expect(pieces.shown()[0].size).toBeGreaterThan(0.95);
  pieces.follow([], 0.5);
  expect(pieces.shown()).toEqual([]);
});

test('a piece that breaks up gives way to its parts at once, and they keep their place of origin', () => {
  const pieces = new FallingPieces();
  pieces.play(brokeOff(1, 16, vec3(10, 20, 10)));
  pieces.follow([viewOf(1, vec3(10, 5, 10))], FRAME_S);
  pieces.play(brokeOff(2, 8, vec3(12, 7, 12)));
  expect(pieces.follow([viewOf(2, vec3(12, 7, 12))], FRAME_S)).toEqual([]);
  expect(pieces.shown()).toMatchObject([{ home: { x: 12, y: 22, z: 12 } }]);
});

test('through a great collapse every falling piece is shown, and none is left over', async () => {
  const scene = await arena(filled(flatWorld(), [40, 24, 40], [84, 34, 76], VOXEL.rock), [[10, 10]]);
  const pieces = new FallingPieces();
  let most = 0;
  for (let tick = 0; tick < 500; tick++) {
    for (const event of scene.match.step().events) pieces.play(event);
    const views = scene.match.viewFor(0).pieces;
    pieces.follow(views, FRAME_S);
    const poses = pieces.shown().map(({ pose }) => pose);
    expect(views.filter((view) => !poses.includes(view))).toEqual([]);
    most = Math.max(most, poses.length);
  }
  expect(most).toBeGreaterThan(20);
  expect(most).toBeLessThanOrEqual(MAX_SHOWN_PIECES);
  expect(pieces.shown()).toEqual([]);
});
