import { effect, signal, untracked } from '@preact/signals';
import { MAPS } from '../../content/maps.ts';
import type { Settings } from '../../content/settings.ts';
import { TITLE_BATTLE } from '../../content/setup.ts';
import { rosterOf } from '../../match/roster.ts';
import { watchPresence } from '../../platform/presence.ts';
import { settings } from '../../platform/settings.ts';
import type { BattleSession } from '../battle/battleSession.ts';
import { type BattleClock, ManualClock } from '../battleClock.ts';
import { type BattleOrder, freshSeed } from '../battleOrder.ts';
import type { BattlePlan } from './battlePlan.ts';
import type { Venue } from './venue.ts';

function silenced(heard: Settings): Settings {
  return { ...heard, volumes: { ...heard.volumes, master: 0 } };
}

/** The bots that fight behind the title, on the map that Play will use, so that the map is made only once. */
export class TitleBattle {
  private readonly battle = signal<{ session: BattleSession; clock: BattleClock } | null>(null);
  /** null until it is opened. */
  private attempt: { readonly leaving: AbortController; readonly opened: Promise<void> } | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly nextOrder: () => BattleOrder,
  ) {
    const isWatched = venue.Clock === ManualClock ? signal(true) : watchPresence(TITLE_BATTLE.restAfterS);
    settings.subscribe((changed) => {
      if (changed.reducedMotion) this.close();
      else this.battle.value?.session.configure(silenced(changed));
    });
    // Its canvas would lie over the editor's.
    venue.screen.subscribe(({ name }) => name === 'editor' && this.close());
    effect(() => {
      if (!this.isWanted() || !isWatched.value) return;
      const clock = this.battle.value?.clock;
      if (!clock && venue.Clock !== ManualClock) untracked(() => this.open());
      clock?.run();
      return () => clock?.stop();
    });
  }

  get session(): BattleSession | undefined {
    return this.battle.value?.session;
  }

  /** On the manual clock it isn't even loaded until it is stepped. */
  async step(ticks: number, isDrawn?: boolean): Promise<void> {
    if (!this.isWanted() || this.venue.Clock !== ManualClock) return;
    await this.open();
    await this.battle.value?.clock.step(ticks, isDrawn);
  }

  close(): void {
    this.attempt?.leaving.abort();
    this.attempt = null;
    this.dropBattle();
  }

  private isWanted(): boolean {
    return this.venue.screen.value.isOverTitleBattle === true && !settings.value.reducedMotion;
  }

  private open(): Promise<void> {
    const leaving = new AbortController();
    this.attempt ??= {
      leaving,
      opened: this.load(leaving.signal).catch((cause) => this.giveUp(leaving.signal, cause)),
    };
    return this.attempt.opened;
  }

  /** The still picture stays, and so does the attempt, so that it isn't repeated. A played battle reports the fault. */
  private giveUp(left: AbortSignal, cause: unknown): void {
    if (left.aborted) return;
    console.warn('The battle behind the title stopped.', cause);
    this.dropBattle();
  }

  private dropBattle(): void {
    const { session } = this;
    this.battle.value = null;
    session?.dispose();
  }

  private async load(left: AbortSignal): Promise<void> {
    const { choices, seed } = this.nextOrder();
    const ground = { kind: 'shipped', id: choices.map } as const;
    const loader = await this.venue.loader.get();
    left.throwIfAborted();
    const plan: BattlePlan = {
      map: { kind: 'ready', map: await loader.prepare(ground, seed).map },
      mode: 'skirmish',
      seed: freshSeed(),
      hour: MAPS[ground.id].hour,
      roster: rosterOf({ mode: 'skirmish', players: [], bots: TITLE_BATTLE.bots, skills: TITLE_BATTLE.skills }),
      stations: [],
    };
    const error = (cause: unknown): void => this.giveUp(left, cause);
    const opening = loader.open(plan, [], silenced(settings.value), { progress: () => {}, error, left });
    // That took the match worker that was waiting for Play.
    loader.warmUpMatch();
    const session = await opening;
    if (left.aborted) return session.dispose();
    const drawn = (): void => {
      this.venue.framesDrawn++;
    };
    const clock = new this.venue.Clock(session, { drawn, finished: () => this.close(), error });
    const { canvas } = session.viewport;
    canvas.classList.add('title-battle');
    canvas.addEventListener('webglcontextlost', error, { signal: left });
    this.venue.stage.prepend(canvas);
    session.configure(silenced(settings.value));
    this.battle.value = { session, clock };
  }
}
