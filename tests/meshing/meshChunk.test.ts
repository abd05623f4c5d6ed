import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AIR, FIRST_SOLID, VOXEL, WATER } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { meshChunk } from '../../src/meshing/meshChunk.ts';
import { chunksAffectedBy, meshJobFor } from '../../src/meshing/meshJob.ts';
import { FACES } from '../../src/meshing/quad.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { readQuads } from '../scenes/quads.ts';
import { anyVolume, emptyWorld, jumbledWorld, setBlock } from '../scenes/randomWorlds.ts';
import { flatWorld, worldFromHeights } from '../scenes/worlds.ts';
import { drawnFaces, naiveFaces } from './naiveMesher.ts';

const CUBE = vec3(64, 64, 64);

function meshOf(world, index) {
  const job = meshJobFor(world, index);
  return job ? meshChunk(job) : { quads: new Uint32Array(), faceCounts: [0, 0, 0, 0, 0, 0] };
}

function expectNaiveFaces(world, indices = world.chunks.keys()) {
  for (const index of indices) {
    const [drawn, naive] = [drawnFaces(meshOf(world, index)), naiveFaces(world, index)];
    expect([...naive].filter(([where, look]) => drawn.get(where) !== look).slice(0, 3)).toEqual([]);
    expect(drawn.size).toBe(naive.size);
  }
}

function setVoxel(world, x, y, z, voxel) {
  return setBlock(world, vec3(x, y, z), vec3(x + 1, y + 1, z + 1), voxel);
}

describe('meshChunk', () => {
  it('draws the faces, voxels and occlusion of a naive mesher', () => {
    const matchesNaive = (seed, index) => expectNaiveFaces(jumbledWorld(seed, CUBE), [index]);
    fc.assert(fc.property(fc.integer(), fc.nat(7), matchesNaive), { seed: 1, numRuns: 30 });
  });

  it('does so in a chunk with neighbours all round', () => {
    const matchesNaive = (seed) => {
      const world = jumbledWorld(seed, vec3(96, 96, 96), { specks: 12_000 });
      expectNaiveFaces(world, [world.chunkIndex(1, 1, 1)]);
    };
    fc.assert(fc.property(fc.integer(), matchesNaive), { seed: 2, numRuns: 6 });
  });

  it('does so on hills with a lake', () => {
    const hills = (x, z) => 16 + 6 * Math.sin(x / 5) * Math.cos(z / 3);
    expectNaiveFaces(worldFromHeights(hills, { size: CUBE, waterLevelM: 15 }));
  });

  it('tells every solid value from its neighbour', () => {
    const world = emptyWorld(vec3(32, 32, 32));
    for (let voxel = FIRST_SOLID; voxel < 256; voxel++) setVoxel(world, voxel & 15, 1, voxel >> 4, voxel);
    expectNaiveFaces(world);
    expect(new Set(readQuads(meshOf(world, 0)).map((quad) => quad.voxel)).size).toBe(254);
  });

  it('has room for a chequerboard, the chunk with the most quads', () => {
    const world = emptyWorld(vec3(32, 64, 32));
    for (let i = 0; i < 32 ** 3; i++) {
      const [x, y, z] = [i & 31, (i >> 5) & 31, i >> 10];
      if ((x + y + z) & 1) setVoxel(world, x, 32 + y, z, VOXEL.rock);
    }
    expect(meshOf(world, 1).faceCounts).toEqual(Array(6).fill(32 ** 3 / 2));
  });

  it('places quads in the far corner of the largest world', () => {
    const world = emptyWorld(vec3(2048, 256, 2048));
    setVoxel(world, 2047, 255, 2047, 255);
    expectNaiveFaces(world, [world.chunks.length - 1]);
  });

  it('merges level ground into one quad of eight bytes', () => {
    const world = flatWorld({ size: vec3(96, 64, 96) });
    const mesh = meshOf(world, world.chunkIndex(1, 0, 1));
    expect(mesh.quads.byteLength).toBe(8);
    expect(readQuads(mesh)).toEqual([
      { cell: [32, 31, 32], face: 2, planeOffset: 1, width: 32, height: 32, voxel: VOXEL.soil, corners: [0, 0, 0, 0] },
    ]);
  });

  it('merges the shaded strip along a wall, whichever way the wall runs', () => {
    for (const wallEnd of [vec3(96, 40, 40), vec3(40, 40, 96)]) {
      const world = flatWorld({ size: vec3(96, 64, 96) });
      setBlock(world, vec3(0, 32, 0), wallEnd, VOXEL.rock);
      expect(readQuads(meshOf(world, world.chunkIndex(1, 0, 1)))).toHaveLength(2);
    }
  });

  it('gives bounds that are tight around the quads', () => {
    const isTight = (...blocks) => {
      const world = flatWorld({ size: vec3(96, 64, 96) });
      for (const [x, y, z] of blocks) setBlock(world, vec3(x, y, z), vec3(x + 3, y + 9, z + 2), VOXEL.rock);
      const mesh = meshOf(world, world.chunkIndex(1, 1, 1));
      const corners = readQuads(mesh).flatMap(({ face, cell, width, height }) => {
        const { axis, sign, u, v } = FACES[face];
        const first = cell.with(axis, cell[axis] + Number(sign > 0));
        return [first, first.with(u, first[u] + width).with(v, first[v] + height)];
      });
      const extreme = (pick) => vec3(...[0, 1, 2].map((axis) => pick(...corners.map((corner) => corner[axis]))));
      expect(mesh.bounds).toEqual({ min: extreme(Math.min), max: extreme(Math.max) });
    };
    const anyPlace = fc.tuple(...[63, 55, 63].map((max) => fc.integer({ min: 31, max })));
    fc.assert(fc.property(anyPlace, anyPlace, isTight), { seed: 3, numRuns: 12 });
  });

  it('sorts the quads by face and counts them', () => {
    const mesh = meshOf(jumbledWorld(3, CUBE), 5);
    expect(Math.min(...mesh.faceCounts)).toBeGreaterThan(0);
    const faces = mesh.faceCounts.flatMap((count, face) => Array(count).fill(face));
    expect(readQuads(mesh).map((quad) => quad.face)).toEqual(faces);
  });
});

