import { batch, type Signal, signal } from '@preact/signals';
import type { ArmourFacing } from '../../content/tank.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { Device, Point, Stick } from '../../input/controls.ts';
import type { DamageCause } from '../../protocol/event.ts';
import type { ShotForecast } from '../../rules/ballistics.ts';
import type { BuildKind, BuildRefusal } from '../../rules/buildPlan.ts';

// Screen points run from 0 to 1, from the top left. Angles are clockwise from straight up. A `fade` runs from 1 to 0.

export interface Combatant {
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
  readonly victim: Combatant;
  readonly cause: DamageCause;
}

export interface EnemyMark {
  readonly enemy: Combatant;
  readonly at: Point;
  readonly healthShare: number;
  readonly tracked: boolean;
  /** Set when the enemy is off the screen, and the mark is an arrow near the edge. */
  readonly arrowAngle: number | null;
}

export interface Reticle {
  readonly status: ShotForecast<unknown>['status'];
  readonly onEnemy: boolean;
  readonly loadedShare: number;
}

export interface HitMark {
  readonly damage: number;
  readonly facing: ArmourFacing | null;
  readonly fade: number;
}

export type Hint =
  | { readonly kind: 'drowning' | 'stuck' | 'layingSlabs' | 'captureMouse' | 'lobOverCover' | 'track' }
  | { readonly kind: 'digging'; readonly slope: 'down' | 'level' | 'up' }
  | { readonly kind: 'offer' | 'building'; readonly structure: BuildKind; readonly cost: number }
  | { readonly kind: 'refused'; readonly refusal: BuildRefusal };

/** All that one player's HUD shows. */
export interface HudState {
  readonly device: Device;
  readonly stick: Stick | null;
  readonly crosshair: Point;
  /** null while the tank is dead. */
  readonly reticle: Reticle | null;
  /** Where a blocked shot would strike. */
  readonly strike: Point | null;
  readonly hit: HitMark | null;
  readonly trophy: { readonly victim: Combatant; readonly fade: number } | null;
  readonly blows: readonly { readonly angle: number; readonly fade: number }[];
  readonly hurtFade: number;
  readonly marks: readonly EnemyMark[];
  readonly health: { readonly points: number; readonly shielded: boolean };
  readonly weapons: readonly { readonly id: WeaponId; readonly loadedShare: number; readonly chosen: boolean }[];
  readonly tool: { readonly readyShare: number; readonly active: boolean };
  readonly digging: boolean;
  readonly building: { readonly stock: number; readonly held: boolean };
  readonly secondsLeft: number;
  readonly scores: readonly ScoreRow[];
  readonly feed: readonly KillLine[];
  readonly death: { readonly kill: KillLine; readonly respawnS: number } | null;
  readonly hint: Hint | null;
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

export function publishHud(signals: HudSignals, state: HudState): void {
  batch(() => {
    for (const part of Object.keys(state) as (keyof HudState)[]) {
      const target: Signal<unknown> = signals[part];
      if (!sameData(target.peek(), state[part])) target.value = state[part];
    }
  });
}

function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => sameData(a[key], b[key]));
}
