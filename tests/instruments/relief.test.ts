import { describe, expect, test } from 'vitest';
import { KnownTerrain } from '../../src/app/instruments/knownTerrain.ts';
import { Relief } from '../../src/app/instruments/relief.ts';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { vec3, ZERO } from '../../src/core/vec3.ts';
import { cellsWithin } from '../../src/rules/surveyCells.ts';
import { filled, gorge, hollow, river } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

function chart(truth) {
  const known = new KnownTerrain(truth);
  const relief = new Relief(known.world, ZERO);
  const colourAt = (xM, zM) => {
    const index = 4 * (zM * 2 * relief.width + xM * 2);
    const [red, green, blue] = relief.pixels.slice(index, index + 3);
    return { red, green, blue, light: red + green + blue };
  };
  const survey = ([x0, z0], [x1, z1]) => {
    const bounds = { min: vec3(x0 * 2, 0, z0 * 2), max: vec3(x1 * 2 - 1, truth.size.y - 1, z1 * 2 - 1) };
    for (const changed of known.learn(cellsWithin(truth.size, bounds))) relief.update(changed);
    relief.follow(ZERO, Infinity);
  };
  return { known, relief, colourAt, survey };
}

describe("the minimap's relief", () => {
  test('shows a tunnel only where it is known, and blue once it is known to be flooded', () => {
    const truth = flatWorld();
    const { colourAt, survey } = chart(truth);
    const ground = colourAt(64, 30);
    hollow(truth, [61, 6, 20], [67, 10, 80]);
    survey([56, 20], [72, 48]);
    expect(colourAt(64, 30).light).toBeLessThan(ground.light / 2);
    expect(colourAt(61, 30).red).toBeGreaterThan(ground.red + 100);
    expect(colourAt(64, 60)).toEqual(ground);
    filled(truth, [61, 6, 20], [67, 10, 80], WATER);
    survey([56, 20], [72, 48]);
    expect(colourAt(64, 30).blue).toBeGreaterThan(3 * colourAt(64, 30).red);
  });

  test('shows water blue, a bridge pale and a crater dark', () => {
    const water = chart(river()).colourAt(64, 64);
    expect(water.blue).toBeGreaterThan(2 * water.red);
    const truth = gorge();
    const { colourAt, survey } = chart(truth);
    const ground = colourAt(20, 20);
    filled(truth, [61, GROUND_M - 1, 50], [67, GROUND_M, 80], VOXEL.deck);
    hollow(truth, [16, GROUND_M - 1, 16], [24, GROUND_M, 24]);
    survey([0, 0], [128, 128]);
    expect(colourAt(64, 64).light).toBeGreaterThan(700);
    expect(colourAt(20, 20).light).toBeLessThan(0.8 * ground.light);
  });

  test('on a long map keeps its size, and follows the tank with what changed out of its reach', () => {
    const truth = worldFromHeights((x) => 10 + 3 * Math.sin(x / 23), { size: vec3(1280, 32, 32) });
    const { known, relief, survey } = chart(truth);
    filled(truth, [500, 10, 4], [504, 15, 8], VOXEL.rock);
    survey([496, 0], [512, 16]);
    const far = vec3(510, 10, 8);
    relief.follow(far, 1);
    const paintedCount = () => relief.pixels.filter((byte, at) => at % 4 === 3 && byte > 0).length;
    expect([relief.width, relief.corner.x, paintedCount()]).toEqual([512, 768, 32 * 32]);
    relief.follow(far, Infinity);
    expect(Buffer.from(relief.pixels).equals(Buffer.from(new Relief(known.world, far).pixels))).toBe(true);
  });

  test('repaints only near a change, and ends as one painted afresh would', () => {
    const truth = flatWorld();
    const { known, relief, survey } = chart(truth);
    filled(truth, [12, GROUND_M, 20], [16, GROUND_M + 3, 24], VOXEL.rock);
    hollow(truth, [4, 6, 20], [10, 10, 24]);
    survey([0, 0], [128, 128]);
    expect(relief.takeRepainted().map(({ x, y }) => [x, y])).toEqual([
      [0, 32],
      [32, 32],
    ]);
    expect(relief.takeRepainted()).toEqual([]);
    expect(Buffer.from(relief.pixels).equals(Buffer.from(new Relief(known.world, ZERO).pixels))).toBe(true);
  });
});
