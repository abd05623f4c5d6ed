import { describe, expect, it } from 'vitest';
import { AIR, VOXEL, WATER } from '../../src/content/palette.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { floatingParts } from '../../src/editor/check/floatingParts.ts';
import { symmetrise } from '../../src/editor/mapOperations.ts';
import { markersOf } from '../../src/editor/markers.ts';
import { TOOL_IDS, TOOLS } from '../../src/editor/toolTable.ts';
import { Match } from '../../src/match/match.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import { readColumn } from '../../src/voxel/columns.ts';
import { editing, meadow, PLAIN_M } from '../scenes/workbench.ts';

const PLAIN = meadow();
const MIDDLE = [[32, 32]];
const isSteel = (voxel) => voxel === VOXEL.steel;

it('gives every tool its own key, and a preview', () => {
  const { bench, pointAt } = editing(PLAIN);
  expect(new Set(TOOL_IDS.map((id) => TOOLS[id].shortcut)).size).toBe(TOOL_IDS.length);
  bench.symmetry = 'mirrorX';
  for (const id of TOOL_IDS) {
    bench.choose(id);
    expect([bench.preview(null).length, bench.preview(pointAt([10, 20])).length]).toEqual([0, 2]);
  }
});

describe('shapes', () => {
  it.each([
    ['box', 8],
    ['cylinder', 2 * Math.PI],
    ['sphere', (4 / 3) * Math.PI],
  ])('a %s is added, painted and carved', (shape, cubes) => {
    const { stroke, count } = editing(PLAIN);
    const half = (cubes * 8 ** 3) / 2;
    stroke('paint', { shape, sizeM: 4, voxel: VOXEL.steel }, [[10, 10]]);
    expect(count(isSteel) / half).toBeCloseTo(1, 1);
    stroke('add', { shape, sizeM: 4, voxel: VOXEL.steel }, [[10, 10]]);
    expect(count(isSteel) / half).toBeCloseTo(2, 0);
    stroke('carve', { shape, sizeM: 9 }, [[10, 10]]);
    expect(count(isSteel)).toBe(0);
  });

  it('leave no gaps in a quick stroke, and don’t climb on what it has added', () => {
    const { stroke, heightM } = editing(PLAIN);
    stroke('add', { sizeM: 2 }, [
      [10, 32],
      [16, 32],
      [10, 32],
      [22, 32],
    ]);
    expect(new Set([11, 13, 15, 17, 19, 21].map((x) => heightM(x, 32)))).toEqual(new Set([PLAIN_M + 2]));
  });

  it('keep to the mask and under the cutaway', () => {
    const { bench, stroke, count, voxelAt, heightM } = editing(PLAIN);
    stroke('paint', { sizeM: 2, voxel: VOXEL.steel }, MIDDLE);
    const steel = count(isSteel);
    bench.mask = { mode: 'except', materials: ['steel'] };
    stroke('carve', { sizeM: 5 }, MIDDLE);
    expect([count(isSteel), voxelAt(35, 15, 32)]).toEqual([steel, AIR]);
    bench.mask = { mode: 'only', materials: ['steel'] };
    stroke('raise', {}, [[10, 10]], { restDabs: 5 });
    expect(heightM(10, 10)).toBe(PLAIN_M);
    Object.assign(bench, { mask: null, cutawayM: 8 });
    stroke('carve', {}, [[10, 10]]);
    expect([7.7, 8.2].map((yM) => voxelAt(10, yM, 10))).toEqual([AIR, VOXEL.grass]);
  });
});

