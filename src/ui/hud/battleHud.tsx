import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ModeId } from '../../content/modes.ts';
import type { InstrumentSignals } from '../instruments/feed.ts';
import { Hud } from './hud.tsx';
import type { HudSignals } from './hudState.ts';

export interface HudLayout {
  /** Each player's picture, from 0 to 1. */
  readonly panes: readonly Readonly<Record<'x' | 'y' | 'width' | 'height', number>>[];
  /** They all look at one picture. */
  readonly isShared: boolean;
}

/** All that the HUDs of one battle show. */
export interface HudDisplay {
  readonly mode: ModeId;
  readonly layout: ReadonlySignal<HudLayout>;
  readonly seats: readonly { readonly hud: HudSignals; readonly instruments: InstrumentSignals }[];
}

export function BattleHud({ display, onPause }: { display: HudDisplay; onPause: () => void }): JSX.Element {
  return (
    <>
      {display.seats.map((seat, player) => (
        <Hud key={player} {...seat} mode={display.mode} onPause={onPause} />
      ))}
    </>
  );
}
