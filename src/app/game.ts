import { signal } from '@preact/signals';
import { InputError } from '../core/inputError.ts';
import type { Screen } from '../ui/screen.ts';
import { ManualClock, RealClock } from './battleClock.ts';
import type { BattleOrder } from './battleOrder.ts';
import { BattleHost } from './flow/battleHost.tsx';
import type { Feature, Flow } from './flow/flow.ts';
import { FrontMenus } from './flow/frontMenus.tsx';
import { LazyLoader } from './flow/lazyLoader.ts';
import { playSingleBattle } from './flow/singleBattle.tsx';
import { TitleBattle } from './flow/titleBattle.ts';
import type { Venue } from './flow/venue.ts';
import { LibraryDoor } from './library/libraryDoor.tsx';
import type { Link } from './link.ts';
import { Replays } from './replay/replays.ts';

/** Joins the menus, the battle that is played, the one behind the title, and the features. */
export class Game implements Flow {
  readonly screen = signal<Screen>({ name: 'menu', view: null });
  readonly loader = new LazyLoader();
  readonly features: Feature[] = [];
  readonly library = new LibraryDoor(this);
  readonly venue: Venue;
  readonly host: BattleHost;
  readonly titleBattle: TitleBattle;
  readonly replays: Replays;
  private readonly menus: FrontMenus;

  constructor(stage: HTMLElement, link: Link) {
    const Clock = link.clock === 'manual' ? ManualClock : RealClock;
    this.venue = { stage, screen: this.screen, loader: this.loader, Clock, framesDrawn: 0 };
    this.menus = new FrontMenus(this, this.features, link.choices);
    this.titleBattle = new TitleBattle(this.venue, () => this.menus.order);
    this.replays = new Replays(this, this.venue, () => this.titleBattle.close());
    this.host = new BattleHost(this.venue, {
      opening: () => this.titleBattle.close(),
      pauseEntries: (session) => this.features.flatMap((feature) => feature.pauseEntries?.(session) ?? []),
      failed: (error) => this.fail(error),
    });
  }

  showTitle(notice: string | null = null): void {
    this.host.leave();
    this.menus.showTitle(notice);
  }

  showSetup(): void {
    this.host.leave();
    this.menus.showSetup();
  }

  nextOrder(): BattleOrder {
    return this.menus.takeOrder();
  }

  openFile(file: File): void {
    if (!this.features.some((feature) => feature.takesFile?.(file))) this.library.openFile(file);
  }

  play(order: BattleOrder): void {
    if (this.library.fetchesMapFor(order)) return;
    if (!this.features.some((feature) => feature.takesOrder?.(order))) playSingleBattle(this, order);
  }

  fail(error: unknown): void {
    if (error instanceof InputError) {
      this.showTitle(error.message);
      return;
    }
    console.error(error);
    this.host.leave();
    this.menus.showFault(error);
    this.titleBattle.close();
    this.loader.discard();
  }
}
