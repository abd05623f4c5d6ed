import { expect, test } from 'vitest';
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
