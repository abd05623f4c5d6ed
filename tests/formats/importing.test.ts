import { WebIO } from '@gltf-transform/core';
import fc from 'fast-check';
import pngjs from 'pngjs';
import { describe, expect, test } from 'vitest';
import { paletteEntry, STANDARD_PALETTE, VOXEL } from '../../src/content/palette.ts';
import { InputError } from '../../src/core/inputError.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { exportMap } from '../../src/formats/export/exportMap.ts';
import { designOf } from '../../src/formats/import/design.ts';
import { parseFormula } from '../../src/formats/import/formula.ts';
import { defaultMap, makeMap } from '../../src/formats/import/makeMap.ts';
import { previewImport, previewSource } from '../../src/formats/import/preview.ts';
import { stampOf } from '../../src/formats/import/voxLand.ts';
import { readSource } from '../../src/formats/sources/readSource.ts';
import { cellAt, gridOf } from '../../src/terrain/grid.ts';
import { quantise } from '../../src/terrain/import/quantise.ts';
import { fillVoids } from '../../src/terrain/import/voids.ts';
import { columnIndex, writeStackRun } from '../../src/voxel/chunk.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { heightmapOf, jobOf } from '../scenes/importJobs.ts';
import { hills, samplesOf, vox } from '../scenes/sourceFiles.ts';

const SMALL = { size: 128, hasProps: false };
const groundOf = (job) => designOf(job).recipe.ground;
const rampOf = (heightAt) => heightmapOf(gridOf(128, 128, (x, y) => heightAt(x / 127, y / 127)));

describe('options', () => {
  test('by default a map has starts, goals, water and 12 m to dig under its lowest point', () => {
    const map = makeMap(jobOf(gridOf(64, 64, hills), { size: 256 }));
    const world = new VoxelWorld(map.world);
    const diggable = samplesOf(256, 256, (x, z) => surfaceHeight(world, x, z) - 2);
    expect(diggable.reduce((a, b) => Math.min(a, b)) / 2).toBeGreaterThanOrEqual(12);
    expect(world.voxel(9, 2, 9)).not.toBe(VOXEL.bedrock);
    expect([map.starts.length > 7, map.goals.length, world.waterLevel > 0]).toEqual([true, 2, true]);
  });

  test('crop, size, height range and water level are as asked', () => {
    const crop = { left: 0.5, top: 0, width: 0.5, height: 0.25 };
    const { recipe } = designOf(
      jobOf(
        rampOf((x) => Math.abs(x - 0.5)),
        { crop, size: 256, reliefM: 20, water: 0.25 },
      ),
    );
    expect([recipe.ground.width, recipe.ground.height]).toEqual([256, 128]);
    expect(cellAt(recipe.ground, 255, 60) - recipe.waterLevelM).toBeCloseTo(15, 0);
    expect([60, 68].map((x) => cellAt(recipe.ground, x, 60) < recipe.waterLevelM)).toEqual([true, false]);
  });

  test('smoothing rounds a cliff, and without it terraces stay', () => {
    const steps = rampOf((x) => Math.floor(x * 5.9));
    const steepest = (smoothing) => {
      const ground = groundOf(jobOf(steps, { ...SMALL, reliefM: 5, water: 0, smoothing }));
      return Math.max(...samplesOf(127, 1, (x) => cellAt(ground, x + 1, 9) - cellAt(ground, x, 9)));
    };
    expect(steepest(0)).toBeCloseTo(1);
    expect(steepest(0.2)).toBeLessThan(0.15);
    expect(steepest(1)).toBeLessThan(steepest(0.2));
  });

  test('a survey that is mostly sea is cropped to its coast, and the sea is water', () => {
    const job = jobOf(
      heightmapOf(
        gridOf(128, 128, (x) => Math.max(0, x - 96)),
        { isSurvey: true },
      ),
      SMALL,
    );
    const { ground, waterLevelM } = designOf(job).recipe;
    expect(job.options.crop.left).toBeGreaterThan(0.55);
    expect(waterLevelM - cellAt(ground, 0, 60)).toBeGreaterThan(2);
    expect(cellAt(ground, 64, 60)).toBeGreaterThan(waterLevelM);
  });

  test.each([
    { size: 4096 },
    { size: 500 },
    { reliefM: 500 },
    { water: NaN },
    { crop: { left: 0.9, top: 0, width: 0.5, height: 1 } },
  ])('%j is refused', (options) => expect(() => makeMap(jobOf({ kind: 'flat' }, options))).toThrow(InputError));

  test('flat ground has its bases opposite each other', () => {
    const { goals } = makeMap(jobOf({ kind: 'flat' }, { size: 256 }));
    expect(goals.map(({ position: { x, z } }) => [x, z])).toEqual([
      [28, 64],
      [100, 64],
    ]);
  });

  test('voids take after their neighbours', () => {
    const grid = gridOf(60, 40, (x, y) => (Math.hypot(x - 30, y - 20) < 12 ? NaN : 2 * x + y));
    fillVoids(grid);
    expect(Math.max(...samplesOf(60, 40, (x, y) => Math.abs(cellAt(grid, x, y) - 2 * x - y)))).toBeLessThan(2);
  });

  test.each([
    ['a 16-bit picture that keeps to its darkest 0.5%', 130],
    ['a dark 8-bit picture of eight levels', 3000],
  ])('%s is previewed as the terrain that it is', (_, darkening) => {
    const [dark, bright] = [darkening, 1].map((divisor) =>
      heightmapOf(gridOf(64, 64, (x, y) => Math.round(hills(x, y) / divisor))),
    );
    for (const preview of [
      previewSource,
      (source) => previewImport(jobOf(source, { ...SMALL, reliefM: 14, water: 0 })),
    ]) {
      const [a, b] = [dark, bright].map((source) => preview(source).rgba.filter((_, at) => at % 4 === 1));
      const meanGap = (other) => a.reduce((sum, green, at) => sum + Math.abs(green - other(at)), 0) / a.length;
      expect(meanGap((at) => b[at])).toBeLessThan(meanGap((at) => b[a.length - 1 - at]) / 2);
    }
  });

  test('hills of eight levels have no rings round their tops', () => {
    const [dark, bright] = [3000, 1].map((divisor) => {
      const picture = gridOf(64, 64, (x, y) => Math.round(hills(x, y) / divisor));
      const ground = groundOf(jobOf(picture, { ...SMALL, reliefM: 4, water: 0 }));
      return samplesOf(127, 128, (x, z) => cellAt(ground, x + 1, z) - cellAt(ground, x, z));
    });
    const sum = (rises) => rises.reduce((total, rise) => total + Math.abs(rise), 0);
    expect(sum(dark.map((rise, at) => rise - bright[at])) / sum(bright)).toBeLessThan(0.25);
  });

  test('a draped picture colours the ground, in entries of its own', () => {
    const drape = { name: 'flag.png', width: 2, height: 1, colours: Uint32Array.of(0xff_0000, 0x00_00ff) };
    const world = new VoxelWorld(makeMap({ ...jobOf({ kind: 'flat' }, SMALL), drape }).world);
    const colourAt = (x) => paletteEntry(world.palette, world.voxel(x, surfaceHeight(world, x, 5) - 1, 5)).colour;
    expect([colourAt(5), colourAt(120)]).toEqual([0xff_0000, 0x00_00ff]);
  });

  test('many colours are quantised to near ones', () => {
    const all = samplesOf(64, 64, (x, y) => ((4 * x) << 16) | ((4 * y) << 8));
    const { colours, indexOf } = quantise(new Map(all.map((colour) => [colour, 1])), 64);
    const errors = all.flatMap((colour) =>
      [16, 8].map((shift) => Math.abs(((colour >> shift) & 255) - ((colours[indexOf.get(colour)] >> shift) & 255))),
    );
    expect([colours.length, Math.max(...errors) <= 16]).toEqual([64, true]);
  });
});

