import { basename } from 'node:path';
import { MAP_SIDE, RANDOM_SIZES } from '../content/maps.ts';
import { MODES } from '../content/modes.ts';
import { TICK_S } from '../content/units.ts';
import { InputError } from '../core/inputError.ts';
import { decodeMap } from '../formats/mapFile.ts';
import { checkReplaySize, decodeReplay, otherRules, REPLAY_EXTENSION } from '../formats/replayFile.ts';
import { RULES_FINGERPRINT } from '../match/fingerprint.ts';
import { proveReplay } from '../match/proof.ts';
import { onlyPath, parseArguments } from './arguments.ts';
import { readInputFile } from './files.ts';
import { loadMap } from './loadMap.ts';
import { printable, printJson, progressReporter, showStatus } from './output.ts';

const HELP = `Usage: overburden replay FILE [--json]

Plays a recording (${REPLAY_EXTENSION}) again with no page, and holds it to the hashes that were recorded with it.
It stops, with exit code 1, at the first that differs.

  --json  print {hash, ticks, matches, sameRules}`;

export async function replayCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, {}, true);
  if (values.help) return console.log(HELP);
  const path = onlyPath(positionals, 'file');
  const name = basename(path);
  const replay = decodeReplay(name, readInputFile(path, checkReplaySize), RULES_FINGERPRINT);
  const title = `${MODES[replay.battles[0].mode].name} on ${printable(replay.mapName)}`;
  const { ground } = replay;
  const map =
    ground instanceof Uint8Array
      ? decodeMap(`The map in ${name}`, ground)
      : await loadMap(ground.id, ground.seed, RANDOM_SIZES[ground.side ?? MAP_SIDE]);
  const outcome = await proveReplay(
    name,
    replay,
    map,
    values.json ? undefined : progressReporter(`Replaying ${title}`),
  );
  showStatus('');
  const { sameRules } = outcome;
  const length = `${(outcome.ticks * TICK_S).toFixed(1)} s (${outcome.ticks} ticks)`;
  if (values.json) printJson(outcome);
  else if (outcome.matches) console.log(`${title} ended as recorded, after ${length}.\nHash ${outcome.hash}`);
  const why = sameRules ? name : `${otherRules(name)} (${replay.rules}; these are ${RULES_FINGERPRINT}). It`;
  if (!outcome.matches) throw new InputError(`${why} no longer plays as recorded after ${length}, and was stopped.`);
  if (!sameRules) console.error(`overburden: ${printable(why)} played as recorded all the same.`);
}
