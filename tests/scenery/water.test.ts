import { expect, test } from 'vitest';
import { TIDE } from '../../src/content/objectives.ts';
import { MAX_RIPPLES, RIPPLES } from '../../src/content/waterLife.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { liesInOpenSea } from '../../src/render/scenery/sky/openSea.ts';
import { FloodFaces } from '../../src/render/scenery/water/floodFaces.ts';
import { Ripples } from '../../src/render/scenery/water/ripples.ts';
import { Tide } from '../../src/render/scenery/water/tide.ts';
import { WaterMap } from '../../src/render/scenery/water/waterMap.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { worldFromHeights } from '../scenes/worlds.ts';

const size = vec3(64, 32, 64);
/** The shore is at x = 12. */
const beach = () => worldFromHeights((x) => 5 + x / 4, { size, waterLevelM: 8 });

test('a shell rings the water, but not the land, and the rings die away', () => {
  const ripples = new Ripples(beach());
  for (const position of [vec3(4, 8, 9), vec3(20, 10, 9), vec3(4, 20, 9)]) ripples.play({ type: 'splash', position });
  expect(ripples.rings).toMatchObject([{ x: 4, z: 9 }]);
  for (let count = 0; count < 100; count++) ripples.play({ type: 'splash', position: vec3(4, 8, 9) });
  expect(ripples.rings).toHaveLength(MAX_RIPPLES);
  ripples.advance([], RIPPLES.shell.lifeS);
  expect(ripples.rings).toEqual([]);
});

test('a wading tank leaves a wake, a waiting one fewer rings, and one on a bridge none', () => {
  const ringsAfter = (y, speedMps) => {
    const ripples = new Ripples(beach());
    for (let step = 0; step < 45; step++)
      ripples.advance([{ id: 0, position: vec3(8, y, 2 + (speedMps * step) / 30) }], 1 / 30);
    return ripples.rings.length;
  };
  expect([ringsAfter(7, 0), ringsAfter(8.5, 6)]).toEqual([2, 0]);
  expect(ringsAfter(7, 6)).toBeGreaterThan(4);
});

test('a tide lifts the surface smoothly and over the whole shore at once, with no front', () => {
  const world = beach();
  const [tide, map, faces] = [new Tide(world), new WaterMap(world), new FloodFaces(world)];
  const isWet = (xM, zM) => map.texels.data[4 * (2 * zM * size.x + 2 * xM)] === 255;
  map.refresh();
  const startM = tide.surfaceM;
  expect(isWet(13, 30)).toBe(false);
  const level = world.waterLevel + TIDE.voxelsPerSweep;
  const { changedVoxels } = applyEdit(world, { kind: 'tide', stack: 0, fromY: 0, level });
  faces.changed({ ...changedVoxels, min: vec3(0, 0, 0) });
  for (let frame = 0; frame < 2; frame++) map.refresh();
  expect([isWet(13, 30), isWet(20, 30), faces.refresh()]).toEqual([true, false, []]);
  tide.advance(1);
  expect(tide.surfaceM - startM).toBeCloseTo(0.25);
  tide.advance(60);
  expect(tide.surfaceM - startM).toBeCloseTo(TIDE.voxelsPerSweep / 2);
});

test('an island lies in an open sea, and a coast does not', () => {
  const island = worldFromHeights((x, z) => 14 - Math.hypot(x - 16, z - 16) / 2, { size, waterLevelM: 8 });
  expect([liesInOpenSea(island), liesInOpenSea(beach())]).toEqual([true, false]);
});
