import { describe, expect, it } from 'vitest';
import { MAP_VOXEL } from '../../src/content/mapPalette.ts';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { checkMap } from '../../src/editor/check/checkMap.ts';
import { setWaterLevel } from '../../src/editor/mapOperations.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { arena } from '../scenes/arena.ts';
import { AHEAD } from '../scenes/moves.ts';
import { editing, meadow, PLAIN_M } from '../scenes/workbench.ts';

const size = vec3(64, 96, 256);
const starts = [
  [16, 8],
  [16, 120],
];
const ENDS = [
  [16, 14],
  [16, 114],
];
const between = (z, fromM, toM) => z > fromM && z < toM;
const RIDGE = meadow((_, z) => (between(z, 44, 84) ? 34 : PLAIN_M), { size, starts });
const GORGE = meadow((_, z) => (between(z, 34, 94) ? 4 : PLAIN_M), { size, starts, waterLevelM: 10 });
const RIVER = meadow((_, z) => (between(z, 56, 72) ? 16 : 21), { size, starts, waterLevelM: 20 });
const CLIFF = meadow((_, z) => (z > 64 ? 28 : PLAIN_M), { size, starts });

const warningsOn = ({ document }) => checkMap(document.toMap()).warnings;
const kindsOn = (scene) => warningsOn(scene).map(({ kind }) => kind);

describe('paths', () => {
  it.each([
    ['road', 'a cliff', CLIFF],
    ['road', 'a river', RIVER],
    ['tunnel', 'a ridge', RIDGE],
    ['tunnel', 'a river', RIVER],
    ['bridge', 'a gorge', GORGE],
  ])('a %s takes a tank past %s, dry and unhurt', async (kind, _, map) => {
    const scene = editing(map);
    expect(kindsOn(scene)).toEqual(['unreachable']);
    scene.path(kind, ENDS);
    expect([scene.bench.notice, warningsOn(scene)]).toEqual([null, []]);
    const battle = await arena(new VoxelWorld(scene.document.toMap().world), [starts[0]], { mode: 'sandbox' });
    for (let second = 0; second < 20 && battle.tank().position.z < 112; second++) battle.run(1, AHEAD);
    expect([battle.tank().position.z > 112, battle.tank().health]).toEqual([true, 100]);
  });

  it('a road takes a bridge that is on its way, and doesn’t dam the water under it', () => {
    const scene = editing(GORGE);
    scene.path('bridge', [
      [16, 30],
      [16, 98],
    ]);
    scene.path('road', ENDS);
    expect([scene.voxelAt(16, 15.7, 20), scene.voxelAt(24, 8, 60), kindsOn(scene)]).toEqual([
      MAP_VOXEL.road,
      WATER,
      [],
    ]);
  });

  it('a river parts the land, and says so when there is no water', () => {
    const scene = editing(meadow(undefined, { size, starts, waterLevelM: 13 }));
    scene.path(
      'river',
      [
        [0.2, 60],
        [16, 66],
        [31.8, 62],
      ],
      12,
    );
    expect([scene.voxelAt(16, 12, 66), kindsOn(scene)]).toEqual([WATER, ['unreachable']]);
    scene.sweep(() => setWaterLevel(scene.document, 0));
    scene.path('river', [
      [1, 30],
      [31, 30],
    ]);
    expect(scene.bench.notice).toContain('raise the water');
  });

  it('one that is too steep is shown and said to be', () => {
    const { stroke, bench } = editing(CLIFF);
    stroke('path', {}, [
      [16, 58],
      [16, 72],
    ]);
    expect(bench.preview(null)[0].tone).toBe('refused');
    bench.run('build');
    expect(bench.notice).toContain('too steep');
  });
});

describe('the check', () => {
  it('shows what is reached and what is cut off, but not deep water', () => {
    const { drivable } = checkMap(GORGE);
    const spanOf = (corners) => [Math.min, Math.max].map((most) => most(...corners.filter((_, at) => at % 3 === 2)));
    expect([drivable.reached, drivable.cutOff].map(spanOf)).toEqual(
      [
        [2, 32],
        [96, 126],
      ].map((span) => span.map((z) => expect.closeTo(z, -0.5))),
    );
  });

  it('finds missing and drowned starts, and a core without its pair', () => {
    const scene = editing({ ...GORGE, starts: [] });
    expect(kindsOn(scene)).toEqual(['fewStarts']);
    scene.stroke('marker', {}, [[16, 10]]);
    scene.stroke('marker', {}, [[16, 60]]);
    scene.stroke('marker', { marker: 'core' }, [[16, 115]]);
    expect(warningsOn(scene).map(({ kind, position }) => [kind, position.z])).toEqual([
      ['drowned', 60],
      ['unpaired', 115],
      ['unreachable', 115],
    ]);
  });

  it('finds a floating part', () => {
    const scene = editing({ ...RIDGE, starts: [] });
    scene.stroke('stamp', { stamp: 'boulder', liftM: 0 }, [[16, 100]]);
    scene.bench.takeStamp({
      size: vec3(4, 4, 4),
      voxels: new Uint8Array(64).fill(VOXEL.rock),
      palette: RIDGE.world.palette,
    });
    scene.stroke('stamp', { liftM: 5 }, [[16, 20]]);
    expect(warningsOn(scene).slice(1)).toEqual([
      { kind: 'floating', position: vec3(16, 22, 20), message: expect.stringMatching(/^64 voxels/) },
    ]);
  });

  it('finds a weak span and a narrow tunnel', () => {
    const gorge = editing(GORGE);
    const plank = { shape: 'box', sizeM: 4, heightShare: 0.1, voxel: VOXEL.soil, isLevel: true };
    gorge.stroke(
      'add',
      plank,
      Array.from({ length: 9 }, (_, at) => [16, 32 + 8 * at]),
    );
    const ridge = editing(RIDGE);
    ridge.path('tunnel', ENDS, 3);
    for (const [scene, kind] of [
      [gorge, 'weakSpan'],
      [ridge, 'narrowTunnel'],
    ]) {
      const found = warningsOn(scene).find((warning) => warning.kind === kind);
      expect(flatDistance(found.position, vec3(16, 0, 64))).toBeLessThan(30);
    }
  });
});
