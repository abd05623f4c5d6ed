import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, sin, TURN, tan, wrapAngle } from '../../src/core/angle.ts';
import { anyNumber } from '../scenes/randomWorlds.ts';

const RUNS = { seed: 1, numRuns: 2000 };
const anyAngle = fc.oneof(
  anyNumber(-1000, 1000),
  fc.double({ min: -7, max: 7, noNaN: true }),
  fc.integer({ min: -16, max: 16 }).map((eighths) => (eighths * TURN) / 8),
);

it('sin and cos agree with the built-in ones to ten places', () => {
  const agrees = (angle) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 10);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 10);
  };
  fc.assert(fc.property(anyAngle, agrees), RUNS);
});

it('tan does so to eight, short of the vertical', () => {
  const agrees = (angle) => void expect(tan(angle)).toBeCloseTo(Math.tan(angle), 8);
  fc.assert(fc.property(anyNumber(-1.5, 1.5), agrees), RUNS);
});

it('atan2 does so to ten, in every quadrant and at every scale', () => {
  const anyLeg = fc.oneof(anyNumber(-1, 1), fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constant(0));
  // Adding 0 turns -0 into 0, which the built-in would tell apart.
  const agrees = (y, x) => void expect(atan2(y, x)).toBeCloseTo(Math.atan2(y + 0, x + 0), 10);
  fc.assert(fc.property(anyLeg, anyLeg, agrees), RUNS);
});

it('wrapAngle keeps the direction, within half a turn of zero', () => {
  const wraps = (angle) => {
    const wrapped = wrapAngle(angle);
    expect(Math.abs(wrapped)).toBeLessThanOrEqual(Math.PI + 1e-12);
    expect(Math.sin(wrapped)).toBeCloseTo(Math.sin(angle), 10);
    expect(Math.cos(wrapped)).toBeCloseTo(Math.cos(angle), 10);
  };
  fc.assert(fc.property(anyAngle, wraps), RUNS);
});
