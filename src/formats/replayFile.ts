import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { MOST_MARKERS } from '../content/editing.ts';
import { MAPS, RANDOM_SIDES } from '../content/maps.ts';
import { MAX_PLAYERS, MODES } from '../content/modes.ts';
import { RECORDING } from '../content/replays.ts';
import { TOURNAMENT } from '../content/tournament.ts';
import { InputError } from '../core/inputError.ts';
import { firstTickOf, type Replay, type ReplayBattle } from '../protocol/recording.ts';
import { joinBytes } from './bytes.ts';
import { readCommands } from './commandLog.ts';
import { COUNT, ENTRANT, LOADOUT, MAX_ENTRANTS } from './entrantSchemas.ts';
import { inflateExactly } from './inflate.ts';
import { between, keyOf, wholeNumber } from './schemas.ts';
import { damagedFile, type SealedFormat, seal, unseal } from './sealedFile.ts';
import { OUTLINE, outlineFits, POINT } from './suspendedBattle.ts';

export const REPLAY_EXTENSION = '.obreplay';
const MAX_REPLAY_BYTES = 256 * 1024 * 1024;
/** The lengths are the header's, the blocks', and that of the deflate stream of both. A map file may be appended. */
const FORMAT: SealedFormat = { noun: 'replay', signature: 'OBRP', version: 1, lengthCount: 3, hasAppendix: true };
const MAX_HEADER_BYTES = 4 * 1024 * 1024;
const MAX_BLOCK_BYTES = 64 * 1024 * 1024;
const MAX_NAME_LENGTH = 200;

const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const TANK = wholeNumber(0, MAX_ENTRANTS - 1);
const WORD = wholeNumber(0, 0xffff_ffff);
const atMost = <Item extends v.GenericSchema>(most: number, item: Item) => v.pipe(v.array(item), v.maxLength(most));

/** All that a build with other rules is sure to understand. */
const LABEL = v.pipe(v.string(), v.parseJson(), v.looseObject({ rules: v.pipe(v.string(), v.regex(/^\w{1,40}$/)) }));

/** Where a `Replay` has bytes, its header has their number. The blocks follow in the header's order. */
const BATTLE = v.object({
  mode: keyOf(MODES),
  seed: COUNT,
  roster: v.pipe(
    atMost(MAX_ENTRANTS, v.object({ ...ENTRANT, name: NAME, loadout: v.optional(LOADOUT) })),
    v.nonEmpty(),
  ),
  players: atMost(MAX_PLAYERS, TANK),
  changes: v.object({
    starts: v.nullable(
      v.pipe(
        atMost(MOST_MARKERS.start, v.object({ position: POINT, yaw: v.pipe(v.number(), v.finite()) })),
        v.nonEmpty(),
      ),
    ),
    scars: COUNT,
  }),
  resumed: v.nullable(v.object({ outline: OUTLINE, scars: COUNT })),
  commands: COUNT,
  handovers: atMost(RECORDING.mostHandovers, v.object({ tick: COUNT, tank: TANK })),
  checks: v.array(WORD),
  endTick: wholeNumber(0, 0x7fff_ffff),
  hash: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)),
  kills: v.array(v.object({ tick: COUNT, by: TANK, victim: TANK })),
});

const HEADER = v.object({
  mapName: NAME,
  hour: between(0, 24),
  ground: v.nullable(v.object({ id: keyOf(MAPS), seed: COUNT, side: v.optional(v.picklist(RANDOM_SIDES)) })),
  battles: v.pipe(atMost(4 * TOURNAMENT.rounds, BATTLE), v.nonEmpty()),
});

export function checkReplaySize(name: string, size: number): void {
  if (size > MAX_REPLAY_BYTES)
    throw new InputError(`${name} is larger than any replay: the limit is ${MAX_REPLAY_BYTES / 1024 / 1024} MB.`);
}

/** What is said of a replay that was recorded by other rules. */
export function otherRules(name: string): string {
  return `${name} was recorded by a version of Overburden with other rules`;
}

