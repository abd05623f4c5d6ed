import type { JewelNews } from '../../protocol/event.ts';
import type { CrateContents } from '../../protocol/view.ts';

export type JewelState = 'home' | 'carried' | 'dropped';

export interface Side {
  readonly team: number;
  readonly score: number;
  /** Of its own core and its own jewel, in the modes that have them. */
  readonly coreHealth: number | null;
  readonly jewel: JewelState | null;
}

/** How the match stands, by its mode's own measure. */
export interface Tally {
  /** null where there is no clock. */
  readonly secondsLeft: number | null;
  /** The player's first. Empty when each tank is for itself. */
  readonly sides: readonly Side[];
  /** Where the dead stay out: how many are left, and the seconds until the water rises. */
  readonly lastStand: { readonly tanksLeft: number; readonly tideS: number } | null;
}

export type News =
  /** `by` is a name, or null for the player or for nobody. */
  | { readonly kind: JewelNews; readonly isOurs: boolean; readonly by: string | null }
  | { readonly kind: 'crate'; readonly contents: CrateContents }
  | { readonly kind: 'tide' | 'coreHit' };
