import { ticks } from './units.ts';

export const RECORDING = {
  /** A hash is taken this often. It is part of the file format. */
  checkTicks: 30,
  /** A recording of an endless battle stops here. */
  mostTicks: ticks(2 * 3600),
  /** A take-over in a take-over in a take-over. */
  mostHandovers: 256,
} as const;

/** What a player's tank becomes when another is taken over. */
export const STAND_IN = { skill: 'regular', name: 'Your stand-in' } as const;

/** When there are more snapshots than `most`, every other one goes, and they are taken half as often. */
export const SEEKING = { snapshotTicks: 20 * RECORDING.checkTicks, most: 24 } as const;

/** What the browser keeps. The newest is kept whatever its size. */
export const REPLAY_SHELF = { most: 20, mostBytes: 64 * 1024 * 1024, shortestS: 3, saveEveryS: 30 } as const;
