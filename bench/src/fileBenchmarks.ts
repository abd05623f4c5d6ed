import { deflateSync } from 'node:zlib';
import pngjs from 'pngjs';
import { type ExportFormatId, exportMap } from '../../src/formats/export/exportMap.ts';
import { makeMap } from '../../src/formats/import/makeMap.ts';
import { previewImport } from '../../src/formats/import/preview.ts';
import { readSource } from '../../src/formats/sources/readSource.ts';
import type { Heightmap } from '../../src/formats/sources/source.ts';
import type { BattleMap } from '../../src/protocol/setup.ts';
import { gridOf } from '../../src/terrain/grid.ts';
import { seededNoise } from '../../src/terrain/noise.ts';
import { jobOf } from '../../tests/scenes/importJobs.ts';
import { tiffFile } from '../../tests/scenes/sourceFiles.ts';
import { cpuMs } from './cpuTime.ts';
import type { Benchmark } from './row.ts';

const SOURCE_SIDES = [1024, 8192] as const;
const MAP_SIDES = [512, 2048] as const;
const SMALL_RUNS = 5;

type Work = () => unknown;

async function costMs(work: Work): Promise<number> {
  const startMs = cpuMs();
  await work();
  return cpuMs() - startMs;
}

/** Times the largest job, against the small one's time scaled by area. A ratio of 1 is growth in step with the job. */
function growth(
  name: string,
  [small, large]: readonly [number, number],
  prepare: (side: number, seed: number) => Work | Promise<Work>,
): Benchmark {
  return {
    name,
    async measure(seed) {
      const smallWork = await prepare(small, seed);
      const times: number[] = [];
      while (times.length < SMALL_RUNS) times.push(await costMs(smallWork));
      const smallMs = times.sort((a, b) => a - b)[SMALL_RUNS >> 1];
      const ours = await costMs(await prepare(large, seed));
      const note = `${large}²; ${small}² takes ${smallMs.toFixed(0)} ms`;
      return { unit: 'ms', ours, peer: smallMs * (large / small) ** 2, peerName: `${small}², by area`, note };
    },
  };
}

/** Hills of one size in pixels, with a rough last few bits, so that a file of any size packs alike. */
function heightsOf(side: number, seed: number): Uint16Array {
  const noise = seededNoise(seed, 'heights', 300);
  const [alongX, alongY] = [0, 999].map((line) => Array.from({ length: side }, (_, at) => noise(at, line)));
  const heights = new Uint16Array(side * side);
  for (let at = 0; at < heights.length; at++) {
    heights[at] =
      30_000 + 20_000 * alongX[at % side] * alongY[Math.floor(at / side)] + (Math.imul(at, at ^ 0x9e37_79b9) >>> 28);
  }
  return heights;
}

const FILE_MAKERS: Record<string, (heights: Uint16Array, side: number) => Uint8Array> = {
  png(heights, side) {
    const grey = {
      bitDepth: 16,
      colorType: 0,
      inputColorType: 0,
      inputHasAlpha: false,
      filterType: 4,
      deflateLevel: 1,
    } as const;
    return pngjs.PNG.sync.write({ width: side, height: side, data: Buffer.from(heights.buffer) } as pngjs.PNG, grey);
  },
  r16: (heights) => new Uint8Array(heights.buffer),
  tif: (heights, side) => tiffFile(side, side, deflateSync(new Float32Array(heights), { level: 1 }), { 259: 8 }),
  asc(heights, side) {
    const rows = Array.from({ length: side }, (_, y) =>
      Buffer.from(`${heights.subarray(y * side, (y + 1) * side).join(' ')}\n`),
    );
    return Buffer.concat([Buffer.from(`ncols ${side}\nnrows ${side}\n`), ...rows]);
  },
};

function landOf(side: number, seed: number): Heightmap {
  const [hills, knolls] = [90, 25].map((featureM) => seededNoise(seed, 'land', featureM));
  const grid = gridOf(side, side, (x, y) => hills(x / 2, y / 2) + 0.15 * knolls(x / 2, y / 2));
  return { kind: 'heightmap', name: 'land', format: 'noise', ...grid, min: -1.15, max: 1.15, voids: 0 };
}

function mapOf(side: number, seed: number): BattleMap {
  return makeMap(jobOf(landOf(side, seed), { size: side, reliefM: 20 }));
}

export const FILE_BENCHMARKS: Benchmark[] = [
  ...Object.entries(FILE_MAKERS).map(([extension, makeFile]) =>
    growth(`import.${extension}`, SOURCE_SIDES, (side, seed) => {
      const file = makeFile(heightsOf(side, seed), side);
      return () => readSource(`land.${extension}`, file);
    }),
  ),
  // Each run gets a copy of its source, of which nothing is remembered yet.
  growth('import.preview', SOURCE_SIDES, (side, seed) => {
    const land = { ...landOf(1, seed), width: side, height: side, values: new Float32Array(heightsOf(side, seed)) };
    return () => previewImport(jobOf({ ...land }));
  }),
  growth('import.map', MAP_SIDES, (side, seed) => {
    const land = landOf(side, seed);
    return () => makeMap(jobOf({ ...land }, { size: side }));
  }),
  ...(['png', 'vox', 'glb'] satisfies ExportFormatId[]).map((format) =>
    growth(`export.${format}`, MAP_SIDES, (side, seed) => {
      const map = mapOf(side, seed);
      return () => exportMap(map, format);
    }),
  ),
];
