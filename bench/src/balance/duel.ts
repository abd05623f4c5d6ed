import { TIDE } from '../../../src/content/objectives.ts';
import { hashWord } from '../../../src/core/hash.ts';
import { Match } from '../../../src/match/match.ts';
import type { MatchEvent } from '../../../src/protocol/event.ts';
import type { BattleMap, Entrant } from '../../../src/protocol/setup.ts';

export type Duellist = Omit<Entrant, 'team'>;

/** What every study is given. */
export interface Study {
  readonly seed: number;
  readonly arenas: readonly BattleMap[];
  /** How many duels or matches; each study says of what. */
  readonly count: number;
  /** The ids of the wares to try; all of them if there are none. */
  readonly wares: readonly string[];
  readonly onProgress: (share: number) => void;
}

export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  /** A line for each figure that misses its target. */
  readonly misses?: readonly string[];
}

/** Two games in a row are on one arena with one seed, so that their sides can be swapped. */
export function venueOf({ seed, arenas }: Study, index: number): { map: BattleMap; seed: number } {
  return { map: arenas[(index >> 1) % arenas.length], seed: hashWord(seed, index >> 1) >>> 0 };
}

/** In odd games the first is the second tank, which has the other start and the other luck. */
export function seated(index: number, first: Duellist, second: Duellist): Entrant[] {
  return (index % 2 === 0 ? [first, second] : [second, first]).map((entrant, team) => ({ ...entrant, team }));
}

/** Plays one life each, until the tide would turn. Returns the health that a tank has left, less that of the other. */
export function fightOut(match: Match, id: number, onEvent?: (event: MatchEvent) => void): number {
  while (!match.isOver && match.tick < TIDE.fromTick) for (const event of match.step().events) onEvent?.(event);
  const [own, other] = [id, 1 - id].map((each) => match.state.crews[each].tank?.health ?? 0);
  return own - other;
}

/** On an arena. Returns the margin of `first`. */
export async function duel(study: Study, index: number, first: Duellist, second: Duellist): Promise<number> {
  const roster = seated(index, first, second);
  const match = await Match.create({ ...venueOf(study, index), mode: 'tournament', roster });
  const margin = fightOut(match, index % 2);
  match.dispose();
  return margin;
}

/** 1 for a win, and a half for a draw. */
export function winOf(margin: number): number {
  return (1 + Math.sign(margin)) / 2;
}
