import { expect, test } from 'vitest';
import { roleNow, roleOf } from '../../src/bots/roles.ts';
import { ROLES } from '../../src/content/bots/errands.ts';
import { PERSONALITY_IDS } from '../../src/content/personalities.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { botsShop } from '../../src/rules/shop.ts';
import { newTournament } from '../../src/rules/tournament.ts';
import { botArena } from '../scenes/botArena.ts';
import { flatWorld } from '../scenes/worlds.ts';

const STRIP = flatWorld({ size: vec3(320, 64, 128) });
const BASES = [
  { x: 20, z: 32 },
  { x: 140, z: 32 },
];
const HOME_STARTS = [
  { x: 40, z: 32 },
  { x: 40, z: 12 },
  { x: 40, z: 52 },
];
const FAR_START = { x: 152, z: 6, team: 1 };

function rolesIn(mode, players, bots) {
  const roster = rosterOf({ mode, players, bots, skills: ['regular'] });
  return roster.flatMap(({ team, skill }, id) => (team === 0 && skill ? roleOf({ mode, roster }, id) : []));
}

test('a side shares out its roles, and its only bot never just guards', () => {
  expect(rolesIn('siege', [], 8)).toEqual(['sapper', 'sapper', 'guard', 'escort']);
  expect(rolesIn('capture', [], 6).sort()).toEqual(['escort', 'guard', 'runner']);
  expect(rolesIn('capture', ['raider'], 3)).toEqual(['runner']);
  expect(rolesIn('teams', [], 4)).toEqual(['fighter', 'fighter']);
});

test('late in a capture the guard runs too, unless its side is ahead', () => {
  const view = { tick: ROLES.allInFromTick, team: 0, jewels: [{}, {}], teamScores: [1, 1] };
  const changes = [{}, { teamScores: [1, 0] }, { tick: 0 }, { jewels: [] }];
  expect(changes.map((change) => roleNow('guard', { ...view, ...change }))).toEqual([
    'runner',
    'guard',
    'guard',
    'guard',
  ]);
});

test('six bots are dealt six personalities, which shop each to its taste', () => {
  const roster = rosterOf({ mode: 'tournament', players: [], bots: 6, skills: ['regular'] });
  expect(roster.map(({ personality }) => personality).sort()).toEqual(PERSONALITY_IDS.toSorted());
  const tournament = newTournament(roster, 1);
  const contestants = tournament.contestants.map((contestant) => ({ ...contestant, money: 4000 }));
  const bought = botsShop({ ...tournament, contestants }).contestants;
  const of = (id) => bought.find(({ personality }) => personality === id).loadout;
  expect(of('sapper').weapons).toContain('charge');
  expect(of('sniper').weapons).toContain('railgun');
  expect(of('brawler').hull).toBe('heavy');
  expect(of('artillerist').hull).toBe('carrier');
});

test('in a siege a sapper tunnels under the core and sets off a charge there', async () => {
  const game = await botArena(STRIP, [{ ...HOME_STARTS[0], skill: 'ace' }, FAR_START], { mode: 'siege', bases: BASES });
  game.tank().reloadTicks = [1e6, 1e6, 0, 1e6];
  expect(game.runUntil(() => game.eventsOf('sentryHit').length > 0, 45)).toBeLessThan(45);
  expect(game.eventsOf('sentryHit')[0]).toMatchObject({ by: 0, cause: 'charge', facing: 'belly' });
});

test('in a capture the runner brings the jewel home with its escort near, while the guard stays', async () => {
  const side = ['avenger', 'brawler', 'engineer'].map((personality, id) => ({
    ...HOME_STARTS[id],
    team: 0,
    skill: 'regular',
    personality,
    loadout: { weapons: ['spanner'], hull: personality === 'avenger' ? 'scout' : 'medium' },
  }));
  const game = await botArena(STRIP, [...side, FAR_START], { mode: 'capture', bases: BASES });
  let guardStrayedM = 0;
  const escortStates = new Set();
  const seconds = game.runUntil(() => {
    guardStrayedM = Math.max(guardStrayedM, flatDistance(game.tank(2).position, BASES[0]));
    escortStates.add(game.mind(1).current?.state);
    return game.match.state.crews[0].captures === 1;
  }, 45);
  expect(seconds).toBeLessThan(45);
  expect(guardStrayedM).toBeLessThan(45);
  expect(escortStates).toContain('escortCarrier');
});

test('a bot drives over its own dropped jewel, which sends it home', async () => {
  const game = await botArena(STRIP, [{ ...HOME_STARTS[0], skill: 'regular' }, FAR_START], {
    mode: 'capture',
    bases: BASES,
  });
  Object.assign(game.match.state.jewels[0], { position: vec3(55, 16, 10), returnTicks: 1800 });
  game.runUntil(() => game.eventsOf('jewel').length > 0, 8);
  expect(game.eventsOf('jewel')).toMatchObject([{ news: 'returned', by: 0 }]);
});
