import { DEFAULT_MAP, isMapId, MAP_SIDE, MAPS, RANDOM_SIDES, RANDOM_SIZES, type RandomSide } from '../content/maps.ts';
import { MAX_BOTS, MODE_IDS, MODES, SKILL_IDS } from '../content/modes.ts';
import { TOURNAMENT } from '../content/tournament.ts';
import { TICK_S } from '../content/units.ts';
import { InputError } from '../core/inputError.ts';
import { playOut } from '../match/report.ts';
import { rosterOf } from '../match/roster.ts';
import {
  choiceOption,
  DEFAULT_SEED,
  numberOption,
  parseArguments,
  seedOption,
  wholeNumberOption,
} from './arguments.ts';
import { checkOutput, checkReplaces } from './files.ts';
import { loadMap } from './loadMap.ts';
import { describeMatch } from './matchText.ts';
import { printable, printJson, progressReporter, showStatus } from './output.ts';
import { RecordedFile } from './recordedFile.ts';

const MIN_SECONDS = 0.01;
const MAX_SECONDS = 86_400;

const OPTIONS = {
  map: { type: 'string', default: DEFAULT_MAP },
  size: { type: 'string' },
  mode: { type: 'string', default: 'skirmish' },
  bots: { type: 'string', default: '4' },
  skill: { type: 'string', default: 'regular' },
  seed: { type: 'string' },
  seconds: { type: 'string' },
  record: { type: 'string' },
} as const;

const HELP = `Usage: overburden match [OPTIONS]

Plays a match of bots with no page, as fast as it can, and reports on it. The same options give the same hash.

  --map ID|FILE  ${Object.keys(MAPS).join(', ')}, or a map, heightmap or .vox file (default ${OPTIONS.map.default})
  --size N       the side of the map random, in voxels: ${RANDOM_SIDES.join(', ')} (default ${MAP_SIDE})
  --mode ID      ${MODE_IDS.join(', ')} (default ${OPTIONS.mode.default})
  --bots N       1 to ${MAX_BOTS} (default ${OPTIONS.bots.default})
  --skill a,b    ${SKILL_IDS.join(', ')}, dealt to the bots in turn (default ${OPTIONS.skill.default})
  --seed S       the seed of the match, and of a random map (default ${DEFAULT_SEED})
  --seconds T    stop after T game seconds, if the rules haven't ended the match
  --record FILE  write a replay, for the game or for the command replay
  --json         print the report as JSON`;

export async function matchCommand(args: string[]): Promise<void> {
  const { values } = parseArguments(args, OPTIONS);
  if (values.help) return console.log(HELP);
  const mode = choiceOption('mode', values.mode, MODE_IDS);
  const bots = wholeNumberOption('bots', values.bots, 1, MAX_BOTS);
  const skills = values.skill.split(',').map((skill) => choiceOption('skill', skill.trim(), SKILL_IDS));
  const seed = seedOption(values.seed);
  const rounds = mode === 'tournament' ? TOURNAMENT.rounds : 1;
  const askedS = numberOption('seconds', values.seconds, MIN_SECONDS, MAX_SECONDS) ?? Infinity;
  const seconds = Math.min(askedS, rounds * MODES[mode].timeLimitTicks * TICK_S);

  const side = sideOption(values.size, values.map);
  const record = recordOption(values.record, values.map);
  const map = await loadMap(values.map, seed, side && RANDOM_SIZES[side]);
  if (map.starts.length === 0) throw new InputError(`${map.name} has no starts. Place some in the editor.`);
  const shipped = isMapId(values.map) ? { id: values.map, seed, side } : null;
  const file = record === undefined ? null : new RecordedFile(record, map, shipped);
  const setup = { map, mode, seed, roster: rosterOf({ mode, players: [], bots, skills }) };
  const onProgress = values.json ? undefined : progressReporter(`Playing on ${printable(map.name)}`);
  const onTick = (share: number): void => {
    file?.note();
    onProgress?.(share);
  };
  const report = await playOut(
    setup,
    seconds,
    () => performance.now(),
    onTick,
    (match) => file?.begin(match),
  );
  file?.write();
  showStatus('');
  if (values.json) printJson(report);
  else console.log(describeMatch(setup, report));
}

function sideOption(text: string | undefined, map: string): RandomSide | undefined {
  if (text === undefined) return undefined;
  const side = Number(choiceOption('size', text, RANDOM_SIDES.map(String))) as RandomSide;
  if (map !== 'random') throw new InputError('--size needs --map random: every other map has a size of its own.');
  return side;
}

/** A path that can't be written is refused now, and not after the match. */
function recordOption(path: string | undefined, map: string): string | undefined {
  if (path === '') throw new InputError('--record needs the name of a file.');
  if (path !== undefined) checkReplaces(checkOutput(path, isMapId(map) ? [] : [map]), 'replay');
  return path;
}
