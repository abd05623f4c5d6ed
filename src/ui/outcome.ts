import type { ScoreRow } from './hud/hudState.ts';

interface TeamResult {
  readonly team: number;
  readonly score: number;
  readonly rows: readonly ScoreRow[];
}

/** How a finished battle went for the local players. */
export interface Outcome {
  readonly headline: string;
  readonly isWon: boolean;
  /** Best first; `isSelf` marks every local player. */
  readonly rows: readonly ScoreRow[];
  /** Winners first. Empty where each tank fought for itself. */
  readonly teams: readonly TeamResult[];
  readonly playedS: number;
}
