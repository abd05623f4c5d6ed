import { expose, proxy } from 'comlink';
import { TICK_S } from '../src/content/units.ts';
import { lerp } from '../src/core/scalar.ts';
import { ScarRecorder } from '../src/formats/scars.ts';
import { type BattleHeader, encodeBattle } from '../src/formats/suspendedBattle.ts';
import { RULES_FINGERPRINT } from '../src/match/fingerprint.ts';
import { LocalPlay } from '../src/match/localPlay.ts';
import { Match } from '../src/match/match.ts';
import { outlineOf } from '../src/match/outline.ts';
import { Recorder } from '../src/match/recorder.ts';
import { rehearse } from '../src/match/rehearsal.ts';
import {
  announceFalling,
  type ExactState,
  exactStateOf,
  type Resumption,
  resumeMatch,
} from '../src/match/resumption.ts';
import { writeBattle } from '../src/platform/battleStore.ts';
import { randomId } from '../src/platform/randomId.ts';
import type { Intent } from '../src/protocol/command.ts';
import type { Frame, MatchDebug } from '../src/protocol/frame.ts';
import { FramePacking, type PackedFrame } from '../src/protocol/packedFrame.ts';
import type { MatchSetup } from '../src/protocol/setup.ts';
import type { TeamView } from '../src/protocol/view.ts';
import { type ReplayCover, type WrittenReplay, writeReplay } from './replayWriter.ts';

const TICK_MS = TICK_S * 1000;
/** After a longer stall the battle goes on from where it was, and doesn't race to catch up. */
const MAX_CATCH_UP_TICKS = 8;

/** Under what a battle is saved. */
export interface Keeping {
  readonly header: BattleHeader;
  readonly id: string;
  /** The unscarred map, as a map file. */
  readonly ground: Uint8Array;
}

/** Of all the players at once. */
export interface IntentMessage {
  readonly intents: readonly (readonly [tank: number, intent: Intent])[];
}

/** Begins as the worker loads, which is while the title shows or the map is made. */
const rehearsal = rehearse();

/**
 * Runs one match on its own clock, so that a slow page never slows the battle. Its line carries Comlink's calls and, in
 * order with them, what goes in every tick and needs no answer: intents one way, and lists of packed frames the other.
 */
export class MatchWorker {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private tickMs = 0;
  private keeping: Keeping | null = null;
  private cover: ReplayCover | null = null;
  private readonly scars: ScarRecorder;
  private readonly packing = new FramePacking();

  private constructor(
    private readonly play: LocalPlay,
    private readonly localTanks: readonly number[],
    private readonly line: MessagePort,
    private readonly first: Frame,
    private readonly recorder: Recorder,
    private readonly replayId: string,
  ) {
    this.scars = new ScarRecorder(play.match.setup.map.world, play.match.world);
    line.addEventListener('message', ({ data }: MessageEvent<IntentMessage | object>) => {
      if ('intents' in data) for (const [tank, intent] of data.intents) play.setIntent(tank, intent);
    });
  }

  static async start(
    setup: MatchSetup,
    from: Resumption | null,
    localTanks: number[],
    line: MessagePort,
  ): Promise<void> {
    await rehearsal;
    const { match, isExact } = from
      ? await resumeMatch(setup, from, RULES_FINGERPRINT)
      : { match: await Match.create(setup), isExact: false };
    const recorder = from ? Recorder.resume(match, localTanks, from, isExact) : Recorder.begin(match, localTanks);
    const soFar = isExact ? (from?.exact as ExactState | undefined)?.replay : undefined;
    const replayId = soFar?.id ?? randomId();
    const play = new LocalPlay(match, localTanks, recorder);
    const first = play.firstFrame();
    const opening = from ? { ...first, events: announceFalling(match) } : first;
    expose(new MatchWorker(play, localTanks, line, opening, recorder, replayId), line);
  }

  sendFirstFrame(): void {
    this.line.postMessage([this.packing.pack(this.first)]);
  }

  run(): void {
    this.pause();
    let dueMs = performance.now();
    const wake = (): void => {
      dueMs = Math.max(dueMs, performance.now() - MAX_CATCH_UP_TICKS * TICK_MS);
      dueMs += TICK_MS * this.advance(Math.floor((performance.now() - dueMs) / TICK_MS) + 1);
      if (!this.play.match.isOver) this.timer = setTimeout(wake, Math.ceil(dueMs - performance.now()));
    };
    // From a timer, so that a fault surfaces as the worker's error like that of any later tick.
    this.timer = setTimeout(wake);
  }

  pause(): void {
    clearTimeout(this.timer);
  }

  /** Runs up to `ticks` ticks, fewer if the match ends, and sends their frames. Returns how many. */
  advance(ticks: number): number {
    const frames: PackedFrame[] = [];
    while (frames.length < ticks && !this.play.match.isOver) {
      const startMs = performance.now();
      frames.push(this.packing.pack(this.play.step()));
      this.tickMs = lerp(this.tickMs, performance.now() - startMs, 0.05);
    }
    if (frames.length > 0) this.line.postMessage(frames);
    return frames.length;
  }

  keepAs(keeping: Keeping): void {
    this.keeping = keeping;
  }

  /** The exact state takes longer than a tick to copy, so it is for a paused match. */
  async save(isExact: boolean): Promise<void> {
    const { match } = this.play;
    const write = async (exact: unknown): Promise<unknown> => {
      if (!this.keeping || match.isOver) return;
      const { header, id, ground } = this.keeping;
      const scars = this.scars.record();
      const save = encodeBattle(header, outlineOf(match), scars);
      return writeBattle(header.origin.kind, { id, ground, save, scars, exact });
    };
    // The small write goes first, since the page may be about to die.
    const { tick } = match;
    await write(null);
    if (!isExact || match.tick !== tick) return;
    await write(exactStateOf(match, RULES_FINGERPRINT, { id: this.replayId, recording: this.recorder.recording() }));
  }

  coverReplay(cover: ReplayCover): void {
    this.cover = cover;
  }

  saveReplay(headline: string | null): Promise<WrittenReplay> {
    return writeReplay(this.replayId, this.cover as ReplayCover, this.recorder.recording(), headline);
  }

  async openingViews(): Promise<readonly TeamView[]> {
    const fresh = await Match.create(this.play.match.setup);
    const { views } = new LocalPlay(fresh, this.localTanks).firstFrame();
    fresh.dispose();
    return views;
  }

  debug(): MatchDebug & { tickMs: number } {
    return { ...this.play.match.debug(), tickMs: this.tickMs };
  }
}

const api = {
  start: MatchWorker.start,
  /** Here, and not in a worker of their own, so that Rapier is bundled once. */
  replays: async () => proxy((await import('./replays.ts')).replayApi),
};
export type MatchWorkerApi = typeof api;

expose(api);
