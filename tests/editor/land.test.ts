import { describe, expect, it } from 'vitest';
import { MAP_VOXEL } from '../../src/content/mapPalette.ts';
import { AIR, VOXEL, WATER } from '../../src/content/palette.ts';
import { floatingParts } from '../../src/editor/check/floatingParts.ts';
import { setBiome, setStrata, setWaterLevel } from '../../src/editor/mapOperations.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { block } from '../scenes/moves.ts';
import { editing, meadow, PLAIN_M } from '../scenes/workbench.ts';

const PLAIN = meadow();
const MIDDLE = [[32, 32]];
const across = (heightM) => Array.from({ length: 128 }, (_, x) => heightM(x / 2, 32));
const steepestM = (heights) => Math.max(...heights.slice(1).map((height, at) => Math.abs(height - heights[at])));

function withHollow(map, from, to) {
  const world = new VoxelWorld(map.world);
  applyEdit(world, { kind: 'carve', volume: block(from, to), resistanceM: 0 });
  return { ...map, world: world.snapshot() };
}

describe('the land tools', () => {
  it('raise a soft hill of beds under soil and grass', () => {
    const { stroke, heightM, voxelAt } = editing(PLAIN);
    stroke('raise', { sizeM: 20, strength: 1 }, MIDDLE, { restDabs: 7 });
    const top = heightM(32, 32);
    expect(top).toBeGreaterThan(PLAIN_M + 7);
    expect([steepestM(across(heightM)), heightM(7, 32)]).toEqual([0.5, PLAIN_M]);
    const materials = [0.2, 2, 4.5, 6.5].map((depthM) => voxelAt(32, top - depthM, 32));
    expect([VOXEL.grass, MAP_VOXEL.heath]).toContain(materials[0]);
    expect(materials.slice(1, 3)).toEqual([VOXEL.soil, MAP_VOXEL.subsoil]);
    expect(['rock', 'clay']).toContain(PLAIN.world.palette[materials[3] - 2].material);
  });

  it('raise a ridge higher than a tank with one quick drag', () => {
    const { stroke, heightM } = editing(PLAIN);
    stroke(
      'raise',
      {},
      [8, 20, 32, 44, 56].map((xM) => [xM, 32]),
    );
    expect(heightM(32, 32) - PLAIN_M).toBeGreaterThan(4);
  });

  it('add up dabs that are each too weak to move a voxel', () => {
    const { stroke, heightM } = editing(PLAIN);
    stroke('raise', { sizeM: 4, strength: 0.1 }, MIDDLE, { restDabs: 24 });
    expect(heightM(32, 32)).toBe(PLAIN_M + 1);
  });

  it('carry paint and markers with the surface, and answer to the pen', () => {
    const { stroke, heightM, voxelAt, document } = editing(meadow(undefined, { starts: MIDDLE }));
    stroke('paint', { voxel: MAP_VOXEL.wheat }, MIDDLE);
    stroke('raise', { sizeM: 8, strength: 1 }, MIDDLE, { restDabs: 6 });
    stroke('raise', {}, [[8, 8]], { restDabs: 6, pressure: 0.25 });
    expect(voxelAt(32, heightM(32, 32) - 0.2, 32)).toBe(MAP_VOXEL.wheat);
    expect(document.settings.starts[0].position.y).toBe(heightM(32, 32));
    expect(heightM(8, 8) - PLAIN_M).toBeCloseTo((heightM(32, 32) - PLAIN_M) / 4, 0);
  });

  it.each(['raise', 'lower'])('%s a tree whole', (tool) => {
    const { stroke, heightM, count, world } = editing(PLAIN);
    const leaves = () => count((voxel) => voxel >= 2 && world.materialOf(voxel).strength === 2);
    stroke('stamp', { stamp: 'oak' }, MIDDLE);
    const [before, topM] = [leaves(), heightM(32, 32)];
    stroke(tool, { sizeM: 14, strength: 1 }, MIDDLE, { restDabs: 4 });
    expect(Math.abs(heightM(32, 32) - topM)).toBeGreaterThan(3);
    expect([leaves(), floatingParts(world)]).toEqual([before, []]);
  });

  it('lower a lake with a shore, down to the bedrock and no further', () => {
    const { stroke, voxelAt, heightM } = editing(meadow(undefined, { waterLevelM: 13 }));
    stroke('lower', { sizeM: 14, strength: 1 }, MIDDLE, { restDabs: 6 });
    const skins = Array.from({ length: 64 }, (_, x) => voxelAt(x / 2, heightM(x / 2, 32) - 0.2, 32));
    expect([voxelAt(32, 12.7, 32), voxelAt(32, 13.2, 32), skins.at(-1)]).toEqual([WATER, AIR, MAP_VOXEL.riverbed]);
    expect(skins).toContain(VOXEL.sand);
    stroke('lower', { sizeM: 4 }, MIDDLE, { restDabs: 26 });
    expect([heightM(32, 32), voxelAt(32, 0.2, 32)]).toEqual([1.5, VOXEL.bedrock]);
  });

  it.each(['raise', 'lower', 'smooth', 'flatten', 'noise', 'erode'])(
    '%s spares a tunnel, and keeps a roof on it',
    (tool) => {
      const { stroke, voxelAt, heightM, world } = editing(
        withHollow(
          meadow((x) => 13 + x / 8),
          [0, 5, 29],
          [64, 10, 35],
        ),
      );
      const first = world.hash();
      stroke('raise', { sizeM: 3, strength: 1 }, [[30, 30]], { restDabs: 4 });
      stroke(
        tool,
        { sizeM: 10, strength: 1 },
        [
          [26, 32],
          [32, 32],
        ],
        { restDabs: 8 },
      );
      expect(world.hash()).not.toBe(first);
      for (let x = 20; x < 44; x++) {
        expect([4.7, 5.2, 9.7].map((yM) => voxelAt(x, yM, 32) === AIR)).toEqual([false, true, true]);
        expect(heightM(x, 32)).toBeGreaterThanOrEqual(13);
      }
    },
  );

  it('smooth a cliff into a slope, and flatten to the height first pressed', () => {
    const { stroke, heightM } = editing(meadow((x) => (x < 32 ? 12 : 20)));
    stroke('smooth', { sizeM: 16, strength: 1 }, MIDDLE, { restDabs: 8 });
    expect(steepestM(across(heightM))).toBe(0.5);
    stroke(
      'flatten',
      { sizeM: 10, strength: 1 },
      [
        [55, 32],
        [40, 32],
        [25, 32],
      ],
      { restDabs: 2 },
    );
    expect([25, 32, 40].map((x) => heightM(x, 32))).toEqual([20, 20, 20]);
  });

  it('roughen both up and down, and erode gullies into a slope but not into a plain', () => {
    const rough = editing(PLAIN);
    rough.stroke('erode', {}, MIDDLE, { restDabs: 3 });
    expect(rough.document.undoLabel).toBeNull();
    rough.stroke('noise', { sizeM: 20, featureM: 12, strength: 1 }, MIDDLE, { restDabs: 3 });
    expect([Math.min, Math.max].map((most) => Math.sign(most(...across(rough.heightM)) - PLAIN_M))).toEqual([-1, 1]);
    const slope = editing(meadow((_, z) => 8 + z / 2));
    slope.stroke('erode', { strength: 1 }, MIDDLE, { restDabs: 20 });
    const contour = across(slope.heightM).slice(44, 84);
    expect(Math.max(...contour) - Math.min(...contour)).toBeGreaterThanOrEqual(1);
  });

  it('shape a dry tunnel’s floor under a cutaway, and nothing over it', () => {
    const { bench, stroke, voxelAt, heightM, count } = editing(
      withHollow(meadow(undefined, { waterLevelM: 14 }), [10, 6, 20], [54, 12, 44]),
    );
    bench.cutawayM = 10;
    stroke('lower', { sizeM: 8, strength: 1 }, MIDDLE, { restDabs: 3 });
    expect([voxelAt(32, 5, 32), heightM(32, 32), count((voxel) => voxel === WATER)]).toEqual([AIR, PLAIN_M, 0]);
  });
});

