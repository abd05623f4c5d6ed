import { expect, test } from 'vitest';
import { Ambience } from '../../src/audio/cues/ambience.ts';
import { eventCues } from '../../src/audio/cues/eventCues.ts';
import { TankCues } from '../../src/audio/cues/tankCues.ts';
import { earOf, hear, nearestEar } from '../../src/audio/hearing.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { DRILLING } from '../../src/content/sounds/ground.ts';
import { BEDS } from '../../src/content/sounds/nature.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

// Level ground, with a wall across z = 50 and a pond below z = 8.
const world = worldFromHeights((_, z) => (z < 8 ? 8 : z > 50 && z < 54 ? 30 : GROUND_M), {
  size: vec3(256, 64, 128),
  waterLevelM: 14,
});
const at = (x, z, y = GROUND_M + 1) => vec3(x, y, z);
const earAt = (position, tanks = []) => earOf(world, { position, yaw: 0, tank: null }, teamView({ tanks }));
const ear = earAt(at(20, 40));

test('distance makes a sound quieter, later, duller and wetter', () => {
  const [near, far] = [at(26, 40), at(120, 40)].map((point) => hear(world, ear, point, 30));
  expect(far.gain).toBeLessThan(near.gain / 4);
  expect(near.delayS).toBe(0);
  expect(far.delayS).toBeCloseTo(0.27, 1);
  expect(far.cutoffHz).toBeLessThan(near.cutoffHz / 3);
  expect(far.echo).toBeGreaterThan(near.echo * 2);
});

test('a sound comes from its side, for the nearest listener', () => {
  expect(hear(world, ear, at(35, 40), 30).pan).toBeLessThan(-0.8);
  const other = earAt(at(45, 40));
  expect(hear(world, nearestEar([ear, other], at(35, 40)), at(35, 40), 30).pan).toBeGreaterThan(0.8);
});

test('a wall muffles, water more, and earth overhead most', () => {
  const open = hear(world, ear, at(40, 40), 30);
  const walled = hear(world, ear, at(20, 60), 30);
  const buried = hear(world, ear, at(39, 40, 10), 30);
  const sunk = hear(world, earAt(at(20, 4, 10)), at(40, 4, 10), 30);
  expect(walled.cutoffHz).toBeLessThan(open.cutoffHz / 4);
  expect(sunk.cutoffHz).toBeLessThan(walled.cutoffHz);
  expect(buried.cutoffHz).toBeLessThan(sunk.cutoffHz);
  for (const muffled of [walled, buried, sunk]) expect(muffled.gain).toBeLessThan(open.gain * 0.8);
});

test('an enemy that the view leaves out is not heard drilling, building or using a tool', () => {
  const position = at(24, 40, 10);
  const soundsWith = (tanks) => {
    const ears = [earAt(ear.position, tanks)];
    const machinery = new TankCues(world);
    machinery.notice({ type: 'drilled', tank: 1, position, voxel: VOXEL.soil, count: 9 });
    const work = [
      { type: 'built', tank: 1, kind: 'prop', position },
      { type: 'toolUsed', tank: 1, tool: 'repair', position },
    ].flatMap((event) => eventCues(event, ears, world));
    return { work, loops: machinery.follow(ears, 0.06).map(({ recipe }) => recipe) };
  };
  expect(soundsWith([])).toEqual({ work: [], loops: [] });
  const seen = soundsWith([tankView({ id: 1, position, digging: true })]);
  expect(seen.work).toHaveLength(2);
  expect(seen.loops).toContain(DRILLING.earth);
});

test('an engine works harder uphill than on the level, and there than at rest', () => {
  const [resting, level, climbing] = [vec3(0, 0, 0), vec3(0, 0, 6), vec3(0, 3, 6)].map((velocity) => {
    const machinery = new TankCues(world);
    const ears = [earAt(ear.position, [tankView({ position: at(20, 30), velocity })])];
    machinery.follow(ears, 1);
    return machinery.follow(ears, 1).find(({ source }) => source === 'engine0');
  });
  for (const figure of ['rate', 'gain']) {
    expect(level[figure]).toBeGreaterThan(resting[figure]);
    expect(climbing[figure]).toBeGreaterThan(level[figure]);
  }
});

test('ambience follows the hour, the climate and the water', () => {
  const beds = (position, hour, climate = 'temperate') =>
    new Ambience(world, climate)
      .follow([earAt(position)], hour, 0.06)
      .flatMap(({ recipe, gain }) => (gain === 0 ? [] : [recipe]));
  expect(beds(ear.position, 23)).toContain(BEDS.crickets);
  expect(beds(ear.position, 12)).not.toContain(BEDS.crickets);
  expect(beds(ear.position, 23, 'glacial')).not.toContain(BEDS.crickets);
  expect(beds(ear.position, 12)).not.toContain(BEDS.shore);
  expect(beds(at(20, 14), 12)).toContain(BEDS.shore);
  expect(beds(at(20, 4, 10), 12)).not.toContain(BEDS.wind);
});
