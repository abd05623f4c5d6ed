import type { Intent } from '../../protocol/command.ts';
import type { Start } from '../../protocol/setup.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Crew, SimState } from '../state.ts';

/** What sets a mode apart, beyond its entry in content/modes.ts. */
export interface ModeRules {
  /** Before the first tanks appear. */
  open?(field: Battlefield): void;
  /** Where a crew's tanks always appear; null while it has to wait. Indoors is at that height, and not on top of the ground. */
  postOf?(field: Battlefield, crew: Crew): (Start & { readonly isIndoors?: boolean }) | null;
  /** As much of what a crew asks for as the mode lets it do. */
  allowed?(field: Battlefield, crew: Crew, intent: Intent): Intent;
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
