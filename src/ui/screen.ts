import type { KitId } from '../content/kits.ts';
import type { MapId } from '../content/maps.ts';
import type { ModeId } from '../content/modes.ts';
import type { HudDisplay } from './hud/battleHud.tsx';
import type { ScoreRow } from './hud/hudState.ts';

/** What the battle's screens are told of it. */
export interface BattleInfo {
  readonly mode: ModeId;
  readonly mapName: string;
  /** A link to the same battle; null on a dropped heightmap. */
  readonly link: string | null;
  readonly display: HudDisplay;
}

export interface Outcome {
  readonly verdict: 'victory' | 'defeat' | 'draw';
  readonly rows: readonly ScoreRow[];
  readonly playedS: number;
}

/** The page is always in exactly one of these. */
export type Screen =
  | { readonly name: 'menu'; readonly notice: string | null }
  | {
      readonly name: 'loading';
      readonly mapName: string;
      readonly stage: 'terrain' | 'picture';
      readonly share: number;
    }
  | { readonly name: 'battle'; readonly battle: BattleInfo }
  | { readonly name: 'paused'; readonly battle: BattleInfo }
  | { readonly name: 'results'; readonly battle: BattleInfo; readonly outcome: Outcome }
  | { readonly name: 'error'; readonly fault: 'noWebGl2' | 'crash'; readonly detail: string };

/** What the screens' buttons do. */
export interface ScreenActions {
  chooseMap(id: MapId): void;
  chooseKit(id: KitId): void;
  start(): void;
  startOnHeightmap(file: File): void;
  pause(): void;
  resume(): void;
  restart(): void;
  again(): void;
  quit(): void;
}
