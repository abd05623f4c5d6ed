import { BattleSound } from '../../audio/battleSound.ts';
import type { Listener } from '../../audio/hearing.ts';
import { hourAt } from '../../content/daylight.ts';
import type { Settings } from '../../content/settings.ts';
import { TICK_S } from '../../content/units.ts';
import type { Resumption } from '../../match/resumption.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { Frame } from '../../protocol/frame.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { ShownGround } from '../../render/shownGround.ts';
import type { HudDisplay } from '../../ui/hud/battleHud.tsx';
import { applyEdit } from '../../voxel/edit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { KillCam } from '../killCam/killCam.ts';
import { Rewinder } from '../killCam/rewinder.ts';
import type { MatchClient } from '../matchClient.ts';
import { interpolateView } from './interpolation.ts';
import { Pace } from './pace.ts';
import { Pilot } from './pilot.ts';
import type { Playback } from './playback.ts';
import { type LocalPlayer, Seat } from './seat.ts';
import { sharedView } from './sharedView.ts';
import { pictureOf, type Viewport } from './viewport.ts';

/** On the manual clock, input is read and the camera moved this often. */
const MANUAL_STRIDE_TICKS = 3;

export interface SessionOptions {
  readonly setup: MatchSetup;
  readonly from: Resumption | null;
  /** With none, the battle is watched through a spectator's camera. */
  readonly players: readonly LocalPlayer[];
  readonly meshes: MeshService;
  readonly settings: Settings;
  readonly hour: number;
  onProgress(share: number): void;
  onError(error: Error): void;
}

/** What has been made and loaded for a session. */
interface SessionParts {
  readonly world: VoxelWorld;
  /** What the renderer draws of `world`. */
  readonly ground: ShownGround;
  readonly viewport: Viewport;
  readonly client: MatchClient;
  readonly playback: Playback;
  /** For each player, a view that holds the player's tank. */
  readonly firstViews: readonly TeamView[];
}

/** One match as the page shows it: its own terrain, the picture, and the local players. */
export class BattleSession {
  readonly setup: MatchSetup;
  readonly world: VoxelWorld;
  readonly viewport: Viewport;
  readonly client: MatchClient;
  readonly playback: Playback;
  readonly seats: readonly Seat[];
  readonly display: HudDisplay;
  /** All that is known to anyone at this screen, as it is shown. */
  view: TeamView;
  settings: Settings;
  private readonly pace: Pace;
  private readonly sound: BattleSound;
  private readonly rewinder: Rewinder;
  private lastFrame: Frame;

  /** `openSession` makes one. */
  constructor(
    private readonly options: SessionOptions,
    { world, ground, viewport, client, playback, firstViews }: SessionParts,
  ) {
    const { setup, players, settings } = options;
    this.setup = setup;
    this.world = world;
    this.viewport = viewport;
    this.client = client;
    this.playback = playback;
    this.settings = settings;
    this.pace = new Pace(client, options.onError);
    this.sound = new BattleSound(world, settings.volumes, setup.map.climate);
    this.sound.pause();
    this.view = playback.shown.views[0];
    this.lastFrame = playback.shown;
    // The past can be shown only where there is nobody else to show the present to.
    const isAlone = players.length === 1;
    const hear = (events: Frame['events']): unknown => this.pace.isHurried || this.sound.play(events);
    this.rewinder = new Rewinder(world, ground, viewport.renderer, hear, isAlone);
    this.seats = players.map(({ tank, controls }, index) => {
      const view = playback.shown.views[index];
      const pilot = new Pilot(tank, controls, viewport.lens(index), world, firstViews[index], setup.mode);
      const killCam = new KillCam(tank, world, isAlone ? this.rewinder : null);
      return new Seat(pilot, setup, world, view, options.from?.outline.unsurveyed[view.team] ?? [], killCam);
    });
    this.display = { mode: setup.mode, layout: viewport.layout, seats: this.seats.map(({ display }) => display) };
    this.useSettings(settings);
    this.showFrames([playback.shown]);
    this.control(0, 0);
  }

  get finished(): boolean {
    return this.view.winners !== null;
  }

  /** Sets the match going on its own clock. */
  run(): void {
    this.pace.run();
    this.sound.resume();
  }

  pause(): void {
    this.pace.pause();
    this.sound.pause();
  }

  /** Takes changed settings, and shows them. It may compile shaders, so it is for a paused battle. */
  configure(settings: Settings): void {
    this.settings = settings;
    this.viewport.renderer.configure(pictureOf(settings));
    this.sound.setVolumes(settings.volumes);
    this.useSettings(settings);
    this.redraw();
  }

