import { TICKS_PER_S } from '../../content/units.ts';
import { clamp } from '../../core/scalar.ts';
import type { Frame } from '../../protocol/frame.ts';

/**
 * How far the picture stays behind the newest frame, so that one that comes late causes no stutter. It shrinks while
 * frames come evenly, until each is shown by the second picture after it, and grows whenever they run out.
 */
const BUFFER_TICKS = { most: 2, least: 0.8, shrinkPerS: 0.25, growth: 0.25 };
/** Farther behind than this, the picture jumps ahead. */
const MAX_LAG_TICKS = 10;
/** Playback speeds up or slows down by this share for each tick of error, up to a limit that the eye misses. */
const CATCH_UP_PER_TICK = 0.03;
const MAX_CATCH_UP = 0.15;

/** Plays the match's frames at an even pace, however unevenly they come. */
export class Playback {
  /** The last frame that has been shown. */
  shown: Frame;
  private readonly waiting: Frame[] = [];
  private playheadTicks: number;
  private bufferTicks = BUFFER_TICKS.most;

  constructor(first: Frame) {
    this.shown = first;
    this.playheadTicks = first.tick;
  }

  /** The frame that the picture is moving toward. */
  get next(): Frame {
    return this.waiting[0] ?? this.shown;
  }

  /** How far the picture is from `shown` to `next`, 0 to 1. */
  get share(): number {
    return this.playheadTicks - this.shown.tick;
  }

  get lagTicks(): number {
    return this.newestTick - this.playheadTicks;
  }

  private get newestTick(): number {
    return this.shown.tick + this.waiting.length;
  }

  receive(frames: readonly Frame[]): void {
    for (const frame of frames) this.waiting.push(frame);
  }

  /** Returns the frames that have come due. Every frame is returned once, in order. */
  advance(dtS: number): Frame[] {
    const dtTicks = dtS * TICKS_PER_S;
    const errorTicks = this.lagTicks - dtTicks - this.bufferTicks;
    if (errorTicks > MAX_LAG_TICKS) return this.seek(this.newestTick - BUFFER_TICKS.most);
    const pace = 1 + clamp(errorTicks * CATCH_UP_PER_TICK, -MAX_CATCH_UP, MAX_CATCH_UP);
    const { most, least, shrinkPerS, growth } = BUFFER_TICKS;
    const shortTicks = dtTicks * pace - this.lagTicks;
    this.bufferTicks = clamp(
      this.bufferTicks + (shortTicks > 0 ? shortTicks + growth : -shrinkPerS * dtS),
      least,
      most,
    );
    return this.seek(Math.min(this.newestTick, this.playheadTicks + dtTicks * pace));
  }

  skipToNewest(): Frame[] {
    return this.seek(this.newestTick);
  }

  private seek(ticks: number): Frame[] {
    this.playheadTicks = ticks;
    const due = this.waiting.splice(0, Math.floor(ticks) - this.shown.tick);
    this.shown = due.at(-1) ?? this.shown;
    return due;
  }
}
