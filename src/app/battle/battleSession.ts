import { BattleSound } from '../../audio/battleSound.ts';
import type { Listener } from '../../audio/hearing.ts';
import { hourAt } from '../../content/daylight.ts';
import type { Settings } from '../../content/settings.ts';
import { TICK_S } from '../../content/units.ts';
import type { Controls } from '../../input/controls.ts';
import type { Resumption } from '../../match/resumption.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { Frame } from '../../protocol/frame.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import { BattleRenderer } from '../../render/battleRenderer.ts';
import type { PictureOptions } from '../../render/layer.ts';
import type { HudDisplay } from '../../ui/hud/battleHud.tsx';
import { applyEdit } from '../../voxel/edit.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { HudPresenter } from '../hud/hudPresenter.ts';
import { InstrumentFeeder } from '../instruments/instrumentFeeder.ts';
import { MatchClient } from '../matchClient.ts';
import { interpolateView } from './interpolation.ts';
import { Pace } from './pace.ts';
import { Pilot } from './pilot.ts';
import { Playback } from './playback.ts';
import { sharedView } from './sharedView.ts';
import { Viewport } from './viewport.ts';

/** On the manual clock, input is read and the camera moved this often. */
const MANUAL_STRIDE_TICKS = 3;

export interface LocalPlayer {
  readonly tank: number;
  readonly controls: Controls;
}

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

export interface Seat {
  readonly pilot: Pilot;
  readonly hud: HudPresenter;
  readonly instruments: InstrumentFeeder;
  /** As it is shown: between two ticks. */
  view: TeamView;
}

function pictureOf(settings: Settings): PictureOptions {
  return { graphics: settings.graphics, comfort: settings };
}

/** A pilot starts from its tank. One that is continued while it is dead starts from where its first tank stood. */
async function withOwnTanks(
  views: readonly TeamView[],
  tanks: readonly number[],
  client: MatchClient,
): Promise<readonly TeamView[]> {
  const isAlive = (view: TeamView, player: number): boolean => view.tanks.some(({ id }) => id === tanks[player]);
  if (views.every(isAlive)) return views;
  const opening = await client.openingViews();
  return views.map((view, player) => (isAlive(view, player) ? view : { ...view, tanks: opening[player].tanks }));
}

/** One match as the page shows it: its own terrain, the picture, and the local players. */
export class BattleSession {
  readonly seats: readonly Seat[];
  readonly display: HudDisplay;
  /** All that is known to anyone at this screen, as it is shown. */
  view: TeamView;
  settings: Settings;
  private readonly pace: Pace;
  private readonly sound: BattleSound;

  private constructor(
    readonly setup: MatchSetup,
    readonly world: VoxelWorld,
    readonly viewport: Viewport,
    readonly client: MatchClient,
    readonly playback: Playback,
    private readonly options: SessionOptions,
    firstViews: readonly TeamView[],
  ) {
    const { players, settings } = options;
    this.settings = settings;
    this.pace = new Pace(client, options.onError);
    this.sound = new BattleSound(world, settings.volumes, setup.map.climate);
    this.sound.pause();
    this.view = playback.shown.views[0];
    this.seats = players.map(({ tank, controls }, index) => {
      const view = playback.shown.views[index];
      const pilot = new Pilot(tank, controls, viewport.lens(index), world, firstViews[index], setup.mode);
      const unseen = { ground: setup.map.world, cells: options.from?.outline.unsurveyed[view.team] ?? [] };
      const instruments = new InstrumentFeeder(pilot, world, view, unseen);
      return { pilot, hud: new HudPresenter(pilot, setup, view), instruments, view };
    });
    const seats = this.seats.map(({ pilot, hud, instruments }) => ({
      who: hud.combatants[pilot.tank],
      hud: hud.signals,
      instruments: instruments.signals,
    }));
    this.display = { mode: setup.mode, layout: viewport.layout, seats };
    this.useSettings(settings);
    this.showFrames([playback.shown]);
    this.control(0, 0);
  }

  /** The match starts paused. */
  static async open(options: SessionOptions): Promise<BattleSession> {
    const { setup, from, players, settings, hour } = options;
    const world = new VoxelWorld(from?.world ?? setup.map.world);
    const canvas = document.createElement('canvas');
    const renderer = new BattleRenderer(canvas, world, options.meshes, {
      ...pictureOf(settings),
      hour,
      climate: setup.map.climate,
    });
    const heard: { playback?: Playback } = {};
    const frames = (arrived: Frame[]): void => {
      if (heard.playback) heard.playback.receive(arrived);
      else heard.playback = new Playback(arrived[0]);
    };
    // A spectator has the first tank's view, and sends it no commands.
    const tanks = players.length > 0 ? players.map(({ tank }) => tank) : [0];
    const starting = MatchClient.start(setup, from, tanks, { frames, error: options.onError });
    const { starts } = setup.map;
    try {
      const [client] = await Promise.all([
        starting,
        renderer.load(starts[tanks[0] % starts.length].position, options.onProgress),
      ]);
      const playback = heard.playback as Playback;
      const firstViews = await withOwnTanks(playback.shown.views, tanks, client);
      return new BattleSession(
        setup,
        world,
        new Viewport(canvas, renderer, players.length),
        client,
        playback,
        options,
        firstViews,
      );
    } catch (error) {
      renderer.dispose();
      starting.then(
        (client) => client.dispose(),
        () => {},
      );
      throw error;
    }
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
    this.draw();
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
    for (const { hud, view } of this.seats) hud.publish(view);
    for (const { instruments, view } of this.seats) instruments.publish(view);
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
    const { camera, reducedFlashing } = settings;
    this.viewport.use(settings);
    for (const { pilot, hud } of this.seats) {
      pilot.controls.keepsCursor = camera === 'overhead';
      hud.reducedFlashing = reducedFlashing;
    }
  }

  /** Reads `inputS` worth of input, moves the scene by `sceneS`, and sends each player's intent. */
  private control(inputS: number, sceneS: number): void {
    this.viewport.fit();
    this.seats.forEach(({ pilot, view }, player) => {
      pilot.controls.pane = this.viewport.paneOf(player);
      pilot.readControls(view, inputS);
    });
    this.moveScene(sceneS);
    for (const { pilot, view } of this.seats) {
      pilot.takeAim(view);
      this.client.setIntent(pilot.tank, pilot.intent);
    }
  }

  private moveScene(dtS: number): void {
    const sights = this.seats.map(({ pilot, view }) => pilot.sight(view));
    this.viewport.renderer.advance(this.view, sights, dtS);
  }

  private showFrames(frames: readonly Frame[]): void {
    const { renderer } = this.viewport;
    for (const { tick, edits, events } of frames) {
      for (const edit of edits) {
        const result = applyEdit(this.world, edit);
        if (result) renderer.terrainChanged(result);
      }
      renderer.play(events);
      if (!this.pace.isHurried) this.sound.play(events);
      for (const { pilot, hud, instruments } of this.seats) {
        pilot.hear(events);
        hud.hear(tick, events);
        instruments.hear(tick, events);
      }
    }
    const { shown, next, share } = this.playback;
    const views = shown.views.map((view, index) => interpolateView(view, next.views[index], share));
    this.view = sharedView(views);
    for (const [index, seat] of this.seats.entries()) seat.view = views[index];
  }
}
