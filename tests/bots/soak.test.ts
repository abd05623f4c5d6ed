import { expect, test } from 'vitest';
import { commandOf, schedule } from '../../bench/src/soak/schedule.ts';
import { playFixture } from '../../bench/src/soak/trials.ts';
import { failuresOf, figuresOfSoak } from '../../bench/src/soak/verdict.ts';
import { LISTED_MAP_IDS } from '../../src/content/maps.ts';
import { MODE_IDS } from '../../src/content/modes.ts';

const missed = (trials, escapes = []) =>
  figuresOfSoak(trials, escapes).flatMap(({ name, holds }) => (holds === false ? name : []));

test('the soak plays every map, heightmap and mode', () => {
  const fixtures = schedule(7, 100, null, ['a.png', 'b c.png']);
  expect(new Set(fixtures.map(({ map }) => map))).toEqual(new Set([...LISTED_MAP_IDS, 'a.png', 'b c.png']));
  expect(new Set(fixtures.map(({ mode }) => mode))).toEqual(new Set(MODE_IDS));
  expect(commandOf(fixtures.find(({ map }) => map === 'b c.png'))).toMatch(/^overburden match --map "b c.png" --mode/);
});

test('a slice of the soak has no failure, and would show one', async () => {
  const trial = await playFixture({ map: 'range', mode: 'teams', bots: 4, skills: ['veteran'], seed: 3, seconds: 30 });
  expect(failuresOf(trial)).toEqual([]);
  expect(trial.report.tanks.every(({ metresDriven }) => metresDriven > 30)).toBe(true);

  const tanks = [{ ...trial.report.tanks[0], name: 'Mole', longestStuckS: 10.5, longestIdleS: 31 }];
  const bad = { ...trial, report: { ...trial.report, tanks } };
  expect(failuresOf(bad)).toEqual(['Mole was stuck for 10.5 s', 'Mole was idle for 31.0 s']);
  expect(missed([trial])).not.toContain('Longest stuck');
  expect(missed([bad])).toEqual(expect.arrayContaining(['Longest stuck', 'Longest idle']));
  expect(missed([], [{ predicament: 'in a pit', hasArrived: false }])).toEqual(['Arrivals when staged: in a pit']);
});

test('a match that cannot be played counts as a crash', async () => {
  const trial = await playFixture({ map: 'nowhere', mode: 'teams', bots: 2, skills: ['ace'], seed: 1, seconds: 1 });
  expect(missed([trial])).toContain('Crashes, NaN, below the world');
});
