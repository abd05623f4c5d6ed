import { Color } from 'three';
import { expect, test } from 'vitest';
import { MAX_BOTS } from '../../src/content/modes.ts';
import { paletteEntry, STANDARD_PALETTE, VOXEL } from '../../src/content/palette.ts';
import { teamColour } from '../../src/content/teams.ts';

const GRASS = paletteEntry(STANDARD_PALETTE, VOXEL.grass).colour;
/** The share of red in the one red-green signal that is left, without green cones and without red ones. */
const RED_SHARES = [0.29, 0.11];

function contrast(first, second, redShare) {
  const seen = (hex) => {
    const { r, g, b } = new Color(hex);
    return [Math.cbrt(redShare * r + (1 - redShare) * g), 0.6 * Math.cbrt(b)];
  };
  const [[yellowA, blueA], [yellowB, blueB]] = [seen(first), seen(second)];
  return Math.hypot(yellowA - yellowB, blueA - blueB);
}

test('every team has a colour of its own', () => {
  const colours = Array.from({ length: MAX_BOTS + 1 }, (_, team) => teamColour(team));
  expect(new Set(colours).size).toBe(colours.length);
  expect(colours.every((colour) => Number.isInteger(colour) && colour >= 0 && colour <= 0xffffff)).toBe(true);
});

test('without red-green vision, the first five teams differ from each other and from grass', () => {
  const colours = [GRASS, ...[0, 1, 2, 3, 4].map(teamColour)];
  for (const redShare of RED_SHARES) {
    colours.forEach((colour, index) => {
      for (const other of colours.slice(0, index)) expect(contrast(colour, other, redShare)).toBeGreaterThan(0.13);
    });
  }
});