describe('water', () => {
  const SHORE = withHollow(
    meadow((x) => (x < 16 ? 6 : PLAIN_M), { waterLevelM: 12 }),
    [20, 7, 28],
    [60, 13, 36],
  );

  it('stays out of a sealed tunnel until it is carved open, and then fills it to its level', () => {
    const { stroke, voxelAt, sweep, document } = editing(SHORE);
    sweep(() => setWaterLevel(document, 25));
    expect([voxelAt(5, 12.2, 5), voxelAt(58, 8, 32)]).toEqual([WATER, AIR]);
    stroke('carve', { sizeM: 6 }, [[15.5, 32]]);
    expect([8, 12.2, 12.7].map((yM) => voxelAt(58, yM, 32))).toEqual([WATER, WATER, AIR]);
    sweep(() => setWaterLevel(document, 16));
    expect([7.7, 8.2].flatMap((yM) => [voxelAt(58, yM, 32), voxelAt(5, yM, 5)])).toEqual([WATER, WATER, AIR, AIR]);
  });

  it('rises over the land, and runs in at a tunnel’s mouth', () => {
    const { voxelAt, sweep, document } = editing(withHollow(SHORE, [10, 12, 28], [20, 13, 36]));
    sweep(() => setWaterLevel(document, 40));
    expect(voxelAt(40, 15.7, 5)).toBe(MAP_VOXEL.riverbed);
    expect([voxelAt(40, 19.7, 5), voxelAt(40, 20.2, 5), voxelAt(58, 8, 32)]).toEqual([WATER, AIR, WATER]);
  });
});

it('changes the biome and the beds, but not the shape or what was built', () => {
  const { sweep, document, stroke, heightM, voxelAt, count } = editing(PLAIN);
  stroke('raise', { sizeM: 30, strength: 1 }, MIDDLE, { restDabs: 8 });
  stroke('add', { voxel: VOXEL.steel }, [[5, 5]]);
  const [heights, steel] = [across(heightM), count((voxel) => voxel === VOXEL.steel)];
  sweep(() => setBiome(document, 'alpine'));
  expect([document.settings.climate, voxelAt(32, heightM(32, 32) - 0.2, 32)]).toEqual(['glacial', MAP_VOXEL.snow]);
  sweep(() => setStrata(document, [['sulphur', 3]]));
  expect(voxelAt(32, PLAIN_M + 1, 32)).toBe(MAP_VOXEL.sulphur);
  expect([across(heightM), count((voxel) => voxel === VOXEL.steel)]).toEqual([heights, steel]);
});