describe('meshJobFor', () => {
  it('has no job for air, water or buried ground', () => {
    const world = emptyWorld(vec3(96, 128, 96));
    setBlock(world, vec3(0, 0, 0), vec3(96, 64, 96), VOXEL.rock);
    setBlock(world, vec3(0, 64, 0), vec3(96, 96, 96), WATER);
    const hasJob = [0, 1, 2, 3].map((cy) => meshJobFor(world, world.chunkIndex(1, cy, 1)) !== null);
    expect(hasJob).toEqual([false, true, false, false]);
  });

  it('gives plain data that outlives edits', () => {
    const world = jumbledWorld(4, CUBE);
    const [before, hash] = [meshOf(world, 0), world.hash()];
    const job = meshJobFor(world, 0);
    const moved = structuredClone(job);
    expect(meshOf(world, 0)).toEqual(before);
    setBlock(world, vec3(0, 0, 0), CUBE, AIR);
    expect(world.hash()).not.toBe(hash);
    expect(meshChunk(moved)).toEqual(before);
    expect(meshChunk(job)).toEqual(before);
  });
});

describe('chunksAffectedBy', () => {
  it('misses no chunk whose mesh changed', () => {
    const nearMiddle = fc.integer({ min: 30, max: 33 });
    const anyEdit = fc.oneof(
      fc.record({ kind: fc.constant('carve'), volume: anyVolume(32), resistanceM: fc.constant(0.5) }),
      fc.record({ kind: fc.constant('fill'), volume: anyVolume(32), voxel: fc.constant(VOXEL.deck) }),
      fc
        .tuple(nearMiddle, nearMiddle, nearMiddle, fc.constantFrom(AIR, VOXEL.rock))
        .map(([x, y, z, voxel]) => ({ kind: 'runs', runs: [x, z, y, y + 1], voxel })),
    );
    const coversChanges = (seed, edits) => {
      const world = jumbledWorld(seed, CUBE);
      const meshes = () => world.chunks.map((_, index) => meshOf(world, index).quads.join());
      let before = meshes();
      for (const edit of edits) {
        const result = applyEdit(world, edit);
        const after = meshes();
        const changed = [...after.keys()].filter((index) => after[index] !== before[index]);
        expect(result ? chunksAffectedBy(world, result) : []).toEqual(expect.arrayContaining(changed));
        before = after;
      }
    };
    fc.assert(fc.property(fc.integer(), fc.array(anyEdit, { minLength: 6 }), coversChanges), { seed: 5, numRuns: 20 });
  });

  it('adds a neighbour only when the edit touches its border', () => {
    const world = flatWorld({ size: CUBE });
    const affected = (x, y, z) => chunksAffectedBy(world, setVoxel(world, x, y, z, AIR));
    expect(affected(30, 30, 30)).toEqual([0]);
    expect(affected(31, 30, 0)).toEqual([0, world.chunkIndex(1, 0, 0)]);
  });
});