export function encodeReplay({ rules, mapName, hour, ground, battles }: Replay): Uint8Array {
  const blocks: Uint8Array[] = [];
  const measured = (block: Uint8Array): number => blocks[blocks.push(block) - 1].length;
  const described = battles.map(({ changes, resumed, commands, ...rest }) => ({
    ...rest,
    changes: { starts: changes.starts, scars: measured(changes.scars) },
    resumed: resumed && { outline: resumed.outline, scars: measured(resumed.scars) },
    commands: measured(commands),
  }));
  const isEmbedded = ground instanceof Uint8Array;
  const header = strToU8(
    JSON.stringify({
      rules,
      mapName: mapName.slice(0, MAX_NAME_LENGTH),
      hour,
      ground: isEmbedded ? null : ground,
      battles: described,
    }),
  );
  const body = joinBytes([header, ...blocks]);
  const stream = deflateSync(body, { level: 4 });
  const sealed = seal(FORMAT, [header.length, body.length - header.length, stream.length], [stream]);
  return joinBytes(isEmbedded ? [...sealed, ground] : sealed);
}

function holdsTogether(battle: ReplayBattle): boolean {
  const { mode, roster, players, resumed, handovers, kills, checks, endTick } = battle;
  const firstTick = firstTickOf(battle);
  const checkCount = 1 + Math.floor(endTick / RECORDING.checkTicks) - Math.floor(firstTick / RECORDING.checkTicks);
  const tanks = [...players, ...handovers.map(({ tank }) => tank), ...kills.flatMap(({ by, victim }) => [by, victim])];
  return (
    endTick >= firstTick &&
    endTick - firstTick <= RECORDING.mostTicks &&
    checks.length === checkCount &&
    tanks.every((tank) => tank < roster.length) &&
    roster.every(({ team }) => MODES[mode].sides === 'own' || team < 2) &&
    handovers.every(({ tick }, index) => tick <= endTick && tick > (handovers[index - 1]?.tick ?? firstTick - 1)) &&
    (!resumed || outlineFits(mode, roster, resumed.outline)) &&
    areCommandsWhole(battle)
  );
}

function areCommandsWhole({ commands, roster, endTick, resumed }: ReplayBattle): boolean {
  const firstTick = firstTickOf({ resumed });
  try {
    for (const { tick } of readCommands(commands, roster.length)) if (tick <= firstTick || tick > endTick) return false;
    return true;
  } catch {
    return false;
  }
}

/** The header as text, the blocks and the map file. Each size is checked before anything that large is made. */
function unpack(name: string, file: Uint8Array): [string, Uint8Array, Uint8Array] {
  const { lengths, body: stream, appendix } = unseal(FORMAT, name, file);
  const [headerLength, blocksLength] = lengths;
  if (headerLength > MAX_HEADER_BYTES || blocksLength > MAX_BLOCK_BYTES)
    throw damagedFile(name, 'it is larger than any replay');
  const body = inflateExactly(stream, headerLength + blocksLength);
  if (!body) throw damagedFile(name, 'it can’t be unpacked');
  return [strFromU8(body.subarray(0, headerLength)), body.subarray(headerLength), appendix];
}

/**
 * Throws an InputError that calls the file `name`. One of other `rules` opens, unless it names something that this
 * build lacks: whoever plays it says so.
 */
export function decodeReplay(name: string, file: Uint8Array, rules: string): Replay {
  const [text, blocks, mapFile] = unpack(name, file);
  const label = v.safeParse(LABEL, text);
  if (!label.success) throw damagedFile(name, 'its header is not valid');
  const invalid = (what: string): InputError =>
    new InputError(
      label.output.rules === rules
        ? `${name} is damaged: its ${what} is not valid.`
        : `${otherRules(name)}, and can’t be played by this one.`,
    );
  const header = v.safeParse(HEADER, label.output, { abortEarly: true });
  if (!header.success) throw invalid(v.getDotPath(header.issues[0]) ?? 'header');
  let at = 0;
  const block = (length: number): Uint8Array => {
    at += length;
    return blocks.slice(at - length, at);
  };
  const battles = header.output.battles.map(({ changes, resumed, commands, ...rest }) => ({
    ...rest,
    changes: { starts: changes.starts, scars: block(changes.scars) },
    resumed: resumed && { outline: resumed.outline, scars: block(resumed.scars) },
    commands: block(commands),
  }));
  if (at !== blocks.length || !battles.every(holdsTogether)) throw invalid('battle');
  const { mapName, hour, ground } = header.output;
  if (Boolean(ground) === mapFile.length > 0) throw invalid('map');
  return { rules: label.output.rules, mapName, hour, ground: ground ?? mapFile.slice(), battles };
}
