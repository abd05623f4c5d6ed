import { ticks } from './units.ts';

export const MODES = {
  skirmish: {
    name: 'Skirmish',
    killsToWin: 10,
    timeLimitTicks: ticks(360),
    respawnTicks: ticks(4),
    /** A new tank takes no damage for this long, or until it fires. */
    protectionTicks: ticks(3),
  },
} as const;

export type ModeId = keyof typeof MODES;

export const SKILL_IDS = ['recruit', 'regular', 'veteran', 'ace'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const DEFAULT_BOTS = 3;
export const MAX_BOTS = 64;

/** How a respawn's place is chosen. Penalties are in metres off the ideal distance from the nearest enemy. */
export const RESPAWN = {
  idealDistanceM: 85,
  nearestM: 45,
  farthestM: 300,
  crowdingPenalty: 8,
  inSightPenaltyM: 400,
  nearSentryPenaltyM: 80,
  roughnessPenalty: 60,
  floodedAsRoughM: 10,
  varietyM: 25,
  retryTicks: ticks(0.5),
} as const;
