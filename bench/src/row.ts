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
  /** The script that `overburden` runs. */
  readonly commandLine: string;
  /** Builds the page of a folder in bench/src, and returns the folder that it is built in. */
  buildBenchPage(name: 'draw' | 'terrain'): string;
  buildGamePage(): string;
  launchChromium(flags?: string[]): Promise<Browser>;
}

export interface Benchmark {
  readonly name: string;
  /** It takes minutes, and so runs only when it is named in full. */
  readonly isLong?: boolean;
  /** `noa` installs the peer when it is first called. */
  measure(seed: number, noa: () => Promise<NoaTerrain>, tools: DrawingTools): Promise<Measurement>;
}

export interface Row extends Measurement {
  readonly name: string;
  /** Above 1 where we are better. */
  readonly ratio: number;
}
