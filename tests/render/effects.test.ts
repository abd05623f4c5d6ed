import { Color, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { AIR, FIRST_SOLID, paletteEntry, VOXEL, WATER } from '../../src/content/palette.ts';
import { MAX_PARTICLES, RESERVED_PARTICLES } from '../../src/content/particles.ts';
import { DOWN, FORWARD, UP, vec3 } from '../../src/core/vec3.ts';
import { BattleEffects } from '../../src/render/effects/battleEffects.ts';
import { RUT_NUMBERS } from '../../src/render/effects/ruts.ts';
import { Lights } from '../../src/render/scenery/light/lights.ts';
import { Cast } from '../../src/render/tanks/cast.ts';
import { cellOf } from '../../src/voxel/world.ts';
import { particlesIn } from '../scenes/particles.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const world = flatWorld();
const position = vec3(64, GROUND_M, 80);
const blast = (voxel) => ({ type: 'blast', by: 0, weapon: 'cannon', position, normal: UP, voxel });

function stage() {
  const effects = new BattleEffects(world, new Lights());
  const cast = new Cast();
  const run = (seconds, viewAt = () => teamView(), framesPerS = 60) => {
    for (let frame = 0; frame < seconds * framesPerS; frame++) {
      const view = viewAt(frame / framesPerS);
      cast.follow(view, 1 / framesPerS);
      effects.advance(view, cast, 1 / framesPerS);
    }
  };
  const alive = (shape) => particlesIn(effects.pool).filter(({ emitter }) => !shape || emitter.shape === shape);
  return { effects, run, alive };
}

test.each([
  ['a shot', { type: 'fired', tank: 0, weapon: 'cannon', muzzle: position, direction: FORWARD }],
  ['a lob', { type: 'fired', tank: 0, weapon: 'mortar', muzzle: position, direction: UP }],
  ['a blast in the ground', blast(VOXEL.grass)],
  ['a blast on armour', blast(AIR)],
  ['a blast in water', blast(WATER)],
  ['a charge', { ...blast(VOXEL.grass), weapon: 'charge' }],
  ['a landing', { type: 'landed', position, voxel: VOXEL.rock, bulk: 900, speedMps: 9 }],
  ['a flood', { type: 'flooded', points: [position] }],
  ["a sentry's end", { type: 'sentryHit', sentry: 1, by: 0, position, isDestroyed: true }],
  ['a splash', { type: 'splash', position }],
  ['a kill', { type: 'killed', position, victim: 3, by: 0, cause: 'cannon', tick: 1 }],
  ['a spawn', { type: 'spawned', tank: 0, position, yaw: 0 }],
  ['falling leaves', { type: 'crumbled', cells: [{ position, voxel: VOXEL.leaves }] }],
  ['building', { type: 'built', tank: 0, kind: 'wall', position }],
])('%s shows at once, even at a low frame rate, and is gone in five seconds', (_, event) => {
  const { effects, run, alive } = stage();
  effects.play(event);
  run(0.5, undefined, 2);
  expect(alive().length).toBeGreaterThan(0);
  run(5);
  expect(alive()).toEqual([]);
});

test('debris has the colour of what was hit, and comes to rest on the ground', () => {
  const { effects, run, alive } = stage();
  effects.play(blast(VOXEL.clay));
  run(1 / 60);
  const hueOf = (colour) => colour.getHSL({}).h;
  const clay = hueOf(new Color(paletteEntry(world.palette, VOXEL.clay).colour));
  for (const { firstColour } of alive('block')) expect(hueOf(firstColour)).toBeCloseTo(clay);
  run(2);
  expect(alive('block').length).toBeGreaterThan(5);
  for (const block of alive('block')) {
    expect(world.voxelAt(block.position)).toBeLessThan(FIRST_SOLID);
    expect(block.position.y).toBeLessThan(GROUND_M + 1.5);
  }
});

test('the smoke of a hit has cleared before the gun is loaded again', () => {
  const { effects, run, alive } = stage();
  effects.play(blast(AIR));
  run(0.9);
  expect(alive('puff')).toEqual([]);
});

test('a barrage fills the pool up to its reserve and no more', () => {
  const { effects, run, alive } = stage();
  for (let shell = 0; shell < 200; shell++) effects.play(blast(VOXEL.soil));
  run(1 / 60);
  expect(new Set(alive()).size).toBe(MAX_PARTICLES - RESERVED_PARTICLES);
});

test('a great collapse leaves room for a blast', () => {
  const { effects, run, alive } = stage();
  for (let piece = 0; piece < 500; piece++)
    effects.play({ type: 'landed', position, voxel: VOXEL.rock, bulk: 900, speedMps: 9 });
  effects.play(blast(VOXEL.soil));
  run(1 / 60);
  expect(alive('glow')).toHaveLength(1);
});

test('a parked tank raises no dust, and a moving one as much at any frame rate', () => {
  const dustAt = (speedMps, framesPerS) => {
    const { run, alive } = stage();
    run(
      4,
      (timeS) => teamView({ tanks: [tankView({ position: vec3(64, GROUND_M, 20 + speedMps * timeS) })] }),
      framesPerS,
    );
    return alive().filter(({ emitter }) => typeof emitter.colour === 'string').length;
  };
  expect(dustAt(0, 60)).toBe(0);
  expect(Math.abs(dustAt(10, 20) / dustAt(10, 144) - 1)).toBeLessThan(0.4);
});

test('a drill underground shows on the surface by its dust events alone, in a tall plume', () => {
  const { effects, run, alive } = stage();
  const digger = tankView({ position: vec3(64, 6, 80), digging: true });
  const view = () => teamView({ tanks: [digger] });
  const topM = () => Math.max(...alive().map((particle) => particle.position.y));
  effects.play({ type: 'drilled', tank: 0, position: digger.position, voxel: VOXEL.soil, count: 50 });
  run(0.5, view);
  expect(topM()).toBeLessThan(GROUND_M);
  effects.play({ type: 'dust', position, voxel: VOXEL.grass, strength: 1 });
  run(2, view);
  expect(topM()).toBeGreaterThan(GROUND_M + 5);
});

test('a buried charge heaves the surface over it, unless it lies very deep', () => {
  const clodsOver = (depthM) => {
    const deep = worldFromHeights(() => 40, { size: vec3(64, 96, 64) });
    const effects = new BattleEffects(deep, new Lights());
    effects.play({ ...blast(VOXEL.soil), weapon: 'charge', position: vec3(16, 40 - depthM, 16), normal: DOWN });
    effects.advance(teamView(), new Cast(), 0);
    return particlesIn(effects.pool).filter((particle) => particle.position.y >= 40).length;
  };
  expect(clodsOver(4)).toBeGreaterThan(100);
  expect(clodsOver(30)).toBe(0);
});

test('a span sheds dust from both its faces, and more as the strain grows', () => {
  const shedAt = (strain) => {
    const { effects, run, alive } = stage();
    effects.play({ type: 'creaked', position: vec3(64, 30, 64), thicknessM: 2, voxel: VOXEL.deck, strain });
    run(1 / 60);
    return alive().map((particle) => particle.position.y);
  };
  expect(Math.min(...shedAt(1))).toBeLessThan(30);
  expect(Math.max(...shedAt(1))).toBeGreaterThan(32);
  expect(shedAt(1.4).length).toBeGreaterThan(2 * shedAt(0.85).length);
});

test.each([false, true])('a charge blinks only once it is armed (%s)', (armed) => {
  const { run, alive } = stage();
  let hasBlinked = false;
  run(1, () => {
    hasBlinked ||= alive('glow').length > 0;
    return teamView({ devices: [{ id: 1, kind: 'charge', by: 0, team: 0, position, normal: UP, armed }] });
  });
  expect(hasBlinked).toBe(armed);
});

test('tracks leave two ruts on the ground behind them, which fade', () => {
  const { effects, run } = stage();
  run(1, (timeS) => teamView({ tanks: [tankView({ position: vec3(64, GROUND_M, 20 + 10 * timeS) })] }), 20);
  const { tops, count } = effects.ruts;
  const cells = Array.from({ length: count }, (_, slot) => cellOf(new Vector3().fromArray(tops, RUT_NUMBERS * slot)));
  for (const xM of [62.6, 65.4]) {
    const zs = cells.filter(({ x, y }) => x === Math.floor(2 * xM) && y === 2 * GROUND_M).map(({ z }) => z);
    expect(zs.length).toBeGreaterThan(16);
    expect(Math.max(...zs) - Math.min(...zs) + 1).toBe(zs.length);
  }
  expect(cells.some(({ x }) => x === 128)).toBe(false);
  run(10);
  expect(effects.ruts.count).toBe(0);
});
