import { ticks } from './units.ts';

/** The battle by which devices are compared. Changing it makes old results worthless. */
export const BENCHMARK = {
  map: 'valley',
  mode: 'skirmish',
  seed: 1,
  hour: 17,
  bots: 16,
  skills: ['veteran', 'ace'],
  /** Played unseen, so that the timing starts with the fight. */
  leadInTicks: ticks(6),
  lengthS: { usual: 20, most: 60 },
} as const;
