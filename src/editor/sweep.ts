/** Work on the whole map, done a stack of chunks at a time. It yields how much of it is done, from 0 to 1. */
export type Sweep = Generator<number, void>;

/** `sweep` as the part of a longer one that lies between two shares of it. */
export function* between(from: number, to: number, sweep: Sweep): Sweep {
  for (const share of sweep) yield from + share * (to - from);
}

export function finish(sweep: Sweep): void {
  while (!sweep.next().done);
}