describe('the selection', () => {
  /** An L of steel, 8 m along x with a foot toward +z, and a box round it. */
  function selected() {
    const scene = editing(PLAIN);
    scene.stroke('add', { shape: 'box', sizeM: 1, voxel: VOXEL.steel }, [
      [11, 11],
      [14, 11],
      [17, 11],
      [17, 13],
    ]);
    scene.stroke('select', {}, [
      [10, 10],
      [17.9, 13.9],
    ]);
    return { ...scene, steel: scene.count(isSteel) };
  }

  it('is moved by a drag, and turned back to where it was by four turns', () => {
    const { bench, stroke, count, voxelAt, world, steel } = selected();
    stroke('select', {}, [
      [12, 11],
      [32, 41],
    ]);
    expect([count(isSteel), voxelAt(11, 16.2, 11), voxelAt(31, 16.2, 41)]).toEqual([steel, AIR, VOXEL.steel]);
    const hashes = [world.hash()];
    for (const action of ['rotate', 'rotate', 'rotate', 'rotate', 'flip', 'flip', 'up', 'down']) {
      bench.run(action);
      hashes.push(world.hash());
    }
    expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 1, 2, 3, 0, 5, 0, 7, 0]);
  });

  it('goes back with an undone move, and on again with a redone one', () => {
    const { bench, stroke } = selected();
    const before = bench.selection;
    stroke('select', {}, [
      [12, 11],
      [32, 41],
    ]);
    const after = bench.selection;
    bench.undo();
    const undone = bench.selection;
    bench.redo();
    expect([undone, bench.selection, after.min.x - before.min.x]).toEqual([before, after, 40]);
  });

  it('is cut, and pasted as often as wanted where its preview shows', () => {
    const { bench, stroke, count, pointAt, voxelAt, steel } = selected();
    bench.run('cut');
    expect(count(isSteel)).toBe(0);
    bench.run('paste');
    bench.run('rotate');
    const [{ clip, corner }] = bench.preview(pointAt([40, 40]));
    for (const spot of [
      [40, 40],
      [20, 40],
    ])
      stroke('stamp', {}, [spot]);
    expect([count(isSteel), clip.size]).toEqual([2 * steel, vec3(8, 2, 16)]);
    expect(voxelAt(corner.x + 0.2, corner.y + 0.2, corner.z + 0.2)).toBe(clip.voxels[0]);
  });
});

describe('stamps', () => {
  it('bring their own colours, and the nearest once the palette is full', () => {
    const { bench, stroke, document, voxelAt } = editing(PLAIN);
    const palette = Array.from({ length: 254 }, (_, at) => ({ material: 'masonry', colour: 0x010100 * at + 7 }));
    bench.takeStamp({ size: vec3(2, 1, 127), voxels: Uint8Array.from(palette, (_, at) => at + 2), palette });
    stroke('stamp', {}, [[32, 32]]);
    const colourAt = (zM) => document.settings.palette[voxelAt(31.7, 16.2, zM) - 2];
    expect([document.settings.palette.length, colourAt(0.7), colourAt(63.7).material]).toEqual([
      254,
      palette[0],
      'masonry',
    ]);
  });

  it('stand on a slope without floating', () => {
    const { stroke, world, count } = editing(meadow((x) => 8 + x / 4));
    stroke('stamp', { stamp: 'tower' }, MIDDLE);
    expect(count((voxel) => voxel >= 2 && !world.materialOf(voxel).isEarth)).toBeGreaterThan(500);
    expect(floatingParts(world)).toEqual([]);
  });

  it('are scattered off roads, starts and water, and cleared whole', () => {
    const scene = editing(meadow((x) => (x < 14 ? 10 : PLAIN_M), { waterLevelM: 12, starts: [[45, 12]] }));
    const { stroke, path, world, voxelAt } = scene;
    path('road', [
      [20, 32],
      [62, 32],
    ]);
    const bare = world.hash();
    stroke('scatter', { props: 'pine', sizeM: 25, strength: 1 }, MIDDLE, { restDabs: 3 });
    const trunks = [];
    for (let z = 0; z < 64; z += 0.5) {
      for (let x = 0; x < 64; x += 0.5)
        if ([10.2, 16.2].some((yM) => voxelAt(x, yM, z) === VOXEL.wood)) trunks.push(vec3(x, 0, z));
    }
    expect(trunks.length).toBeGreaterThan(20);
    expect(
      trunks.filter(
        (at) => at.x < 13 || (at.x > 21 && Math.abs(at.z - 32) < 2) || flatDistance(at, vec3(45, 0, 12)) < 6,
      ),
    ).toEqual([]);
    stroke('scatter', { sizeM: 27 }, MIDDLE, { isInverted: true });
    expect(world.hash()).toBe(bare);
  });
});

