import { expect, test } from 'vitest';
import { Bouts } from '../../bench/src/balance/bout.ts';
import { estimateOf } from '../../bench/src/balance/statistics.ts';
import { TRIALS } from '../../bench/src/balance/trials.ts';
import { verdictOn } from '../../bench/src/balance/wares.ts';

test('an interval is Student’s', () => {
  // Their standard error is 1, and tables give 2.998 for seven degrees of freedom.
  const { value, doubt } = estimateOf([1, -1, 1, -1, 1, -1, 1, -1].map((sign) => 10 + sign * Math.sqrt(7)));
  expect(value).toBeCloseTo(10);
  expect(doubt).toBeCloseTo(2.998, 1);
});

test.each([
  [0, 0, 0, 'useless'],
  [30, 10, 1000, 'worth it'],
  [7, 2, 200, 'worth it'],
  [7, 2, 1000, 'useless'],
  [30, 35, 200, 'unproven'],
])('a worth of %d ± %d for %d is %s', (value, doubt, price, verdict) => {
  expect(verdictOn({ value, doubt }, price)).toBe(verdict);
});

test('the two duels of twins cancel, which lets the study leave them out', async () => {
  const bouts = new Bouts(1);
  const trial = TRIALS['a brawl'];
  const margin = await bouts.play(trial, 0, trial.holder.loadout);
  expect(margin).not.toBe(0);
  expect(await bouts.play(trial, 1, trial.holder.loadout)).toBe(-margin);
});
