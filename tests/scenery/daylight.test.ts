import { expect, test } from 'vitest';
import { CLIMATES } from '../../src/content/climates.ts';
import { hourAt } from '../../src/content/daylight.ts';
import { ticks } from '../../src/content/units.ts';
import { daylightAt } from '../../src/render/scenery/light/daylight.ts';

const brightness = ({ r, g, b }) => 0.21 * r + 0.72 * g + 0.07 * b;
const onLevelGround = ({ sun, toSun, skyLight }) => brightness(sun) * toSun.y + brightness(skyLight);

test('every hour has light to play by, from above the horizon', () => {
  for (let hour = 0; hour <= 24; hour += 0.25) {
    const daylight = daylightAt(hour);
    expect(daylight.toSun.length()).toBeCloseTo(1);
    expect(daylight.toSun.y).toBeGreaterThan(0.15);
    expect(onLevelGround(daylight)).toBeGreaterThan(0.15);
  }
});

test('the night is darker than the day and has stars, and the evening sun stands opposite the morning sun', () => {
  expect(onLevelGround(daylightAt(0))).toBeLessThan(onLevelGround(daylightAt(12)) / 2);
  expect([daylightAt(0).night, daylightAt(12).night]).toEqual([1, 0]);
  expect(daylightAt(7).toSun.x).toBeCloseTo(-daylightAt(18).toSun.x);
});

test('the light never jumps, even where the moon takes over from the sun', () => {
  const lightAt = (hour) => {
    const { toSun, sun } = daylightAt(hour);
    return toSun.multiplyScalar(brightness(sun));
  };
  for (let hour = 0; hour < 24; hour += 0.01) expect(lightAt(hour).distanceTo(lightAt(hour + 0.01))).toBeLessThan(0.03);
});

test('six minutes of battle are three hours, and midnight is passed', () => {
  expect([hourAt(12, ticks(360)), hourAt(23, ticks(360))]).toEqual([15, 2]);
});

test('a climate tints the haze, and leaves the light on the tanks alone', () => {
  const [dusty, usual] = [daylightAt(12, CLIMATES.dusty), daylightAt(12)];
  expect(dusty.haze.b).toBeLessThan(usual.haze.b);
  expect(dusty.sun).toEqual(usual.sun);
});
