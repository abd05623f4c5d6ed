import { TICKS_PER_S } from '../../content/units.ts';
import { clamp, lerp } from '../../core/scalar.ts';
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
/** However full the buffer, a crater is shown by the second picture after it is heard of; on a fast display, as soon. */
const CRATER_WAIT = { pictures: 2, ticks: 2 };

function makesCrater({ edits, events }: Frame): boolean {
  return edits.length > 0 && events.some(({ type }) => type === 'blast');
}

/** Plays the match's frames at an even pace, however unevenly they come. */
export class Playback {
  /** The last frame that has been shown. */
  shown: Frame;
  private readonly waiting: Frame[] = [];
  private playheadTicks: number;
  private bufferTicks = BUFFER_TICKS.most;
  /** Those that are yet to be shown, and the pictures that each has waited through. */
  private craters: { readonly tick: number; waited: number }[] = [];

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
    for (const frame of frames) {
      this.waiting.push(frame);
      if (makesCrater(frame)) this.craters.push({ tick: frame.tick, waited: 0 });
    }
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
    return this.seek(
      Math.min(this.newestTick, Math.max(this.playheadTicks + dtTicks * pace, this.hurryToCraters(dtTicks))),
    );
  }

  skipToNewest(): Frame[] {
    return this.seek(this.newestTick);
  }

  /** Where this picture must get to, going evenly, for each crater to be in time. */
  private hurryToCraters(dtTicks: number): number {
    const pictures = Math.max(CRATER_WAIT.pictures, Math.floor(CRATER_WAIT.ticks / dtTicks));
    let least = this.playheadTicks;
    for (const crater of this.craters) {
      const left = pictures - crater.waited++;
      least = Math.max(least, left <= 1 ? crater.tick : lerp(this.playheadTicks, crater.tick, 1 / left));
    }
    return least;
  }

  private seek(ticks: number): Frame[] {
    this.playheadTicks = ticks;
    const due = this.waiting.splice(0, Math.floor(ticks) - this.shown.tick);
    this.shown = due.at(-1) ?? this.shown;
    if (this.craters.length > 0) this.craters = this.craters.filter(({ tick }) => tick > ticks);
    return due;
  }
}
