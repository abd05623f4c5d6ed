import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { loadMap } from '../../src/cli/loadMap.ts';
import { InputError } from '../../src/core/inputError.ts';
import { designOf } from '../../src/formats/import/design.ts';
import { frameOf } from '../../src/formats/import/frame.ts';
import { NO_CROP } from '../../src/formats/import/importJob.ts';
import { shapeOfSource } from '../../src/formats/import/layers.ts';
import { cellAt, gridOf } from '../../src/terrain/grid.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { heightmapOf, jobOf } from '../scenes/importJobs.ts';
import { floatingVoxels, startFaults } from '../scenes/mapSurvey.ts';
import { pngFile } from '../scenes/pngFiles.ts';

const folder = mkdtempSync(join(tmpdir(), 'overburden-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const importedRecipe = (grid) => designOf(jobOf(grid)).recipe;
const rowOf = (grid, y) => [...grid.values.subarray(y * grid.width, (y + 1) * grid.width)];
const stepsOf = (row) => row.slice(1).map((value, x) => value - row[x]);

test.each([
  ['one pixel', 1, 1, () => 80],
  ['a thin ribbon', 300, 2, (x) => Math.round(120 + 100 * Math.sin(x / 9))],
  [
    'a sheer canyon',
    128,
    128,
    (x, y) => (Math.abs(x - 64 + 9 * Math.sin(y / 11)) < 7 ? 10 + (y >> 2) : 230 + (x >> 4)),
  ],
  ['walled cells too small to turn in', 128, 64, (x, y) => (x % 4 === 0 || y % 4 === 0 ? 255 : 0)],
  ['static', 96, 48, (x, y) => Math.floor(Math.abs(Math.sin(x * 91.7 + y * y * 3.3)) * 255)],
])('%s becomes a map on which tanks can meet', async (_, width, height, levelAt) => {
  const map = await loadMap(saved('shape.png', pngFile({ width, height }, levelAt)), 1);
  expect(startFaults(map)).toEqual([]);
  expect(floatingVoxels(new VoxelWorld(map.world))).toBe(0);
});

describe('scaling', () => {
  test.each([
    [40, 80, 256, 512],
    [1000, 750, 512, 384],
    [513, 513, 512, 512],
    [400, 50, 512, 128],
  ])('a circle in %i × %i pixels is round on a map of %i × %i', (width, height, mapWidth, mapHeight) => {
    const radius = Math.min(width, height) / 3;
    const isInside = (x, y) => Number(Math.hypot(x + 0.5 - width / 2, y + 0.5 - height / 2) < radius);
    const map = shapeOfSource(heightmapOf(gridOf(width, height, isInside)), {
      ...frameOf(width / height, NO_CROP, 512),
      keepsTerraces: true,
    });
    expect([map.width, map.height]).toEqual([mapWidth, mapHeight]);
    const across = rowOf(map, mapHeight / 2).filter((value) => value > 0.5).length;
    const down = Array.from({ length: mapHeight }, (_, y) => cellAt(map, mapWidth / 2, y)).filter(
      (v) => v > 0.5,
    ).length;
    expect(Math.abs(across - down)).toBeLessThanOrEqual(2);
  });

  test('a dark slope of twelve levels and one white pixel is stretched, and has no terraces', () => {
    const picture = gridOf(512, 128, (x, y) => (x === 300 && y === 5 ? 255 : 3 + Math.floor((x * 12) / 512)));
    const slope = rowOf(importedRecipe(picture).ground, 64).slice(64, -64);
    const riseM = slope.at(-1) - slope[0];
    expect(riseM).toBeGreaterThan(15);
    for (const stepM of stepsOf(slope)) expect(Math.abs(stepM / (riseM / slope.length) - 1)).toBeLessThan(0.3);
  });

  test('relief that lies only in the low byte of 16 bits is kept', async () => {
    const file = pngFile({ width: 128, height: 32, bits: 16 }, (x) => 0x8000 + x);
    const heightsM = (await loadMap(saved('fine.png', file), 1)).starts.map(({ position }) => position.y);
    expect(Math.max(...heightsM) - Math.min(...heightsM)).toBeGreaterThan(15);
  });

  test('a flat picture is flat and dry', () => {
    const { ground, waterLevelM } = importedRecipe(gridOf(64, 16, () => 51_234));
    expect(Math.max(...stepsOf(rowOf(ground, 9)).map(Math.abs))).toBeLessThan(0.01);
    expect(waterLevelM).toBe(0);
  });
});

describe('from the command line', () => {
  test.each([
    ['DUNES.PNG', 'DUNES'],
    ['dunes.jpg', 'dunes'],
  ])('%s is read by its content', async (fileName, mapName) => {
    expect(
      (
        await loadMap(
          saved(
            fileName,
            pngFile({ width: 8, height: 2 }, (x) => x),
          ),
          1,
        )
      ).name,
    ).toBe(mapName);
  });

  test.each([
    ['valey', /no map or file "valey".*valley, mesas, frostholm, .*random/],
    ['constructor', /no map or file/],
    [folder, /is a folder/],
    [saved('blank.png', ''), /blank.png is empty/],
  ])('a bad map is refused with the cause (%#)', async (idOrPath, reason) => {
    const error = await loadMap(idOrPath, 1).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(reason);
  });
});
