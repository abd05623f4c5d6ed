import { signal } from '@preact/signals';
import { HUD_ROWS } from '../../content/hud.ts';
import { RECORDING, VIEWER } from '../../content/replays.ts';
import { TICK_S, TICKS_PER_S, ticks } from '../../content/units.ts';
import { type ReplayAction, ReplayControls } from '../../input/replayControls.ts';
import type { Landing } from '../../match/screening.ts';
import { FramePacer } from '../../platform/framePacer.ts';
import { ResolutionGovernor } from '../../platform/resolutionGovernor.ts';
import { settings } from '../../platform/settings.ts';
import { keepScreenAwake } from '../../platform/wakeLock.ts';
import type { Recording } from '../../protocol/recording.ts';
import type { Combatant } from '../../ui/hud/hudState.ts';
import {
  REPLAY_CAMERAS,
  type ReplayCamera,
  type TankTag,
  type ViewerDesk,
  type ViewerState,
} from '../../ui/replay/viewerState.ts';
import { ManualClock } from '../battleClock.ts';
import type { Venue } from '../flow/venue.ts';
import { combatantsFor, leadingRows, scoreRows } from '../hud/scoreRows.ts';
import { tallyOf } from '../hud/tally.ts';
import type { ProjectorClient } from './projectorClient.ts';
import { Reel } from './reel.ts';
import { ReplayCameras } from './replayCameras.ts';
import type { ReplayPicture } from './replayPicture.ts';

/** On the manual clock, the camera is moved this often. */
const MANUAL_STRIDE_TICKS = 3;

export interface ViewerEvents {
  takeOver(tick: number, tank: number): void;
  leave(): void;
  error(error: unknown): void;
  /** Aborted when the viewer is closed. */
  readonly left: AbortSignal;
}

function winnerLine(combatants: readonly Combatant[], teams: readonly number[]): string {
  const [first, second] = combatants.filter(({ team }) => team === teams[0]);
  if (teams.length !== 1 || !first) return 'Draw';
  if (second) return `Team ${first.team + 1} wins`;
  return first.name === 'You' ? 'You win' : `${first.name} wins`;
}

function cycled<Item>(items: readonly Item[], item: Item, step: number): Item {
  return items.at((items.indexOf(item) + step) % items.length) as Item;
}

/** Shows a replay. While it is paused it draws only when something has changed. */
export class Viewer implements ViewerDesk {
  readonly state;
  readonly tags = signal<readonly TankTag[]>([]);
  readonly isBare = signal(false);
  readonly combatants: readonly Combatant[];
  readonly reel: Reel;
  private readonly cameras: ReplayCameras;
  private readonly controls: ReplayControls;
  private readonly pacer = new FramePacer(
    (dtS) => this.onFrame(dtS),
    () => this.picture.viewport.allowance.capFps,
  );
  private readonly stopping = new AbortController();
  private readonly left: AbortSignal;
  private governor: ResolutionGovernor | null = null;
  private isPlaying = false;
  private speed = 1;
  private idleS = 0;
  private letScreenSleep: (() => void) | null = null;

  constructor(
    private readonly venue: Venue,
    readonly picture: ReplayPicture,
    client: ProjectorClient,
    private readonly battle: Recording,
    first: Landing,
    private readonly on: ViewerEvents,
  ) {
    const { roster, players, handovers, endTick } = battle;
    const left = AbortSignal.any([on.left, this.stopping.signal]);
    this.left = left;
    const tank = handovers.at(-1)?.tank ?? players[0];
    this.combatants = combatantsFor(roster, -1);
    this.cameras = new ReplayCameras(picture.renderer.rig, picture.ground.world, tank ?? 0);
    if (tank === undefined) this.cameras.use('auto');
    this.reel = new Reel(client, first.frame, endTick, {
      landed: (landing) => this.land(landing),
      played: (frames) => picture.play(frames),
      changed: () => this.wake(),
      error: on.error,
    });
    this.state = signal(this.stateNow());
    const moving =
      <Args extends unknown[]>(move: (...args: Args) => void) =>
      (...args: Args): void => {
        move.apply(this.cameras, args);
        this.wake();
      };
    const { turn, zoom, pan } = this.cameras;
    const tap = moving((at: { x: number; y: number }) => {
      const picked = this.cameras.pick(this.reel.view, at);
      if (picked !== undefined) this.cameras.follow(picked);
    });
    const listener = { turn: moving(turn), zoom: moving(zoom), pan: moving(pan), tap };
    const acts = { act: (action: ReplayAction) => this.act(action), stir: () => this.stir() };
    this.controls = new ReplayControls(picture.viewport.canvas, { ...listener, ...acts }, left);
    window.addEventListener('resize', () => this.wake(), { signal: left });
    document.addEventListener('visibilitychange', () => document.hidden && this.setPlaying(false), { signal: left });
    picture.viewport.canvas.addEventListener('webglcontextrestored', () => this.wake(), { signal: left });
    const unsubscribe = settings.subscribe((changed) => {
      picture.configure(changed);
      this.wake();
    });
    left.addEventListener('abort', () => {
      unsubscribe();
      this.pacer.stop();
      picture.sound.pause();
      this.letScreenSleep?.();
    });
    this.land(first);
    this.setPlaying(true);
    this.move(0);
    this.draw();
  }

