import { existsSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { planOf } from '../../src/app/battleOrder.ts';
import { RememberedChoices } from '../../src/app/flow/rememberedChoices.ts';
import { parseLink } from '../../src/app/link.ts';
import { outcomeOf } from '../../src/app/outcome.ts';
import { LISTED_MAP_IDS } from '../../src/content/maps.ts';
import { DEFAULT_CHOICES } from '../../src/ui/setup/battleChoices.ts';
import { isPluggedIn, keeping, nextStation, spareKeys, withPlayer } from '../../src/ui/setup/party.ts';
import { stubStorage } from '../scenes/browserStorage.ts';

const KEY = 'overburden.setup';
const VERSION_1 = readFileSync(new URL('fixtures/setup-1.json', import.meta.url), 'utf8');
const SOLO = DEFAULT_CHOICES.players;

const stations = (players) => players.map(({ station }) => station);
const rosterFor = (query) => planOf({ choices: { ...DEFAULT_CHOICES, ...parseLink(query).choices }, seed: 1 }).roster;

afterEach(() => vi.unstubAllGlobals());

it('has a picture of every listed map', () => {
  expect(LISTED_MAP_IDS.filter((id) => !existsSync(new URL(`../../assets/maps/${id}.webp`, import.meta.url)))).toEqual(
    [],
  );
});

describe('remembered choices', () => {
  it('reads version 1, and keeps a change but not what a link asked', () => {
    stubStorage({ [KEY]: VERSION_1 });
    const first = new RememberedChoices({ hour: 6 });
    first.change({ bots: 9 });
    expect(first.current.value).toMatchObject({ mode: 'siege', hour: 6, bots: 9 });
    expect(new RememberedChoices({}).current.value).toEqual({ rounds: 9, ...JSON.parse(VERSION_1).data, bots: 9 });
  });

  it('keeps what another tab has changed since', () => {
    stubStorage({ [KEY]: VERSION_1 });
    const [first, second] = [new RememberedChoices({}), new RememberedChoices({})];
    first.change({ bots: 9 });
    second.change({ hour: 5 });
    expect(new RememberedChoices({}).current.value).toMatchObject({ bots: 9, hour: 5 });
  });

  it('refuses two players on one device, and leaves the record as it is', () => {
    const damaged = VERSION_1.replace('pad1', 'desk');
    const items = stubStorage({ [KEY]: damaged });
    const choices = new RememberedChoices({});
    choices.change({ bots: 9 });
    expect(choices.current.value).toEqual({ ...DEFAULT_CHOICES, bots: 9 });
    expect(choices.fault.value).toMatch(/set-up choices are damaged/);
    expect(items[KEY]).toBe(damaged);
  });
});

describe('joining', () => {
  it('seats four, each once, and no fifth', () => {
    const party = ['pad0', 'pad0', 'rightKeys', 'pad1', 'pad2'].reduce((players, id) => withPlayer(players, id), SOLO);
    expect(stations(party)).toEqual(['desk', 'pad0', 'rightKeys', 'pad1']);
    expect(spareKeys(party)).toBeUndefined();
  });

  it('leaves the first player the pad that has been working the menu', () => {
    expect(stations(withPlayer(SOLO, 'pad1', 'pad0'))).toEqual(['pad0', 'pad1']);
    expect(stations(withPlayer(SOLO, 'pad0', 'pad0'))).toEqual(['desk', 'pad0']);
  });

  it('offers only devices that are free', () => {
    const party = withPlayer(SOLO, spareKeys(SOLO));
    expect(nextStation(party, party[0], [])).toBe('leftKeys');
    expect(nextStation(party, party[1], [])).toBe('rightKeys');
    expect(nextStation(party, party[1], [2])).toBe('pad2');
  });

  it('gives every device back to a player whose friend’s pad is missing', () => {
    expect(keeping(withPlayer(SOLO, 'pad1'), (player) => isPluggedIn(player, [0]))).toEqual(SOLO);
  });
});

describe('the sides', () => {
  it.each([
    ['mode=skirmish', [0, 1, 2, 3]],
    ['mode=siege', [0, 1, 0, 1, 0, 1]],
    ['mode=teams&players=2', [0, 1, 0, 1, 0, 1]],
    ['mode=capture&players=4&allies=yes', [0, 0, 0, 0, 1, 1, 1, 1]],
    ['mode=skirmish&players=2&allies=yes', [0, 0, 1, 1]],
    ['bots=5&teams=3', [0, 1, 2, 0, 1, 2]],
  ])('of %s', (query, teams) => {
    expect(rosterFor(query).map(({ team }) => team)).toEqual(teams);
  });

  it.each([
    ['mode=teams', [0], 'Victory', 2],
    ['mode=teams', [1], 'Defeat', 2],
    ['mode=teams', [0, 1], 'Draw', 2],
    ['mode=teams&players=3', [0], 'Team 1 wins', 2],
    ['players=2', [1], 'Player 2 wins', 0],
    ['players=2', [2, 3], 'Defeat', 0],
    ['players=2&allies=yes', [0], 'Victory', 2],
  ])('of %s, won by %j, are told “%s”', (query, winners, headline, teamCount) => {
    const roster = rosterFor(query);
    const standings = roster.map((_, id) => ({ id, score: 0, kills: 0, deaths: 0 }));
    const outcome = outcomeOf(roster, { winners, standings, teamScores: [0, 0, 0, 0], tick: 600 });
    expect(outcome).toMatchObject({ headline, playedS: 10 });
    expect(outcome.teams).toHaveLength(teamCount);
    if (teamCount > 0) expect(outcome.teams[0].team).toBe(winners[0]);
  });
});
