import type { Browser } from 'playwright-core';
import type { NoaTerrain } from './noaTerrain.ts';

/** Lower is better. */
export interface Measurement {
  readonly unit: string;
  readonly ours: number;
  readonly peer: number;
  readonly peerName: string;
  readonly note: string;
}

export interface DrawingTools {
  /** Builds the page of bench/src/draw, and returns its folder. */
  buildDrawingPage(): string;
  buildGamePage(): string;
  launchChromium(): Promise<Browser>;
}

export interface Benchmark {
  readonly name: string;
  /** `noa` installs the peer when it is first called. */
  measure(seed: number, noa: () => Promise<NoaTerrain>, tools: DrawingTools): Promise<Measurement>;
}

export interface Row extends Measurement {
  readonly name: string;
  /** Above 1 where we are better. */
  readonly ratio: number;
}
