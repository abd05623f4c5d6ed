import { expect, it } from 'vitest';
import { newTournament } from '../../src/rules/tournament.ts';
import { sidesOf } from '../../src/ui/tournament/table.ts';

function table(teams, points) {
  const fresh = newTournament(
    teams.map((team, id) => ({ name: `T${id}`, team, skill: null })),
    1,
  );
  return sidesOf({ ...fresh, contestants: fresh.contestants.map((each, id) => ({ ...each, points: points[id] })) });
}

it('ranks teams by their sum, even over the best single tank', () => {
  const sides = table([0, 1, 0, 1], [9, 5, 0, 6]);
  expect(sides.map(({ name, points }) => [name, points])).toEqual([
    ['Team 2', 11],
    ['Team 1', 9],
  ]);
  expect(sides[0].members.map(({ name, place }) => [name, place])).toEqual([
    ['T3', 2],
    ['T1', 3],
  ]);
});

it('gives equals one place', () => {
  expect(table([0, 1, 2], [2, 5, 5]).map(({ name, place }) => `${place} ${name}`)).toEqual(['1 T1', '1 T2', '3 T0']);
});
