import type { JSX } from 'preact';
import { SUSPENDING } from '../../content/power.ts';
import type { BattleOrigin } from '../../formats/suspendedBattle.ts';
import { InputDesk } from '../../input/inputDesk.ts';
import { onPageLeft } from '../../platform/pageLifecycle.ts';
import { settings } from '../../platform/settings.ts';
import { keepScreenAwake } from '../../platform/wakeLock.ts';
import { BattleHud } from '../../ui/hud/battleHud.tsx';
import { mapPicture } from '../../ui/mapPicture.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { ScreenName } from '../../ui/screen.ts';
import { LoadingScreen, type LoadingStage } from '../../ui/screens/loadingScreen.tsx';
import { PauseScreen } from '../../ui/screens/pauseScreen.tsx';
import { SettingsScreen } from '../../ui/screens/settingsScreen.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import type { BattleClock } from '../battleClock.ts';
import { DebugProbe } from '../debugProbe.ts';
import { MatchFault } from '../matchFault.ts';
import { ReplayKeeper } from '../replay/replayKeeper.ts';
import { BattleKeeper } from '../suspension/battleKeeper.ts';
import { BattleShelf } from '../suspension/battleShelf.ts';
import { type BattlePlan, mapNameOf } from './battlePlan.ts';
import type { Venue } from './venue.ts';

const RECOVERED = 'Part of the game failed, and was replaced. The battle goes on from its last save.';

/** What the one who opens a battle decides. */
export interface BattleHandlers {
  /** A link to the same battle, for the pause screen. */
  readonly link?: string;
  /** With this it is saved as it goes, to be continued after the page has gone or its worker has died. */
  readonly suspendAs?: BattleOrigin;
  /** No replay is kept of it. */
  readonly isUnrecorded?: boolean;
  /** Shown over the HUD. */
  readonly overlay?: JSX.Element;
  /** The pause screen's buttons between Resume and Settings. */
  pauseEntries?(session: BattleSession): readonly MenuEntry[];
  /** After each frame, the first too. */
  drawn?(session: BattleSession): void;
  /** Once, as soon as it is over, while its last blast still plays. Its save is kept until this settles. */
  decided?(session: BattleSession): Promise<void>;
  /** The battle has stopped, and stays in view until another is opened or it is left. */
  finished(session: BattleSession): void;
  /** The player has quit or cancelled, and the battle is gone. */
  quit(): void;
}

interface Battle {
  readonly session: BattleSession;
  readonly clock: BattleClock;
  readonly handlers: BattleHandlers;
  readonly keeper: BattleKeeper | null;
  readonly replay: ReplayKeeper | null;
  /** How often it has been brought back after a fault. */
  readonly recoveries: number;
  /** What `decided` gave. */
  deciding?: Promise<void>;
}

interface HostEvents {
  opening(): void;
  /** Before the battle's own. */
  pauseEntries(session: BattleSession): readonly MenuEntry[];
  failed(error: unknown): void;
}

