import { signal } from '@preact/signals';
import type { KitId } from '../content/kits.ts';
import type { MapId } from '../content/maps.ts';
import { InputError } from '../core/inputError.ts';
import { InputDesk } from '../input/inputDesk.ts';
import { hasWebGl2 } from '../platform/graphicsSupport.ts';
import { onPageLeft } from '../platform/pageLifecycle.ts';
import type { BattleInfo, Screen, ScreenActions } from '../ui/screen.ts';
import type { BattleLoader } from './battle/battleLoader.ts';
import type { BattleSession } from './battle/battleSession.ts';
import { type BattleClock, ManualClock, RealClock } from './battleClock.ts';
import { type BattleOrder, freshSeed, linkTo, mapNameOf } from './battleOrder.ts';
import { DebugProbe } from './debugProbe.ts';
import type { Link } from './link.ts';
import { outcomeOf } from './outcome.ts';

interface Battle {
  readonly session: BattleSession;
  readonly clock: BattleClock;
  readonly info: BattleInfo;
}

/** Takes the page from screen to screen. */
export class Game implements ScreenActions {
  readonly screen = signal<Screen>({ name: 'menu', notice: null });
  readonly chosenMap;
  readonly chosenKit;
  readonly debug = new DebugProbe();
  readonly desk: InputDesk;
  battle: Battle | null = null;
  framesDrawn = 0;
  /** Settles when the battle that is loading has begun, or has failed to. */
  loading: Promise<void> = Promise.resolve();
  private order: BattleOrder;
  private loader: Promise<BattleLoader> | null = null;
  /** Aborted when its battle is left, so that late news from it is ignored. */
  private attempt = new AbortController();

  constructor(
    private readonly stage: HTMLElement,
    readonly link: Link,
  ) {
    this.chosenMap = signal(link.map);
    this.chosenKit = signal(link.kit);
    this.order = this.titleOrder(link.seed ?? freshSeed());
    this.desk = new InputDesk(stage, {
      pauseKey: () => (this.screen.value.name === 'paused' ? this.run() : this.pause()),
      deviceLost: () => this.pause(),
      debugKey: () => this.debug.toggle(),
      debugLayerKey: (layer) => this.debug.toggleLayer(layer),
    });
    onPageLeft(() => this.pause());
  }

  showTitle(notice: string | null): void {
    this.leaveBattle();
    this.order = this.titleOrder(freshSeed());
    this.screen.value = { name: 'menu', notice };
    this.warmUp();
  }

  chooseMap(id: MapId): void {
    this.chosenMap.value = id;
    this.order = this.titleOrder(this.order.seed);
    this.warmUp();
  }

  chooseKit(id: KitId): void {
    this.chosenKit.value = id;
    this.order = this.titleOrder(this.order.seed);
  }

  start(): void {
    this.open(this.order);
  }

  startOnHeightmap(file: File): void {
    this.open({ ...this.order, map: { kind: 'file', file } });
  }

  restart(): void {
    this.open(this.order);
  }

  again(): void {
    this.open({ ...this.order, seed: freshSeed() });
  }

  quit(): void {
    this.showTitle(null);
  }

  pause(): void {
    if (!this.battle || this.screen.value.name !== 'battle') return;
    this.halt();
    this.screen.value = { name: 'paused', battle: this.battle.info };
  }

  resume(): void {
    this.desk.captureMouse();
    this.run();
  }

  fail(error: unknown): void {
    if (error instanceof InputError) {
      this.showTitle(error.message);
      return;
    }
    console.error(error);
    this.leaveBattle();
    this.loader?.then(
      (loader) => loader.dispose(),
      () => {},
    );
    this.loader = null;
    const detail = error instanceof Error ? error.message : String(error);
    this.screen.value = { name: 'error', fault: hasWebGl2() ? 'crash' : 'noWebGl2', detail };
  }

  private titleOrder(seed: number): BattleOrder {
    const { mode, bots } = this.link;
    return { map: { kind: 'shipped', id: this.chosenMap.value }, mode, bots, kit: this.chosenKit.value, seed };
  }

  /** The renderer and the workers stay out of the title's first load. */
  private battleLoader(): Promise<BattleLoader> {
    this.loader ??= import('./battle/battleLoader.ts').then(({ BattleLoader }) => new BattleLoader());
    return this.loader;
  }

  /** A failure here is met again, and reported, when the battle is opened. */
  private warmUp(): void {
    this.battleLoader().then(
      (loader) => loader.prepare(this.order),
      () => {},
    );
  }

  private open(order: BattleOrder): void {
    this.leaveBattle();
    this.order = order;
    this.desk.captureMouse();
    const { signal: left } = this.attempt;
    const error = (cause: unknown): void => {
      if (!left.aborted) this.fail(cause);
    };
    const progress = (stage: 'terrain' | 'picture', share: number): void => {
      if (!left.aborted && !this.battle)
        this.screen.value = { name: 'loading', mapName: mapNameOf(order), stage, share };
    };
    progress('terrain', 0);
    this.loading = this.battleLoader()
      .then((loader) => loader.open(order, this.link, [this.desk.controls], { progress, error }))
      .then((session) => (left.aborted ? session.dispose() : this.begin(session, error)))
      .catch(error);
  }

  private begin(session: BattleSession, error: (cause: unknown) => void): void {
    const Clock = this.link.clock === 'manual' ? ManualClock : RealClock;
    const drawn = (workMs: number): void => {
      this.framesDrawn++;
      this.debug.frameDrawn(workMs);
    };
    const clock = new Clock(session, { drawn, finished: () => this.finish(), error });
    const info = {
      mode: this.order.mode,
      mapName: session.setup.map.name,
      link: linkTo(this.order),
      display: session.display,
    };
    this.battle = { session, clock, info };
    const { canvas } = session.viewport;
    canvas.addEventListener('webglcontextlost', () => this.pause(), { signal: this.attempt.signal });
    this.stage.prepend(canvas);
    session.draw();
    this.framesDrawn++;
    this.debug.watch(session);
    this.run();
    if (document.hidden) this.pause();
  }

  private run(): void {
    if (!this.battle || this.screen.value.name === 'battle') return;
    this.desk.engage();
    this.battle.clock.run();
    this.screen.value = { name: 'battle', battle: this.battle.info };
  }

  private finish(): void {
    if (!this.battle) return;
    this.halt();
    this.screen.value = { name: 'results', battle: this.battle.info, outcome: outcomeOf(this.battle.session) };
  }

  private halt(): void {
    this.desk.disengage();
    this.battle?.clock.stop();
  }

  private leaveBattle(): void {
    this.attempt.abort();
    this.attempt = new AbortController();
    this.halt();
    this.debug.watch(null);
    this.battle?.session.dispose();
    this.battle = null;
  }
}
