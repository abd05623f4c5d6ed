import { loadMap } from '../../src/cli/loadMap.ts';
import { RANDOM_SIZES } from '../../src/content/maps.ts';
import { randomBetween, randomStream } from '../../src/core/random.ts';
import { add, DOWN, vec3 } from '../../src/core/vec3.ts';
import { checkMap } from '../../src/editor/check/checkMap.ts';
import { EditorDocument } from '../../src/editor/document.ts';
import { setBiome, setWaterLevel, symmetrise } from '../../src/editor/mapOperations.ts';
import type { Sweep } from '../../src/editor/sweep.ts';
import type { Pointer } from '../../src/editor/tool.ts';
import type { ToolId } from '../../src/editor/toolTable.ts';
import { Workbench } from '../../src/editor/workbench.ts';
import { decodeMap, encodeMap, MapEncoder } from '../../src/formats/mapFile.ts';
import { meshShaded } from '../../src/meshing/chunkLevels.ts';
import { chunksAffectedBy, meshJobFor } from '../../src/meshing/meshJob.ts';
import type { BattleMap } from '../../src/protocol/setup.ts';
import { cpuMs } from './cpuTime.ts';
import type { Benchmark } from './row.ts';

const SIZES = [vec3(256, 128, 256), RANDOM_SIZES[2048]];
/** How many times the area of the small map the large one has. */
const AREAS = 64;
const FRAME_MS = 16;
const RADIUS_M = 16;
const BRUSHES: readonly ToolId[] = [
  'raise',
  'lower',
  'smooth',
  'flatten',
  'noise',
  'erode',
  'add',
  'carve',
  'paint',
  'scatter',
];
const WARM_UP_STROKES = 6;
const STROKES = 20;
const DABS_A_STROKE = 5;

let made: { seed: number; maps: Promise<BattleMap[]> } | undefined;

function smallAndLarge(seed: number): Promise<BattleMap[]> {
  if (made?.seed !== seed) made = { seed, maps: Promise.all(SIZES.map((size) => loadMap('random', seed, size))) };
  return made.maps;
}

/** The main thread's time is what a frame waits for; the least of the two clocks leaves out both other programs and other threads. */
function timeMs(work: () => void): number {
  const [cpu, wall] = [cpuMs(), performance.now()];
  work();
  return Math.min(cpuMs() - cpu, performance.now() - wall);
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/** Every change is meshed at once, as the page would. */
function meshingBench(map: BattleMap): Workbench {
  const document = new EditorDocument(map);
  document.onChange(({ ground }) => {
    for (const index of new Set(ground.flatMap((result) => chunksAffectedBy(document.world, result)))) {
      const job = meshJobFor(document.world, index);
      if (job) meshShaded(job);
    }
  });
  return new Workbench(document);
}

/** The times of the dabs, each on fresh ground, and of undoing each stroke. */
function timeStrokes(map: BattleMap, tool: ToolId, seed: number): { dabsMs: number[]; undosMs: number[] } {
  const bench = meshingBench(map);
  const { sizeM } = bench.document.world;
  const stream = randomStream(seed, 'dabs');
  const [dabsMs, undosMs]: number[][] = [[], []];
  bench.choose(tool);
  bench.setValues({ sizeM: RADIUS_M });
  for (let stroke = -WARM_UP_STROKES; stroke < STROKES; stroke++) {
    const from = vec3(randomBetween(stream, 20, sizeM.x - 45), sizeM.y, randomBetween(stream, 20, sizeM.z - 20));
    const first = bench.pick(from, DOWN) as Pointer;
    const timesMs = [timeMs(() => bench.press(first))];
    for (let dab = 1; dab < DABS_A_STROKE; dab++) {
      timesMs.push(timeMs(() => bench.drag({ ...first, point: add(first.point, vec3(4.1 * dab, 0, 0)) }, 1 / 30)));
    }
    bench.release();
    const undoMs = timeMs(() => bench.undo());
    if (stroke >= 0) dabsMs.push(...timesMs);
    if (stroke >= 0) undosMs.push(undoMs);
  }
  return { dabsMs, undosMs };
}

/** Against one frame: the median on whichever map is slower. */
function frameRow(name: string, timesOn: (map: BattleMap, seed: number) => number[]): Benchmark {
  return {
    name: `editor.${name}`,
    async measure(seed) {
      const times = (await smallAndLarge(seed)).map((map) => timesOn(map, seed));
      const [small, large] = times.map((ms) => `${quantile(ms, 0.5).toFixed(1)}, p95 ${quantile(ms, 0.95).toFixed(1)}`);
      const ours = Math.max(...times.map((ms) => quantile(ms, 0.5)));
      return { unit: 'ms', ours, peer: FRAME_MS, peerName: 'one frame', note: `256²: ${small}; 2048²: ${large}` };
    },
  };
}

/** Work that has to read the whole map: on the largest, against the small one's time in proportion to area. */
function wholeMapRow(name: string, prepare: (map: BattleMap) => () => unknown): Benchmark {
  return {
    name: `editor.${name}`,
    async measure(seed) {
      const [small, large] = await smallAndLarge(seed);
      const smallMs = quantile(
        Array.from({ length: 5 }, () => timeMs(prepare(small))),
        0.5,
      );
      const note = `256²: ${smallMs.toFixed(0)} ms`;
      return { unit: 'ms on 2048²', ours: timeMs(prepare(large)), peer: AREAS * smallMs, peerName: '64 × 256²', note };
    },
  };
}

function operation(work: (bench: Workbench) => Sweep): (map: BattleMap) => () => void {
  return (map) => {
    const bench = new Workbench(new EditorDocument(map));
    bench.symmetry = 'halfTurn';
    return () => {
      bench.sweep('Whole map', () => work(bench));
      bench.settle();
    };
  };
}

export const EDITOR_BENCHMARKS: readonly Benchmark[] = [
  ...BRUSHES.map((tool) => frameRow(`dab.${tool}`, (map, seed) => timeStrokes(map, tool, seed).dabsMs)),
  frameRow('undo', (map, seed) => timeStrokes(map, 'raise', seed).undosMs),
  wholeMapRow(
    'water',
    operation(({ document }) => setWaterLevel(document, document.settings.waterLevel + 6)),
  ),
  wholeMapRow(
    'biome',
    operation(({ document }) => setBiome(document, document.settings.theme === 'desert' ? 'snow' : 'desert')),
  ),
  wholeMapRow('symmetrise', operation(symmetrise)),
  wholeMapRow('check', (map) => () => checkMap(map)),
  wholeMapRow('save', (map) => () => encodeMap(map)),
  wholeMapRow('resave', (map) => {
    const bench = new Workbench(new EditorDocument(map));
    const encoder = new MapEncoder();
    encoder.encode(bench.document.toMap());
    bench.press(bench.pick(vec3(64, map.world.size.y, 64), DOWN) as Pointer);
    bench.release();
    return () => encoder.encode(bench.document.toMap());
  }),
  wholeMapRow('load', (map) => {
    const file = encodeMap(map);
    return () => decodeMap('The map', file);
  }),
];
