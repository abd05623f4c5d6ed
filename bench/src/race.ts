import { cpuMs } from './cpuTime.ts';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 9;
const ROUND_US = 120_000;

/** Does whatever isn't timed, and returns the work that is. */
export type Runner = () => () => void;

/**
 * The median microseconds that each side's work takes. The sides take turns, in rounds of equal length.
 * It counts the process's CPU time, which takes in garbage collection on other threads and leaves out other programs.
 */
export function race(ours: Runner, peer: Runner): { ours: number; peer: number } {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    ours: timeRound(ours),
    peer: timeRound(peer),
  }));
  const median = (side: 'ours' | 'peer'): number =>
    rounds
      .slice(WARM_UP_ROUNDS)
      .map((round) => round[side])
      .sort((a, b) => a - b)[ROUNDS >> 1];
  return { ours: median('ours'), peer: median('peer') };
}

function timeRound(runner: Runner): number {
  let totalUs = 0;
  let runs = 0;
  for (; totalUs < ROUND_US; runs++) {
    const work = runner();
    const startMs = cpuMs();
    work();
    totalUs += 1000 * (cpuMs() - startMs);
  }
  return totalUs / runs;
}
