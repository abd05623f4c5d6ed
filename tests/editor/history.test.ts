import fc from 'fast-check';
import { expect, it } from 'vitest';
import { THEMES } from '../../src/content/mapThemes.ts';
import { FIRST_SOLID, VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { EditorDocument } from '../../src/editor/document.ts';
import { History } from '../../src/editor/history.ts';
import { setBiome, setPaletteEntry, setStrata, setWaterLevel, symmetrise } from '../../src/editor/mapOperations.ts';
import { SYMMETRIES } from '../../src/editor/symmetry.ts';
import { TOOL_IDS, TOOLS } from '../../src/editor/toolTable.ts';
import { decodeMap, encodeMap } from '../../src/formats/mapFile.ts';
import { chunkHash } from '../../src/voxel/chunk.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { editing, meadow } from '../scenes/workbench.ts';

const MAP = meadow((x, z) => 9 + x / 4 + z / 8, { size: vec3(96, 64, 64), waterLevelM: 12, starts: [[30, 20]] });

const between = (min, max) => fc.double({ min, max, noNaN: true });
const anySpot = fc
  .tuple(fc.integer({ min: 0, max: 479 }), fc.integer({ min: 0, max: 319 }))
  .map(([x, z]) => [x / 10, z / 10]);

function anyValue(option) {
  if (option.kind === 'toggle') return fc.boolean();
  if (option.kind === 'voxel') return fc.constantFrom(...Object.values(VOXEL));
  if (option.kind === 'choice') return fc.constantFrom(...option.choices.map(({ id }) => id));
  const steps = Math.round((Math.min(option.max, 8) - option.min) / option.step);
  return fc.integer({ min: 0, max: steps }).map((step) => option.min + step * option.step);
}

const anyToolUse = fc.constantFrom(...TOOL_IDS).chain((tool) =>
  fc.record({
    tool: fc.constant(tool),
    values: fc.record(Object.fromEntries(TOOLS[tool].options.map((option) => [option.id, anyValue(option)]))),
    spots: fc.array(anySpot, { minLength: 1, maxLength: 3 }),
    isInverted: fc.boolean(),
    action: fc.nat(),
    symmetry: fc.constantFrom(...Object.keys(SYMMETRIES)),
    cutawayM: fc.option(between(4, 30), { freq: 2 }),
    mask: fc.constantFrom(null, null, { mode: 'only', materials: ['grass'] }, { mode: 'except', materials: ['grass'] }),
  }),
);
const anyOperation = fc.oneof(
  fc.integer({ min: 0, max: 70 }).map((level) => (bench) => setWaterLevel(bench.document, level)),
  fc.constantFrom(...Object.keys(THEMES)).map((theme) => (bench) => setBiome(bench.document, theme)),
  fc.nat(9).map(
    (thickness) => (bench) =>
      setStrata(bench.document, [
        ['rock', thickness],
        ['clay', 2],
      ]),
  ),
  fc.nat(0xffffff).map((colour) => (bench) => {
    setPaletteEntry(bench.document, VOXEL.grass, { material: 'grass', colour });
    return [];
  }),
  fc.nat(24).map((hour) => (bench) => {
    bench.document.update({ hour });
    return [];
  }),
  fc.constant(symmetrise),
);

const stateOf = (map) => ({ ...map, world: { ...map.world, chunks: new VoxelWorld(map.world).hash() } });

it('undoes and redoes any sequence of tools to the same map, which saves and loads whole', () => {
  const anyUse = fc.oneof({ arbitrary: anyToolUse, weight: 6 }, { arbitrary: anyOperation, weight: 1 });
  const undoes = (uses) => {
    const { bench, document, stroke, sweep, pointAt, world } = editing(MAP);
    const states = [stateOf(document.toMap())];
    // A listener that follows only what it is told of must end with the same ground.
    const told = world.chunks.map(chunkHash);
    document.onChange(({ ground }) => {
      for (const index of ground.flatMap(({ chunks }) => chunks)) told[index] = chunkHash(world.chunks[index]);
    });
    const note = () => {
      if (document.history.done.length === states.length) states.push(stateOf(document.toMap()));
      expect(stateOf(document.toMap())).toEqual(states.at(-1));
    };
    for (const use of uses) {
      if (typeof use === 'function') sweep(() => use(bench));
      else {
        const { tool, values, spots, isInverted, action, ...steering } = use;
        Object.assign(bench, steering);
        stroke(tool, values, spots, { isInverted });
        note();
        bench.preview(pointAt(spots[0]));
        const actions = bench.actions().filter(({ isEnabled }) => isEnabled);
        if (actions.length > 0) bench.run(actions[tool === 'path' ? 0 : action % actions.length].id);
      }
      note();
    }
    expect(told).toEqual(world.chunks.map(chunkHash));
    expect(stateOf(decodeMap('saved', encodeMap(document.toMap())))).toEqual(states.at(-1));
    for (const state of states.toReversed().slice(1)) {
      bench.undo();
      expect(stateOf(document.toMap())).toEqual(state);
    }
    expect(document.undoLabel).toBeNull();
    for (const state of states.slice(1)) {
      bench.redo();
      expect(stateOf(document.toMap())).toEqual(state);
    }
    expect(told).toEqual(world.chunks.map(chunkHash));
  };
  fc.assert(fc.property(fc.array(anyUse, { minLength: 4, maxLength: 10 }), undoes), {
    seed: 8,
    numRuns: 6,
    endOnFailure: true,
  });
});

it('undoes 250 steps, keeping only the chunks that each changed, and never reuses a version', () => {
  const { bench, document, stroke, world } = editing(MAP);
  const first = world.hash();
  for (let step = 0; step < 250; step++)
    stroke('add', { sizeM: 0.25 }, [[1.2 + (step % 25) / 2, 1.2 + Math.floor(step / 25)]]);
  expect(document.history.done.map(({ chunks }) => chunks.size)).toEqual(new Array(250).fill(1));
  const versions = world.chunks.map(({ version }) => version);
  const touched = document.history.done.flatMap(({ chunks }) => [...chunks.keys()]);
  for (let step = 0; step < 250; step++) bench.undo();
  expect(world.hash()).toBe(first);
  expect(touched.every((index) => world.chunks[index].version > versions[index])).toBe(true);
});

it('drops the oldest steps past its bound on memory, and the fewest that it must', () => {
  const kept = (limits) => {
    const history = new History({ leastSteps: 5, mostSteps: 20, mostBytes: 1e3, hardBytes: 1e3, ...limits });
    for (let step = 0; step < 30; step++)
      history.push({ label: `${step}`, settings: null, chunks: new Map(), bytes: 10 });
    expect(history.done.at(-1).label).toBe('29');
    return history.done.length;
  };
  expect(
    [{}, { mostBytes: 80 }, { mostBytes: 20 }, { mostBytes: 20, hardBytes: 30 }, { hardBytes: 1, mostBytes: 1 }].map(
      kept,
    ),
  ).toEqual([20, 8, 5, 3, 1]);
});

it('takes back a cancelled stroke and a failed operation, and keeps what could be redone', () => {
  const { bench, document, stroke, pointAt, world } = editing(MAP);
  const first = world.hash();
  stroke('raise', {}, [[20, 20]]);
  bench.undo();
  bench.press(pointAt([30, 10]));
  expect(world.hash()).not.toBe(first);
  bench.cancelStroke();
  bench.sweep('Water', function* () {
    yield* setWaterLevel(document, 40);
    yield* setStrata(document, []);
  });
  bench.settle();
  expect([world.hash(), world.waterLevel, bench.notice]).toEqual([first, 24, 'A map has 1 to 64 beds.']);
  expect([document.undoLabel, document.redoLabel]).toEqual([null, 'Raise']);
});

it('takes no stroke while it sweeps the map, saves none of a half-done sweep, and stops it at an undo', () => {
  const { bench, document, pointAt, world } = halfSwept();
  const first = stateOf(editing(MAP).document.toMap());
  bench.press(pointAt([30, 20]));
  expect([bench.isStroking, world.hash() === first.world.chunks]).toEqual([false, false]);
  expect(stateOf(document.toMap())).toEqual(first);
  bench.undo();
  expect([bench.progress, document.redoLabel, stateOf(document.toMap())]).toEqual([null, null, first]);
});

function halfSwept() {
  const scene = editing(MAP);
  scene.bench.sweep('Biome', () => setBiome(scene.document, 'alpine'));
  while (scene.bench.progress.share < 0.5) scene.bench.sweepOn(() => false);
  return scene;
}

it('sweeps on when a second finger takes back what the first began', () => {
  const { bench, document, pointAt } = halfSwept();
  bench.press(pointAt([30, 20]));
  bench.cancelStroke();
  bench.sweepOn();
  expect(document.toMap().theme).toBe('alpine');
});

it('never writes to the map that it opened, or to one that it gave out', () => {
  const { document, stroke, world } = editing(MAP);
  const first = world.hash();
  stroke('carve', {}, [[20, 20]]);
  const [given, second] = [document.toMap(), world.hash()];
  stroke('carve', {}, [[22, 20]]);
  expect([MAP, given].map((map) => new EditorDocument(map).world.hash())).toEqual([first, second]);
});

it('saves a map that opens again, after the material in hand has been undone', () => {
  const { bench, document, stroke, world } = editing(MAP);
  const voxel = FIRST_SOLID + document.settings.palette.length;
  bench.perform('Palette', () => setPaletteEntry(document, voxel, { material: 'rock', colour: 0x123456 }));
  bench.choose('add');
  bench.setValues({ voxel });
  expect(bench.values.voxel).toBe(voxel);
  bench.undo();
  stroke('add', {}, [[20, 20]]);
  expect(document.undoLabel).toBe('Add');
  expect(new VoxelWorld(decodeMap('It', encodeMap(document.toMap())).world).hash()).toBe(world.hash());
});

it('gives out the map as the last step left it, while a stroke goes on', () => {
  const { bench, document, pointAt, sweep, world } = editing(MAP);
  sweep(() => setWaterLevel(document, 30));
  sweep(() => setBiome(document, Object.keys(THEMES).at(-1)));
  const before = stateOf(document.toMap());
  bench.press(pointAt([30, 20]));
  expect(world.hash()).not.toBe(before.world.chunks);
  expect(stateOf(document.toMap())).toEqual(before);
});
