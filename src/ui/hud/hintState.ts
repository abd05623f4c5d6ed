import type { ToolId } from '../../content/tools.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { BuildKind, BuildRefusal } from '../../rules/buildPlan.ts';
import type { Prompted } from '../prompt.tsx';

/** Shown for a while, until the player has had time to learn it. */
export type Tip =
  | ('captureMouse' | 'track' | 'sentryFront' | 'coreRoof' | 'tremor' | 'repairPad' | 'buriedCrate')
  | ('pickSlope' | 'drillSlowly' | 'drillFast');

/** Tips about one item: its trick when it is first chosen, or that it would get over what blocks the shot. */
export type ItemTip = 'trick' | 'lobOverCover';

/** Shown whenever it holds. */
export type Situation =
  | ('drowning' | 'givingWay' | 'undermined' | 'creaking' | 'scuttling')
  | ('stuck' | 'atEdge' | 'inPit' | 'leavingPit' | 'layingSlabs' | 'lastSlabs' | 'levelOut')
  | ('takeCharge' | 'aimAtRoof' | 'tooDeep' | 'tooShallow' | 'placeCharge' | 'backOff' | 'retakeCharge' | 'setOff');

export type Structure = BuildKind | 'bulkhead';

export interface HintWording {
  readonly controls?: readonly Prompted[];
  readonly text: string;
  readonly aside?: string;
  /** An `alarm` must be acted on at once, and a `chance` is worth a kill. */
  readonly tone?: 'warning' | 'alarm' | 'chance';
}

export type Hint =
  | { readonly kind: Tip | Situation }
  | { readonly kind: ItemTip; readonly item: WeaponId | ToolId }
  | { readonly kind: 'lesson'; readonly wording: HintWording }
  | {
      readonly kind: 'offer' | 'building';
      readonly structure: Structure;
      readonly cost: number;
      readonly isTooWeak: boolean;
      /** A tap has put the ghost there, and Build isn't held. */
      readonly isSited: boolean;
    }
  /** A bridge would be offered here, but for the earth that it lacks. */
  | { readonly kind: 'unaffordable'; readonly shortfall: number }
  /** `shortfall` is the earth that is lacking, when that is the reason and is known. */
  | { readonly kind: 'refused'; readonly refusal: BuildRefusal; readonly shortfall: number | null };
