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
  readonly onProgress: (share: number) => void;
}

export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** Two games in a row are on one arena, so that their sides can be swapped. */
export function venueOf({ seed, arenas }: Study, index: number): { map: BattleMap; seed: number } {
  return { map: arenas[(index >> 1) % arenas.length], seed: hashWord(seed, index) >>> 0 };
}

/**
 * One life each, until the tide would turn. Returns the health that `first` has left, less that of `second`.
 * Odd duels swap the starts.
 */
export async function duel(
  study: Study,
  index: number,
  first: Duellist,
  second: Duellist,
  onEvent?: (event: MatchEvent) => void,
): Promise<number> {
  const firstId = index % 2;
  const roster = (firstId === 0 ? [first, second] : [second, first]).map((entrant, team) => ({ ...entrant, team }));
  const match = await Match.create({ ...venueOf(study, index), mode: 'tournament', roster });
  while (!match.isOver && match.tick < TIDE.fromTick) for (const event of match.step().events) onEvent?.(event);
  const healthOf = (id: number): number => match.state.crews[id].tank?.health ?? 0;
  match.dispose();
  return healthOf(firstId) - healthOf(1 - firstId);
}

/** 1 for a win, and a half for a draw. */
export function winOf(margin: number): number {
  return (1 + Math.sign(margin)) / 2;
}
