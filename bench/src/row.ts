import type { NoaTerrain } from './noaTerrain.ts';

/** Lower is better. */
export interface Measurement {
  readonly unit: string;
  readonly ours: number;
  readonly peer: number;
  readonly peerName: string;
  readonly note: string;
}

export interface Benchmark {
  readonly name: string;
  /** `noa` installs the peer when it is first called. */
  measure(seed: number, noa: () => Promise<NoaTerrain>): Promise<Measurement>;
}

export interface Row extends Measurement {
  readonly name: string;
  /** Above 1 where we are better. */
  readonly ratio: number;
}
