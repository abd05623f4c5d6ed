import type { Signal } from '@preact/signals';
import type { BattleMap } from '../../protocol/setup.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { Screen } from '../../ui/screen.ts';
import type { BattleSession } from '../battle/battleSession.ts';
import type { BattleOrder } from '../battleOrder.ts';
import type { BattleHost } from './battleHost.tsx';
import type { LazyLoader } from './lazyLoader.ts';
import type { Venue } from './venue.ts';

/** What a part of the game needs in order to take the page from screen to screen. */
export interface Flow {
  readonly screen: Signal<Screen>;
  readonly venue: Venue;
  readonly host: BattleHost;
  readonly loader: LazyLoader;
  readonly library: { editCopy(map: BattleMap): void };
  /** `watchEntry` is the button that shows the battle that has just stopped. */
  readonly replays: { watchEntry(): MenuEntry[] };
  /** What the title's Play would start. */
  nextOrder(): BattleOrder;
  /** One that was dropped or picked. */
  openFile(file: File): void;
  /** These two leave any battle. */
  showTitle(notice?: string | null): void;
  showSetup(): void;
  /** As a single battle, unless a feature takes the order. */
  play(order: BattleOrder): void;
  /** Shows an InputError on the title, and anything else as a fault. */
  fail(error: unknown): void;
}

/** A way to play that has screens or battles of its own. */
export interface Feature {
  /** Buttons under Play. Signals that this reads keep the title up to date. */
  titleEntries?(order: BattleOrder): readonly MenuEntry[];
  /** Buttons on the title's settings screen. */
  settingsEntries?(): readonly MenuEntry[];
  /** Buttons on the pause screen, whoever opened the battle. */
  pauseEntries?(session: BattleSession): readonly MenuEntry[];
  /** What the title's Play does, while this takes it over. */
  ownPlay?(): Pick<MenuEntry, 'note' | 'onPress'> | null;
  /** True if it has started this order, whether from Play, the set-up screen or a link. */
  takesOrder?(order: BattleOrder): boolean;
  /** True if this file is its own kind. Any other goes to the importer. */
  takesFile?(file: File): boolean;
}
