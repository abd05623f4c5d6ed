import type { PackedFrame } from '../../../src/protocol/packedFrame.ts';

// These run in the page, and so can use nothing from outside themselves.

declare global {
  interface Window {
    onMatchFrames?(frames: PackedFrame[]): void;
  }
}

/** Before the game loads: passes on the match's frames as they reach the page. */
export function tapMatchFrames(): void {
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener('message', ({ data }) => Array.isArray(data) && window.onMatchFrames?.(data));
    }
  };
}

interface CraterDelay {
  /** 1 for the first frame after the message came. */
  readonly afterMessage: number;
  /** 0 for the frame that shows the blast itself. */
  readonly afterBlast: number;
}

/** For each blast that digs, how many frames pass until one shows its crater. */
export function watchCraters(count: number): Promise<CraterDelay[]> {
  const delays: CraterDelay[] = [];
  let waiting: { tick: number; heardAt: number; blastAt?: number }[] = [];
  let drawn = window.overburden.state().frames;
  window.onMatchFrames = (frames) => {
    for (const { tick, edits, events } of frames) {
      const digs = edits.some(({ kind }) => kind === 'carve') && events.some(({ type }) => type === 'blast');
      if (digs) waiting.push({ tick, heardAt: drawn });
    }
  };
  return new Promise((resolve) => {
    // The game asked for its next frame first, so this comes just after each.
    const look = (): void => {
      const { frames, tick, staleChunks, screen } = window.overburden.state();
      drawn = frames;
      waiting = waiting.filter((crater) => {
        if (tick < crater.tick) return true;
        crater.blastAt ??= frames;
        if (staleChunks > 0) return true;
        delays.push({ afterMessage: frames - crater.heardAt, afterBlast: frames - crater.blastAt });
        return false;
      });
      if (delays.length < count && screen === 'battle') requestAnimationFrame(look);
      else resolve(delays);
    };
    requestAnimationFrame(look);
  });
}

/** Presses the button, and returns the ms until the first frame that draws anything has been shown. */
export function openAndWaitForTank(button: HTMLElement): Promise<number> {
  const startMs = performance.now();
  button.click();
  return new Promise((resolve) => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      requestAnimationFrame(() => resolve(performance.now() - startMs));
    };
  });
}
