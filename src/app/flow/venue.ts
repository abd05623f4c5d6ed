import type { Signal } from '@preact/signals';
import type { Screen } from '../../ui/screen.ts';
import type { BattleSession } from '../battle/battleSession.ts';
import type { BattleClock, ClockEvents } from '../battleClock.ts';
import type { OpenEditor } from '../editor/editorState.ts';
import type { LazyLoader } from './lazyLoader.ts';

/** What every battle on the page shares, played or watched. */
export interface Venue {
  readonly stage: HTMLElement;
  readonly screen: Signal<Screen>;
  readonly loader: LazyLoader;
  readonly Clock: new (session: BattleSession, on: ClockEvents) => BattleClock;
  framesDrawn: number;
  /** While a map is open in it, test battles and all. */
  editor?: OpenEditor | null;
}
