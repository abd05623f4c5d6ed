import { ShaderMaterial } from 'three';
import { expect, test } from 'vitest';
import { QuadBatch } from '../../src/render/scenery/terrain/quadBatch.ts';
import { PAGE_QUADS, QuadPool } from '../../src/render/scenery/terrain/quadPool.ts';

test.each([1, 2048, 2049, 8191, 8192, 40_001])('a list of %i pages is drawn whole, and nothing else is', (count) => {
  const batch = new QuadBatch(new QuadPool(), new ShaderMaterial());
  batch.list.addAll(Uint32Array.from({ length: count }, (_, page) => page + 1));
  batch.flush();
  const { geometry, material } = batch.mesh;
  const instanceQuads = material.uniforms.instanceQuads.value;
  const drawn = material.uniforms.pageList.value.image.data.subarray(
    0,
    (geometry.instanceCount * instanceQuads) / PAGE_QUADS,
  );
  expect([new Set(drawn).size, drawn.includes(0)]).toEqual([count, false]);
  expect(geometry.drawRange.count).toBe(6 * instanceQuads);
  const lastVertex = geometry.index.getX(geometry.drawRange.count - 1);
  expect(lastVertex).toBe(4 * instanceQuads - 1);
  // WebGL 2 reads the highest index as the end of a strip, and not as a vertex.
  expect(lastVertex).toBeLessThan(0xffff);
});