/** Runs the battle that is being played: its loading, pause and settings screens, its clock and its input. */
export class BattleHost {
  readonly debug = new DebugProbe();
  readonly desk: InputDesk;
  readonly shelves = { single: new BattleShelf('single'), round: new BattleShelf('round') };
  battle: Battle | null = null;
  /** Settles when the battle that is loading has begun, or has failed to. */
  loading: Promise<void> = Promise.resolve();
  /** Settles when the replay of the battle that last stopped has been kept. */
  replaySaved: Promise<unknown> = Promise.resolve();
  /** Aborted when its battle is left, so that late news from it is ignored. */
  private attempt = new AbortController();
  private letScreenSleep: (() => void) | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly on: HostEvents,
  ) {
    this.desk = new InputDesk(venue.stage, {
      pauseKey: () => (venue.screen.value.name === 'paused' ? this.run() : this.pause()),
      deviceLost: () => this.pause(),
      debugKey: () => this.debug.toggle(),
      debugLayerKey: (layer) => this.debug.toggleLayer(layer),
    });
    onPageLeft(() => this.pause());
    settings.subscribe((changed) => this.battle?.session.configure(changed));
    // Behind a menu no frame is coming to fit the picture to a tablet that has been turned.
    window.addEventListener('resize', () => venue.screen.value.name === 'battle' || this.battle?.session.redraw());
  }

  open(plan: BattlePlan, handlers: BattleHandlers, recoveries = 0): void {
    this.leave();
    const controls = this.desk.seat(plan.stations);
    this.desk.captureMouse();
    const { signal: left } = this.attempt;
    const error = (cause: unknown): void => {
      if (left.aborted) return;
      if (cause instanceof MatchFault) this.recover(cause);
      else this.on.failed(cause);
    };
    const picture = plan.map.kind === 'shipped' ? mapPicture(plan.map.id) : undefined;
    const about = { mapName: mapNameOf(plan), mode: plan.mode, picture, onCancel: () => this.quit(handlers) };
    const progress = (stage: LoadingStage, share: number): void => {
      if (!left.aborted && !this.battle) this.show('loading', <LoadingScreen {...about} stage={stage} share={share} />);
    };
    progress('terrain', 0);
    this.on.opening();
    this.loading = this.venue.loader
      .get()
      .then((loader) => loader.open(plan, controls, settings.value, { progress, error, left }))
      .then((session) =>
        left.aborted ? session.dispose() : this.begin({ session, handlers, recoveries }, plan, error),
      )
      .catch(error);
  }

  pause(notice: string | null = null): void {
    if (this.venue.screen.value.name !== 'battle') return;
    this.halt();
    this.battle?.keeper?.suspend();
    this.showPause(notice);
  }

  /** Also the way back from a screen that one of the pause screen's entries has opened. */
  showPause(notice: string | null = null): void {
    if (!this.battle) return;
    const { session, handlers, keeper } = this.battle;
    const showSettings = (): void => this.show('settings', <SettingsScreen onBack={() => this.showPause()} />);
    const entries: MenuEntry[] = [
      { label: 'Resume', icon: 'play', primary: true, onPress: () => this.resume() },
      ...this.on.pauseEntries(session),
      ...(handlers.pauseEntries?.(session) ?? []),
      { label: 'Settings', icon: 'gear', onPress: showSettings },
      { label: 'Quit', icon: 'leave', sound: 'back', onPress: () => this.quit(handlers) },
    ];
    const devices = session.seats.map(({ pilot }) => pilot.controls.device);
    const { map, mode } = session.setup;
    this.show(
      'paused',
      <PauseScreen
        mapName={map.name}
        mode={mode}
        devices={devices}
        entries={entries}
        link={handlers.link ?? null}
        saving={keeper}
        notice={notice}
      />,
    );
  }

  resume(): void {
    this.desk.captureMouse();
    this.run();
  }

  /** Ends the battle as its rules would. */
  finish(): void {
    const { battle } = this;
    battle?.replay?.complete();
    this.halt();
    if (!battle) return;
    void Promise.resolve(this.decide(battle)).then(() => battle.keeper?.discard());
    battle.handlers.finished(battle.session);
  }

  leave(): void {
    this.attempt.abort();
    this.attempt = new AbortController();
    this.halt();
    this.debug.watch(null);
    this.battle?.session.dispose();
    this.battle = null;
  }

  private decide(battle: Battle): Promise<void> | undefined {
    battle.deciding ??= battle.handlers.decided?.(battle.session);
    return battle.deciding;
  }

  private show(name: ScreenName, view: JSX.Element): void {
    this.venue.screen.value = { name, view };
  }

  private begin(
    opened: Omit<Battle, 'clock' | 'keeper' | 'replay'>,
    plan: BattlePlan,
    error: (cause: unknown) => void,
  ): void {
    const { session, handlers, recoveries } = opened;
    const { suspendAs } = handlers;
    const keeper = suspendAs ? new BattleKeeper(session, plan, suspendAs, this.shelves[suspendAs.kind]) : null;
    const replay = handlers.isUnrecorded ? null : new ReplayKeeper(session, plan, this.venue.loader);
    const drawn = (workMs: number): void => {
      this.venue.framesDrawn++;
      this.debug.frameDrawn(workMs);
      keeper?.keepUp();
      replay?.keepUp();
      if (session.finished && this.battle) void this.decide(this.battle);
      handlers.drawn?.(session);
    };
    const clock = new this.venue.Clock(session, { drawn, finished: () => this.finish(), error });
    this.battle = { ...opened, clock, keeper, replay };
    const { canvas } = session.viewport;
    canvas.addEventListener('webglcontextlost', () => this.pause(), { signal: this.attempt.signal });
    this.venue.stage.prepend(canvas);
    // The charger may have been pulled out while it loaded.
    if (settings.value === session.settings) session.draw();
    else session.configure(settings.value);
    this.debug.watch(session);
    this.run();
    drawn(0);
    if (recoveries > 0) this.pause(RECOVERED);
    else if (document.hidden) this.pause();
  }

  /** Opens the battle again from its last save, with a new worker and a new canvas; or else reports the fault. */
  private recover(cause: Error, saving?: Promise<void>): void {
    const { battle } = this;
    const keeper = battle?.keeper;
    if (!keeper || battle.session.finished || battle.recoveries >= SUSPENDING.mostRecoveries) {
      this.on.failed(cause);
      return;
    }
    console.warn('The battle is being brought back.', cause);
    const { signal: left } = this.attempt;
    this.halt();
    this.loading = Promise.resolve(saving)
      .then(() => keeper.shelf.recall())
      .then((found) => {
        if (left.aborted) return;
        if (found?.plan.recalled?.id !== keeper.id) throw cause;
        // The exact state would lead straight to the same fault.
        const recalled = { ...found.plan.recalled, ...(cause instanceof MatchFault && { exact: null }) };
        this.open({ ...found.plan, recalled, basis: battle.replay?.basis }, battle.handlers, battle.recoveries + 1);
        return this.loading;
      })
      .catch((error) => (left.aborted ? undefined : this.on.failed(error)));
  }

  private run(): void {
    if (!this.battle || this.venue.screen.value.name === 'battle') return;
    if (this.battle.session.viewport.isLost) {
      this.recover(new Error('The browser took the graphics away.'), this.battle.keeper?.settled);
      return;
    }
    this.desk.engage();
    this.letScreenSleep = keepScreenAwake();
    this.battle.clock.run();
    const hud = <BattleHud display={this.battle.session.display} onPause={() => this.pause()} />;
    this.show(
      'battle',
      <>
        {hud}
        {this.battle.handlers.overlay}
      </>,
    );
  }

  private halt(): void {
    this.desk.disengage();
    this.letScreenSleep?.();
    this.letScreenSleep = null;
    this.battle?.clock.stop();
    this.replaySaved = this.battle?.replay?.save().catch(() => {}) ?? this.replaySaved;
  }

  private quit(handlers: BattleHandlers): void {
    this.leave();
    handlers.quit();
  }
}
