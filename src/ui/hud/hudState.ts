import { batch, type Signal, signal } from '@preact/signals';
import type { PersonalityId } from '../../content/personalities.ts';
import type { ArmourFacing } from '../../content/tank.ts';
import type { ToolId } from '../../content/tools.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { sameData } from '../../core/sameData.ts';
import type { Point, Stick } from '../../input/controlSample.ts';
import type { Device } from '../../input/controls.ts';
import type { ToolPress, WeaponPress } from '../../protocol/arms.ts';
import type { DamageCause } from '../../protocol/event.ts';
import type { CrateContents, TremorView } from '../../protocol/view.ts';
import type { ShotForecast } from '../../rules/ballistics.ts';
import type { Hint } from './hintState.ts';
import type { JewelState, News, Tally } from './modeState.ts';

// Screen points run from 0 to 1, from the top left. Angles are clockwise from straight up. A `fade` runs from 1 to 0.

export interface Combatant {
  readonly personality?: PersonalityId;
  readonly id: number;
  readonly name: string;
  readonly team: number;
  readonly isSelf: boolean;
}

export interface ScoreRow extends Combatant {
  readonly rank: number;
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
}

export interface KillLine {
  readonly tick: number;
  /** null when nobody else is to blame. */
  readonly killer: Combatant | null;
  /** null for a sentry. */
  readonly victim: Combatant | null;
  readonly cause: DamageCause;
}

export type MarkSubject =
  /** `enemy` is null for a sentry. */
  | { readonly kind: 'hull'; readonly enemy: Combatant | null; readonly healthShare: number; readonly tracked: boolean }
  /** `size` is how wide its uncertainty looks, as a share of the screen's height. */
  | { readonly kind: 'tremor'; readonly source: TremorView['kind']; readonly size: number }
  /** A tank of the player's own side; and any tank, to one who is only watching. */
  | { readonly kind: 'friend'; readonly who: Combatant; readonly healthShare: number; readonly depthM: number }
  | { readonly kind: 'core'; readonly team: number; readonly isOurs: boolean; readonly healthShare: number }
  | {
      readonly kind: 'jewel';
      readonly team: number;
      readonly isOurs: boolean;
      readonly state: JewelState;
      readonly returnS: number;
    }
  | { readonly kind: 'crate'; readonly contents: CrateContents; readonly depthM: number }
  | { readonly kind: 'lesson'; readonly label: string }
  | { readonly kind: 'pad' | 'home' };

export interface Mark {
  readonly key: string;
  readonly subject: MarkSubject;
  readonly at: Point;
  /** Across the ground, where it is worth showing. */
  readonly distanceM: number | null;
  /** The player's charge, placed or about to be, would destroy it. */
  readonly doomed: boolean;
  /** Set when it is off the screen, and the mark is an arrow near the edge. */
  readonly arrowAngle: number | null;
  /** Its name would be written over that of something more pressing. */
  readonly isCrowded?: boolean;
}

/** A placed charge. `tooClose` and `lethal` say whom it would hit: its owner, or else an enemy. */
export type ChargeState = 'arming' | 'armed' | 'tooClose' | 'lethal';

export interface Item {
  readonly id: WeaponId | ToolId;
  readonly isTool: boolean;
  readonly press: WeaponPress | ToolPress;
  readonly readyShare: number;
  /** A tool that has been used, and is still doing its job. */
  readonly isAtWork: boolean;
  /** It is Fire's, or Tool's. */
  readonly chosen: boolean;
  /** Next item goes on from here. */
  readonly latest: boolean;
  /** How many of it are out on the ground. */
  readonly countOut: number;
  readonly charge: ChargeState | null;
}

export type Status =
  | { readonly kind: 'shielded' | 'burning' | 'corroded' | 'carrying' | 'repairing' | 'dugIn' | 'exposed' | 'quiet' }
  | { readonly kind: 'soonExposed'; readonly seconds: number };

export interface Reticle {
  readonly status: ShotForecast<unknown>['status'];
  readonly onEnemy: boolean;
  readonly loadedShare: number;
  readonly press: Item['press'];
  /** Set while Fire would set off the charge. */
  readonly charge: ChargeState | null;
  /** While digging: the slope that the look asks for, as a share of the steepest, and the way that the drill takes. */
  readonly slope: { readonly share: number; readonly way: 'down' | 'level' | 'up' } | null;
}

export interface HitMark {
  readonly damage: number;
  readonly facing: ArmourFacing | null;
  readonly cause: DamageCause;
  readonly isKill: boolean;
  readonly fade: number;
}

/** All that one player's HUD shows. */
export interface HudState {
  readonly device: Device;
  readonly isOverhead: boolean;
  /** The player's picture is taller than it is wide. */
  readonly isUpright: boolean;
  readonly zoom: number;
  readonly stick: Stick | null;
  readonly crosshair: Point;
  /** null while the tank is dead. */
  readonly reticle: Reticle | null;
  /** Where a blocked shot would strike. */
  readonly strike: Point | null;
  readonly hit: HitMark | null;
  readonly trophy: { readonly victim: Combatant | null; readonly fade: number } | null;
  /** The damage marks stand round this. */
  readonly ownAt: Point;
  readonly blows: readonly { readonly angle: number; readonly fade: number }[];
  readonly hurtFade: number;
  readonly marks: readonly Mark[];
  readonly health: number;
  /** `cost` is that of the chosen weapon's next shot. */
  readonly energy: { readonly points: number; readonly pool: number; readonly cost: number };
  readonly status: Status | null;
  /** Weapons, then tools. */
  readonly items: readonly Item[];
  readonly digging: boolean;
  readonly building: { readonly stock: number; readonly most: number; readonly held: boolean };
  readonly tally: Tally;
  readonly news: { readonly news: News; readonly fade: number } | null;
  readonly scores: readonly ScoreRow[];
  readonly feed: readonly KillLine[];
  /** `respawnS` is null for a player who is out for good. */
  readonly death: { readonly kill: KillLine; readonly respawnS: number | null } | null;
  readonly watching: { readonly who: Combatant; readonly hurries: boolean } | null;
  readonly kits: { readonly phase: 'opening' | 'waiting'; readonly chosen: number } | null;
  readonly hint: Hint | null;
  /** An enemy is where the hint would be, so it stands by the bar. */
  readonly isHintLow: boolean;
  readonly goalFade: number;
  readonly cardFade: number;
}

/** A signal for each part, so that a frame redraws only the parts that changed. */
export type HudSignals = { readonly [Part in keyof HudState]: Signal<HudState[Part]> };

/** The props of each part of the HUD. */
export interface HudPart {
  readonly hud: HudSignals;
}

export function createHudSignals(state: HudState): HudSignals {
  return Object.fromEntries(Object.entries(state).map(([part, value]) => [part, signal(value)])) as HudSignals;
}

/** What moves with the picture, and would be seen to lag behind it. */
export const MOVING_PARTS: readonly (keyof HudState)[] = ['crosshair', 'stick', 'strike', 'marks', 'ownAt', 'blows'];

export function publishHud(
  signals: HudSignals,
  state: HudState,
  parts: readonly (keyof HudState)[] = Object.keys(state) as (keyof HudState)[],
): void {
  batch(() => {
    for (const part of parts) {
      const target: Signal<unknown> = signals[part];
      if (!sameData(target.peek(), state[part])) target.value = state[part];
    }
  });
}