describe('layers', () => {
  test.each([
    ['add', '', (x, y) => (x + y / 2) / 1.5],
    ['max', '', (x, y) => Math.max(x, y / 2)],
    ['mask', '', (x, y) => x * (0.5 + y / 2)],
    ['add', 'A * b^2', (x, y) => x * y * y],
  ])('%s %s', (blend, formula, shareAt) => {
    const job = jobOf(
      rampOf((x) => 900 * x),
      { ...SMALL, reliefM: 4, water: 0, smoothing: 0, formula },
    );
    const ground = groundOf({
      ...job,
      layers: [...job.layers, { source: rampOf((_, y) => y - 7), blend, strength: 0.5 }],
    });
    for (const [x, y] of [
      [20, 110],
      [100, 30],
      [90, 90],
    ])
      expect((cellAt(ground, x, y) - 13) / 4).toBeCloseTo(shareAt(x / 127, y / 127), 1);
  });

  test.each([
    ['1 + 2 * 3 ^ 2', 19],
    ['pow(9, 1.5) - max(x, y, a)', 23],
    ['x < y && !0 ? clamp(a, 0, 1) : 7', 1],
    ['1.01 ^ 100', 2.705],
    ['-7 % 3', 2],
  ])('%s is %d', (text, value) => expect(parseFormula(text, 1)(Float64Array.of(2, 3, 4))).toBeCloseTo(value));

  test.each([
    'constructor.constructor("x")()',
    'this',
    'a.b',
    'toString(1)',
    'b',
    '1 2',
    'sin(1, 2)',
    '(',
    '-x^2',
    '"1"',
    '('.repeat(9999),
  ])('what is not plain arithmetic is refused (%#)', (text) => expect(() => parseFormula(text, 1)).toThrow(InputError));
});

