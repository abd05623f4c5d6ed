import { BENCHMARK } from '../content/benchmark.ts';
import { DEFAULT_KIT, KIT_IDS } from '../content/kits.ts';
import { MAP_SIDE, MAPS, type MapId, RANDOM_SIDES, type RandomSide } from '../content/maps.ts';
import { MAX_BOTS, MAX_PLAYERS, MODE_IDS, SKILL_IDS } from '../content/modes.ts';
import { QUALITIES, type Quality } from '../content/quality.ts';
import { CAMERA_NAMES, type CameraId, type Settings } from '../content/settings.ts';
import { ROUND_COUNTS, TEAM_COUNTS } from '../content/setup.ts';
import { MAX_SEED } from '../core/random.ts';
import type { StationId } from '../input/stations.ts';
import { type BattleChoices, botCountOf, sideOf, skillsOf } from '../ui/setup/battleChoices.ts';
import { isParty, type Player } from '../ui/setup/party.ts';
import { LinkQuery } from './linkQuery.ts';

/** A link with any of these names a battle. The other parameters hold for any battle. */
const BATTLE_PARAMETERS = ['map', 'mode', 'bots', 'seed'];
/** Several players take these in turn, unless the link names their devices. */
const SHARED_STATIONS: readonly StationId[] = ['leftKeys', 'rightKeys', 'pad0', 'pad1', 'pad2', 'pad3', 'desk'];

export interface Link {
  readonly startsBattle: boolean;
  readonly opensEditor: boolean;
  /** How long to run the benchmark for, if the link asks for it. */
  readonly benchmarkS: number | undefined;
  /** These two hold only what the link names. */
  readonly choices: Partial<BattleChoices>;
  readonly settings: Partial<Pick<Settings, 'quality' | 'camera'>>;
  /** null leaves it to chance. */
  readonly seed: number | null;
  readonly clock: 'real' | 'manual';
}

function named<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

function playersOf(query: LinkQuery): Player[] | undefined {
  const kits = query.list('kit', KIT_IDS);
  const stations = query.list('devices', SHARED_STATIONS);
  const count = query.number('players', 'whole number', 1, MAX_PLAYERS) ?? stations?.length;
  if (!kits && !count) return undefined;
  const players = Array.from({ length: count ?? 1 }, (_, index): Player => {
    const usual = (count ?? 1) > 1 ? SHARED_STATIONS[index] : 'any';
    return { station: stations?.[index] ?? usual, kit: kits?.[index % kits.length] ?? DEFAULT_KIT };
  });
  if (stations && (stations.length !== count || !isParty(players))) {
    query.refuse('devices', `a separate device for each of up to ${MAX_PLAYERS} players`);
  }
  return players;
}

/** A link to the random map leads to the same land for everyone, whatever size they last chose. */
function sideNamedBy(query: LinkQuery): RandomSide | undefined {
  const size = query.choice('size', RANDOM_SIDES.map(String));
  const hasChoice = query.get('map') === 'random' && query.get('mode') !== 'tournament';
  if (size && !hasChoice) query.refuse('size', 'left out, unless map is random and mode is not tournament');
  return hasChoice ? (Number(size ?? MAP_SIDE) as RandomSide) : undefined;
}

/** Reads a query string. Throws an InputError that names the first bad value. */
export function parseLink(search: string): Link {
  const query = new LinkQuery(search);
  const allies = query.choice('allies', ['yes', 'no']);
  const rounds = query.choice('rounds', ROUND_COUNTS.map(String));
  return {
    opensEditor: query.has('editor'),
    benchmarkS:
      query.get('benchmark') === ''
        ? BENCHMARK.lengthS.usual
        : query.number('benchmark', 'whole number', 1, BENCHMARK.lengthS.most),
    startsBattle: BATTLE_PARAMETERS.some((name) => query.has(name)),
    choices: named({
      map: query.choice('map', Object.keys(MAPS) as MapId[]),
      side: sideNamedBy(query),
      mode: query.choice('mode', MODE_IDS),
      hour: query.number('hour', 'number', 0, 24),
      bots: query.number('bots', 'whole number', 0, MAX_BOTS),
      skills: query.list('skill', SKILL_IDS),
      teams: query.number('teams', 'whole number', Math.min(...TEAM_COUNTS), Math.max(...TEAM_COUNTS)),
      rounds: rounds === undefined ? undefined : Number(rounds),
      players: playersOf(query),
      areAllies: allies && allies === 'yes',
    }),
    settings: named({
      quality: query.choice('quality', Object.keys(QUALITIES) as Quality[]),
      camera: query.choice('camera', Object.keys(CAMERA_NAMES) as CameraId[]),
    }),
    seed: query.number('seed', 'whole number', 0, MAX_SEED) ?? null,
    clock: query.choice('clock', ['real', 'manual'] as const) ?? 'real',
  };
}

/** A query string that leads to this battle. */
export function linkTo(choices: BattleChoices, seed: number): string {
  const { map, mode, hour, teams, players, areAllies } = choices;
  const isShared = players.length > 1;
  const parameters = named({
    map,
    size: sideOf(choices) === MAP_SIDE ? undefined : sideOf(choices),
    mode,
    bots: botCountOf(choices),
    skill: skillsOf(choices),
    teams: teams ?? undefined,
    rounds: mode === 'tournament' ? choices.rounds : undefined,
    kit: players.map(({ kit }) => kit),
    devices: isShared ? players.map(({ station }) => station) : undefined,
    allies: isShared && areAllies ? 'yes' : undefined,
    hour: hour ?? undefined,
    seed,
  });
  return `?${Object.entries(parameters)
    .map(([name, value]) => `${name}=${value}`)
    .join('&')}`;
}