describe.each(['mirrorBoth', 'quarterTurns'])('under %s', (symmetry) => {
  const column = new Uint8Array(96);
  const other = new Uint8Array(96);
  /** Beds are folded by a noise that has no symmetry, so it is the shape that must match. */
  function expectFair({ bench, world, document }) {
    const kindOf = (voxel) => Math.min(voxel, WATER + 1);
    let unlike = 0;
    for (const twin of bench.twins.slice(1)) {
      for (let at = 0; at < 128 * 64; at++) {
        const [x, z] = [at % 128, at >> 7];
        readColumn(world, x, z, column);
        readColumn(world, twin.x(x, z), twin.z(x, z), other);
        for (let y = 0; y < 64; y++) unlike += Number(kindOf(column[y]) !== kindOf(other[y]));
      }
      for (const { position, yaw } of document.settings.starts) {
        const match = document.settings.starts.find(
          (start) => flatDistance(start.position, twin.point(position)) < 0.01,
        );
        expect([match.position.y, Math.cos(match.yaw - twin.yaw(yaw))]).toEqual([position.y, expect.closeTo(1)]);
      }
    }
    expect(unlike).toBe(0);
  }

  it('every tool keeps the map fair to the voxel, across the axis too', () => {
    const scene = editing(meadow(undefined, { waterLevelM: 13 }));
    const { bench, stroke, path, document } = scene;
    bench.symmetry = symmetry;
    stroke('marker', {}, [
      [8, 20],
      [12, 26],
    ]);
    stroke('marker', { marker: 'core' }, [[10, 6]]);
    for (const tool of ['raise', 'noise', 'erode', 'smooth', 'lower', 'flatten', 'add', 'carve']) {
      stroke(tool, { sizeM: tool.length, strength: 1 }, [
        [22, 19],
        [30.3, 27.1],
      ]);
    }
    path(
      'road',
      [
        [5, 9],
        [36, 17],
      ],
      4,
    );
    stroke('stamp', { stamp: 'hut' }, [[9, 24]]);
    expect([document.settings.starts.length, document.settings.cores.length]).toEqual([bench.twins.length, 2]);
    expectFair(scene);
  });

  it('a lopsided map is made fair', () => {
    const scene = editing(
      meadow((x, z) => 6 + x / 5 + z / 9, {
        starts: [
          [10, 9],
          [50, 50],
        ],
      }),
    );
    scene.bench.symmetry = symmetry;
    scene.sweep(() => symmetrise(scene.bench));
    expect(scene.heightM(10, 9)).toBe(9);
    expectFair(scene);
  });
});

describe('markers', () => {
  it('are turned, moved and removed with their twins, and refused past their limit', () => {
    const { bench, stroke, document } = editing(PLAIN);
    const places = () =>
      markersOf(document.settings).map(({ position: { x, z }, yaw }) => [x, z, yaw].map((n) => Math.round(n) + 0));
    bench.symmetry = 'mirrorX';
    stroke('marker', { marker: 'turret' }, [
      [10, 10],
      [20, 10],
    ]);
    stroke('marker', {}, [
      [11, 10],
      [15, 30],
    ]);
    expect(places()).toEqual([
      [15, 30, 2],
      [49, 30, -2],
    ]);
    stroke('marker', {}, [
      [22, 30],
      [15, 45],
    ]);
    expect(places()).toEqual([
      [15, 30, 0],
      [49, 30, 0],
    ]);
    stroke('marker', { marker: 'pad', isErasing: true }, [[49, 30]]);
    expect(places()).toEqual([]);
    for (let nth = 0; nth < 17; nth++)
      stroke('marker', { isErasing: false }, [[5 + 11 * (nth % 3), 4 + 11.2 * Math.floor(nth / 3)]]);
    expect([places().length, bench.notice]).toEqual([32, 'A map holds no more than 32 of those.']);
  });

  it('are what a match then uses, even under the ground', async () => {
    const { bench, stroke, document } = editing(meadow(undefined, { size: vec3(192, 64, 128) }));
    bench.cutawayM = 10;
    stroke('carve', { shape: 'box', sizeM: 6, heightShare: 0.8 }, [[48, 50]]);
    stroke('marker', {}, [[48, 50]]);
    bench.cutawayM = null;
    const placed = {
      start: [[48, 10]],
      core: [
        [14, 14],
        [82, 14],
      ],
      jewel: [
        [14, 50],
        [82, 50],
      ],
      turret: [[40, 30]],
      pad: [[56, 30]],
    };
    for (const [marker, spots] of Object.entries(placed))
      for (const spot of spots) stroke('marker', { marker }, [spot]);
    const spotsOf = (things) => things.map(({ position }) => [position.x, position.z].map(Math.round));
    const open = async (mode) => {
      const roster = skirmishRoster(2, 0, ['regular']);
      const match = await Match.create({ map: document.toMap(), mode, seed: 1, roster });
      match.dispose();
      return match.state;
    };
    const [siege, capture, skirmish] = [await open('siege'), await open('capture'), await open('skirmish')];
    expect(spotsOf(siege.sentries.filter(({ coreOf }) => coreOf !== null))).toEqual(placed.core);
    expect(spotsOf(capture.jewels)).toEqual(placed.jewel);
    for (const state of [capture, skirmish])
      expect([state.sentries, state.pads].map(spotsOf)).toEqual([placed.turret, placed.pad]);
    expect(skirmish.crews[0].tank.position.y).toBeLessThan(7);
  });
});