  act(action: ReplayAction): void {
    const { reel, cameras } = this;
    const step = ['back', 'slower', 'lastTank'].includes(action) ? -1 : 1;
    const speeds: readonly number[] = VIEWER.speeds;
    if (action === 'restart' || (action === 'playOrPause' && reel.isAtEnd)) reel.seek(0);
    if (action === 'back' || action === 'ahead') reel.seek(reel.tick + step * ticks(VIEWER.skipS));
    if (action === 'slower' || action === 'faster')
      this.speed = speeds[speeds.indexOf(this.speed) + step] ?? this.speed;
    if (action === 'lastTank' || action === 'nextTank')
      cameras.follow(cycled([...this.combatants.keys()], cameras.tank, step));
    if (action === 'nextCamera') cameras.use(cycled(Object.keys(REPLAY_CAMERAS) as ReplayCamera[], cameras.mode, 1));
    if (action === 'hideControls') this.isBare.value = !this.isBare.value;
    this.setPlaying(action === 'playOrPause' ? !this.isPlaying : this.isPlaying);
    if (action === 'takeOver' && this.stateNow().canTakeOver) this.on.takeOver(reel.tick, cameras.tank);
    if (action === 'leave') this.on.leave();
  }

  /** It takes no more input, and draws no more. */
  stop(): void {
    this.stopping.abort();
  }

  seek(tick: number): void {
    this.reel.seek(tick);
  }

  useCamera(camera: ReplayCamera): void {
    this.cameras.use(camera);
    this.wake();
  }

  /** For the manual clock: lets `count` sixtieths of a second pass, and draws once. */
  async step(count: number, isDrawn = true): Promise<void> {
    await this.reel.work();
    for (let done = 0; done < count && !this.left.aborted; done += MANUAL_STRIDE_TICKS) {
      this.move(Math.min(MANUAL_STRIDE_TICKS, count - done));
      await this.reel.work();
    }
    if (this.left.aborted) return;
    this.move(0);
    if (isDrawn) await this.picture.renderer.settled();
    if (isDrawn && !this.left.aborted) this.draw();
  }

  private setPlaying(isPlaying: boolean): void {
    if (isPlaying !== this.isPlaying) {
      this.letScreenSleep?.();
      this.letScreenSleep = isPlaying ? keepScreenAwake() : null;
    }
    this.isPlaying = isPlaying;
    this.reel.aheadTicks = ticks(VIEWER.aheadS) * Math.max(1, this.speed / 2);
    this.picture.sound[isPlaying && this.speed <= VIEWER.loudestSpeed ? 'resume' : 'pause']();
    this.wake();
  }

  private stir(): void {
    this.idleS = 0;
    this.isBare.value = false;
  }

  private land(landing: Landing): void {
    this.picture.land(landing);
    this.cameras.jump();
  }

  private wake(): void {
    if (this.left.aborted) return;
    this.publish();
    if (this.venue.Clock !== ManualClock) this.pacer.run();
  }

  private onFrame(dtS: number): void {
    const { renderer, viewport } = this.picture;
    try {
      if (this.governor?.allowance !== viewport.allowance) this.governor = new ResolutionGovernor(viewport.allowance);
      if (this.isPlaying && dtS > 0) this.governor.note(dtS);
      this.move((dtS || TICK_S) * TICKS_PER_S);
      const isStill = !this.isPlaying && !this.controls.steering && !this.cameras.isMoving;
      renderer.setResolutionScale(isStill ? 1 : this.governor.scale);
      this.draw();
      if (!isStill) return;
      this.pacer.stop();
      // The last picture waits for the ground's new meshes, and for their shadows.
      if (this.picture.takeChange()) renderer.settled().then(() => this.wake(), this.on.error);
    } catch (error) {
      this.on.error(error);
    }
  }

  private move(realTicks: number): void {
    const { reel, cameras, picture } = this;
    const dtS = realTicks * TICK_S;
    const sceneS = this.isPlaying ? reel.advance(realTicks * this.speed) * TICK_S : 0;
    if (this.isPlaying && reel.isAtEnd && !reel.seeking) {
      this.setPlaying(false);
      this.stir();
    }
    if (this.isPlaying) this.idleS += dtS;
    if (this.isPlaying && this.idleS > VIEWER.idleS) this.isBare.value = true;
    const { view } = reel;
    cameras.advance(view, this.controls.steering, dtS * Math.max(1, this.isPlaying ? this.speed : 1));
    picture.cutAway(cameras.section);
    this.tags.value = cameras.tags(picture.advance(view, sceneS));
    this.publish();
  }

  private publish(): void {
    const state = this.stateNow();
    if (JSON.stringify(state) !== JSON.stringify(this.state.peek())) this.state.value = state;
  }

  private draw(): void {
    this.picture.renderer.draw();
    this.venue.framesDrawn++;
  }

  private stateNow(): ViewerState {
    const { reel, cameras, combatants, isPlaying, speed } = this;
    const { view, endTick } = reel;
    const rows = scoreRows(view, combatants).map((row) => ({
      ...row,
      damageDealt: 0,
      isSelf: row.id === cameras.tank,
    }));
    return {
      tick: reel.isAtEnd ? endTick : reel.tick - (reel.tick % RECORDING.checkTicks),
      ...{ endTick, isPlaying, speed, camera: cameras.mode, tank: combatants[cameras.tank] },
      reachedTick: reel.seeking?.reached ?? null,
      canTakeOver: !view.winners && view.crews[cameras.tank].respawnTicks !== Infinity && !reel.seeking,
      scores: leadingRows(rows, HUD_ROWS.scores),
      tally: tallyOf(view, this.battle),
      headline: view.winners && winnerLine(combatants, view.winners),
    };
  }
}
