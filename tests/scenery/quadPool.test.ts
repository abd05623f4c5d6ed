import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POOL_ROW_TEXELS, QuadPool } from '../../src/render/scenery/terrain/quadPool.ts';
import { wordsIn } from './quads.ts';

const quadsNamed = (name, count) => new Uint32Array(2 * count).map((_, word) => (word % 2 ? name + 1 : word));

/** Stands in for three and the GPU. `sent` has the texels of each partial upload. */
function fakeRenderer() {
  const made = new Map();
  const sent = [];
  let bound = null;
  const texSubImage2D = (_target, _level, x, y, width, height, _format, _type, data, offset) => {
    expect([height, x + width <= POOL_ROW_TEXELS]).toEqual([1, true]);
    bound.set(data.subarray(offset, offset + 4 * width), 4 * (y * POOL_ROW_TEXELS + x));
    sent.push(width);
  };
  return {
    sent,
    properties: { get: (texture) => made.get(texture) ?? {} },
    state: { bindTexture: (_target, texels) => (bound = texels), pixelStorei() {} },
    getContext: () => ({ texSubImage2D }),
    /** Returns what a draw would read. */
    draw(storage) {
      const { texture, data } = storage;
      storage.uploadPatches(this);
      if (made.get(texture)?.version !== texture.version)
        made.set(texture, { version: texture.version, __webglTexture: data.slice() });
      return made.get(texture).__webglTexture;
    },
  };
}

test('meshes survive each other being replaced and the pool growing, and partial uploads miss nothing', () => {
  const step = fc.record({ slot: fc.nat(11), count: fc.noBias(fc.nat(14_000)), draws: fc.boolean() });
  const check = (steps) => {
    const pool = new QuadPool();
    const gpu = fakeRenderer();
    const held = new Map();
    steps.forEach(({ slot, count, draws }, name) => {
      if (held.has(slot)) pool.release(held.get(slot).pages);
      const quads = quadsNamed(name, count);
      held.set(slot, { quads, pages: pool.store(quads) });
      if (draws) gpu.draw(pool.storage);
    });
    const drawn = { storage: { data: gpu.draw(pool.storage) } };
    for (const { quads, pages } of held.values()) expect(wordsIn(drawn, pages).join()).toBe(quads.join());
  };
  fc.assert(fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), check), { seed: 1, numRuns: 6 });
});

test('remeshing for ever does not grow the pool, and uploads only the mesh', () => {
  const pool = new QuadPool();
  const { storage } = pool;
  const gpu = fakeRenderer();
  for (let round = 0; round < 200; round++) {
    gpu.draw(storage);
    pool.release(pool.store(quadsNamed(round, 800)));
  }
  expect(pool.storage).toBe(storage);
  gpu.draw(storage);
  expect(gpu.sent).toEqual(new Array(200).fill(400));
});
