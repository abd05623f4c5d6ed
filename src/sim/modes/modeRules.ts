import type { Battlefield } from '../battlefield.ts';
import type { Crew, SimState } from '../state.ts';

/** What sets a mode apart, beyond its entry in content/modes.ts. */
export interface ModeRules {
  /** Before the first tanks appear. */
  open?(field: Battlefield): void;
  /** Once a tick, before the bodies move. */
  step?(field: Battlefield): void;
  /** A crew's own points. By default its kills. */
  points?(crew: Crew): number;
  /** By default the sum of its crews' points. */
  teamScore?(state: SimState, team: number): number;
  /** An end other than by the score or the clock. */
  isDecided?(state: SimState): boolean;
  /** There is no clock while a player takes part. */
  readonly isEndless?: boolean;
}
