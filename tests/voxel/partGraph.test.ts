import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { PartGraph } from '../../src/voxel/structure/partGraph.ts';
import { flatWorld } from '../scenes/worlds.ts';

test('trimming forgets the oldest chunks of a large graph, and they answer as before', () => {
  const world = flatWorld({ size: vec3(640, 256, 640) });
  applyEdit(world, { kind: 'fill', volume: { shape: 'sphere', centre: vec3(8, 24, 8), radius: 2 }, voxel: VOXEL.rock });
  const graph = new PartGraph(world);
  const first = world.chunkIndexAt(16, 48, 16);
  const parts = graph.partsOf(first);
  const runs = graph.runsOf({ chunk: first, part: 0 });
  graph.trim();
  expect(graph.partsOf(first)).toBe(parts);

  const latest = world.chunks.map((_, chunk) => graph.partsOf(chunk)).at(-1);
  graph.trim();
  expect(graph.partsOf(world.chunks.length - 1)).toBe(latest);
  expect(graph.partsOf(first)).not.toBe(parts);
  expect(runs.length).toBeGreaterThan(0);
  expect(graph.runsOf({ chunk: first, part: 0 })).toEqual(runs);
});
