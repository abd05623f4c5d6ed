import { expect, test } from 'vitest';
import { MAX_BOTS } from '../../src/content/modes.ts';
import { paletteEntry, STANDARD_PALETTE, VOXEL } from '../../src/content/palette.ts';
import { teamColour } from '../../src/content/teams.ts';
import { leastContrast } from './colourVision.ts';

const GRASS = paletteEntry(STANDARD_PALETTE, VOXEL.grass).colour;
const firstTeams = (count) => Array.from({ length: count }, (_, team) => teamColour(team));
const contrastsAmong = (colours) =>
  colours.flatMap((colour, at) => colours.slice(0, at).map((other) => leastContrast(colour, other)));

test('every team has a colour of its own', () => {
  const colours = Array.from({ length: MAX_BOTS + 1 }, (_, team) => teamColour(team));
  expect(new Set(colours).size).toBe(colours.length);
  expect(colours.every((colour) => Number.isInteger(colour) && colour >= 0 && colour <= 0xffffff)).toBe(true);
});

test.each([
  [2, 0.3],
  [4, 0.2],
  [8, 0.12],
  [12, 0.08],
])('with any colour vision, the first %i teams are %f apart in Oklab', (count, least) => {
  expect(Math.min(...contrastsAmong(firstTeams(count)))).toBeGreaterThan(least);
});

test('with any colour vision, the first eight teams differ from grass', () => {
  for (const colour of firstTeams(8)) expect(leastContrast(colour, GRASS)).toBeGreaterThan(0.07);
});

test('the measure finds a red and a green that are confused', () => {
  expect(leastContrast(0xff7a1a, GRASS)).toBeLessThan(0.04);
});