  /** The same moment again, in a window that may have changed. */
  redraw(): void {
    this.viewport.fit();
    this.moveScene(0);
    this.draw();
  }

  /** One frame of the real clock. */
  play(dtS: number): void {
    this.showFrames(this.playback.advance(dtS));
    this.control(dtS, dtS);
    this.pace.hurry(this.wantsHurry());
    this.listen(dtS);
    this.viewport.renderer.draw();
    for (const seat of this.seats) seat.publish(true);
  }

  /** Runs the match on by `ticks`, and then draws once if `isDrawn`, unless it is stopped first. */
  async step(ticks: number, stopped: AbortSignal, isDrawn = true): Promise<void> {
    for (let done = 0; done < ticks && !this.finished; done += MANUAL_STRIDE_TICKS) {
      const stride = Math.min(MANUAL_STRIDE_TICKS, ticks - done);
      this.control(stride * TICK_S, 0);
      await this.client.step(stride);
      if (stopped.aborted) return;
      this.showFrames(this.playback.skipToNewest());
      this.moveScene(stride * TICK_S);
    }
    if (isDrawn) await this.viewport.renderer.settled();
    if (stopped.aborted) return;
    this.viewport.fit();
    for (const { pilot, view } of this.seats) pilot.takeAim(view);
    this.moveScene(0);
    if (isDrawn) this.draw();
    else this.publish();
  }

  draw(): void {
    this.viewport.renderer.draw();
    this.publish();
  }

  dispose(): void {
    this.client.dispose();
    this.sound.dispose();
    this.viewport.dispose();
  }

  /** Once every player is out, any of them can skip to the end. */
  private wantsHurry(): boolean {
    const watches = this.seats.map(({ pilot }) => pilot.watch);
    return watches.every(({ isOut }) => isOut) && watches.some(({ hurries }) => hurries) && !this.finished;
  }

  private publish(): void {
    for (const seat of this.seats) seat.publish();
  }

  private listen(dtS: number): void {
    const { rig } = this.viewport.renderer;
    const earOf = (player: number): Listener => {
      const { position, look } = rig.eyeOf(player);
      const seat = this.seats.at(player);
      return { position, yaw: look.yaw, tank: seat?.pilot.tank ?? null, view: seat?.view };
    };
    const listeners = Array.from({ length: Math.max(1, this.seats.length) }, (_, player) => earOf(player));
    this.sound.advance(this.view, listeners, hourAt(this.options.hour, this.view.tick), dtS);
  }

  private useSettings(settings: Settings): void {
    this.viewport.use(settings);
    for (const seat of this.seats) seat.use(settings);
  }

  /** Reads `inputS` worth of input, moves the scene by `sceneS`, and sends each player's intent. */
  private control(inputS: number, sceneS: number): void {
    this.viewport.fit();
    this.seats.forEach(({ pilot, view }, player) => {
      pilot.controls.pane = this.viewport.paneOf(player);
      pilot.readControls(view, inputS);
    });
    this.moveScene(sceneS);
    for (const { pilot, view } of this.seats) pilot.takeAim(view);
    this.client.setIntents(this.seats.map(({ pilot }) => [pilot.tank, pilot.intent]));
  }

  private moveScene(dtS: number): void {
    const { shown, share } = this.playback;
    const sights = this.seats.map(({ pilot, view, killCam }) => {
      const { x, y } = pilot.lens.sizePx();
      const spectacle = { view, isFiring: pilot.sample.fire, isStill: this.settings.reducedMotion, aspect: x / y };
      if (this.viewport.layout.peek().isShared) killCam.end();
      else killCam.advance(shown.tick + share, spectacle);
      return { ...pilot.sight(view), ...killCam.sight };
    });
    const { view, pace } = this.seats[0]?.killCam.replayed ?? { view: this.view, pace: 1 };
    this.viewport.renderer.advance(view, sights, dtS * pace);
  }

  private showFrames(frames: readonly Frame[]): void {
    for (const frame of frames) {
      const results = frame.edits.flatMap((edit) => applyEdit(this.world, edit) ?? []);
      this.rewinder.note(frame, results);
      for (const [index, seat] of this.seats.entries()) {
        seat.hear(frame.tick, frame.events);
        for (const blow of frame.blows ?? []) seat.killCam.hear(blow, this.lastFrame.views[index], frame.views[index]);
      }
      this.lastFrame = frame;
    }
    const { shown, next, share } = this.playback;
    const views = shown.views.map((view, index) => interpolateView(view, next.views[index], share));
    this.view = sharedView(views);
    for (const [index, seat] of this.seats.entries()) seat.view = views[index];
  }
}