describe('a .vox scene', () => {
  const arch = vox.file(
    vox.model(
      [3, 1, 2],
      [
        [0, 0, 0, 1],
        [2, 0, 0, 1],
        [0, 0, 1, 36],
        [1, 0, 1, 36],
        [2, 0, 1, 36],
      ],
    ),
  );
  const PICTURE = [
    [0xff_ffff, 0xff_0000],
    [null, 0xff_0000],
    [0xff_ffff, 0xff_0000],
  ];
  const colourOf = (palette, voxel) => (voxel ? paletteEntry(palette, voxel).colour : null);

  test('stands on open ground as a map, with its gaps and colours', async () => {
    const map = defaultMap(await readSource('arch.vox', arch));
    const world = new VoxelWorld(map.world);
    expect([190, 191, 192].map((x) => [26, 27].map((y) => colourOf(world.palette, world.voxel(x, y, 191))))).toEqual(
      PICTURE,
    );
    expect(world.voxel(191, 25, 191)).toBe(VOXEL.grass);
  });

  test('is a stamp', async () => {
    const { voxels, palette } = stampOf(await readSource('arch.vox', arch));
    expect([...voxels].map((voxel) => colourOf(palette, voxel))).toEqual(PICTURE.flat());
  });
});

describe('export', () => {
  /** Wider than one model of a .vox file. Two opposite corners are marked, so that its scene is all of it. */
  function mapOfRuns(runs) {
    const world = new VoxelWorld({ size: vec3(288, 64, 32), palette: STANDARD_PALETTE, waterLevel: 0 });
    for (const [x, z, y, count, voxel] of [...runs, [0, 0, 0, 1, VOXEL.rock], [287, 31, 63, 1, VOXEL.rock]]) {
      writeStackRun(
        world.chunks.slice(world.chunkIndexAt(x, 0, z)).slice(0, 2),
        columnIndex(x, z),
        y,
        y + count,
        voxel,
      );
    }
    return { name: 'Runs', world: world.snapshot(), starts: [] };
  }
  const RUNS = fc.array(
    fc.tuple(
      fc.nat(287),
      fc.nat(31),
      fc.nat(63),
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom(VOXEL.rock, VOXEL.sand, VOXEL.steel),
    ),
    { size: 'large' },
  );
  const forAnyMap = (check) =>
    fc.assert(
      fc.asyncProperty(RUNS.map(mapOfRuns), (map) => check(map, new VoxelWorld(map.world))),
      { seed: 1, numRuns: 6, endOnFailure: true },
    );

  test('a heightmap has each column’s top, for this reader and for another', () =>
    forAnyMap(async (map, world) => {
      const file = Buffer.from(await exportMap(map, 'png'));
      const levels = samplesOf(288, 32, (x, z) => 256 * surfaceHeight(world, x, z)).join();
      expect((await readSource('a.png', file)).values.join()).toBe(levels);
      expect(
        pngjs.PNG.sync
          .read(file, { skipRescale: true })
          .data.filter((_, at) => at % 4 === 0)
          .join(),
      ).toBe(levels);
    }));

  test('a .vox comes back voxel for voxel', () =>
    forAnyMap(async (map, world) => {
      const { size, voxels } = stampOf(await readSource('a.vox', await exportMap(map, 'vox')));
      expect(size).toEqual(world.size);
      expect(
        voxels.findIndex((voxel, at) => voxel !== world.voxel((at >> 6) % 288, at & 63, Math.floor((at >> 6) / 288))),
      ).toBe(-1);
    }));

  test('a map comes back from a .vox with its materials and its height', async () => {
    const map = makeMap(jobOf(gridOf(64, 64, hills), { ...SMALL, water: 0, theme: 'desert' }));
    const [before, after] = [map, defaultMap(await readSource('a.vox', await exportMap(map, 'vox')))].map(
      ({ world }) => new VoxelWorld(world),
    );
    expect([after.size, after.palette]).toEqual([before.size, before.palette]);
    const section = (world) => samplesOf(128, 26, (x, y) => world.voxel(x, y, x)).join();
    expect(section(after)).toBe(section(before));
  });

  test('a glTF mesh faces outward, and encloses the voxels’ volume', async () => {
    const map = mapOfRuns([
      [31, 9, 20, 30, VOXEL.sand],
      [32, 9, 25, 4, VOXEL.steel],
    ]);
    const [mesh] = (await new WebIO().readBinary(await exportMap(map, 'glb'))).getRoot().listMeshes();
    const sandAndSteel = mesh.listPrimitives().filter((primitive) => primitive.getMaterial().getName() !== 'rock');
    let volume = 0;
    for (const primitive of sandAndSteel) {
      const corners = [...primitive.getIndices().getArray()].map((index) =>
        primitive.getAttribute('POSITION').getElement(index, []),
      );
      for (let at = 0; at < corners.length; at += 3) {
        const [a, b, c] = corners.slice(at, at + 3);
        for (const n of [0, 1, 2])
          volume += (a[n] * (b[(n + 1) % 3] * c[(n + 2) % 3] - b[(n + 2) % 3] * c[(n + 1) % 3])) / 6;
      }
    }
    expect([sandAndSteel.length, volume]).toEqual([2, expect.closeTo(34 / 8)]);
  });
});
