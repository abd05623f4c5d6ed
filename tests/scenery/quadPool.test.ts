import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POOL_ROW_TEXELS, QuadPool } from '../../src/render/scenery/terrain/quadPool.ts';
import { wordsIn } from './quads.ts';

const quadsNamed = (name, count) => new Uint32Array(2 * count).map((_, word) => (word % 2 ? name + 1 : word));

/** Does what three does with a texture that needs an update. */
function upload({ texture, data }, gpu) {
  if (texture.updateRanges.length === 0) gpu.set(texture, data.slice());
  for (const { start, count } of texture.updateRanges) {
    expect((start % (4 * POOL_ROW_TEXELS)) + count).toBeLessThanOrEqual(4 * POOL_ROW_TEXELS);
    gpu.get(texture).set(data.subarray(start, start + count), start);
  }
  texture.clearUpdateRanges();
  texture.onUpdate(texture);
  return gpu.get(texture);
}

test('meshes survive each other being replaced and the pool growing, and partial uploads miss nothing', () => {
  const step = fc.record({ slot: fc.nat(11), count: fc.noBias(fc.nat(14_000)), draws: fc.boolean() });
  const check = (steps) => {
    const pool = new QuadPool();
    const gpu = new Map();
    const held = new Map();
    steps.forEach(({ slot, count, draws }, name) => {
      if (held.has(slot)) pool.release(held.get(slot).pages);
      const quads = quadsNamed(name, count);
      held.set(slot, { quads, pages: pool.store(quads) });
      if (draws) upload(pool.storage, gpu);
    });
    const drawn = { storage: { data: upload(pool.storage, gpu) } };
    for (const { quads, pages } of held.values()) expect(wordsIn(drawn, pages).join()).toBe(quads.join());
  };
  fc.assert(fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), check), { seed: 1, numRuns: 6 });
});

test('remeshing for ever does not grow the pool, and uploads only the mesh', () => {
  const pool = new QuadPool();
  const { storage } = pool;
  const gpu = new Map();
  for (let round = 0; round < 200; round++) {
    upload(storage, gpu);
    pool.release(pool.store(quadsNamed(round, 800)));
  }
  expect(pool.storage).toBe(storage);
  expect(storage.texture.updateRanges).toEqual([{ start: 0, count: 1600 }]);
});
