import { DEGREE } from '../../core/angle.ts';
import { ticks } from '../units.ts';

export const LOOTING = {
  farthestM: 60,
  buriedM: 25,
  handyM: 22,
  highestM: 14,
  longestJourneyS: 16,
  longestTicks: ticks(20),
} as const;

/** Heights are over the water. */
export const CLIMBING = {
  /** A bot sets out at this height, and at full judgement this much higher. It stops once it has gained some more. */
  leastM: 1,
  foresightM: 3,
  gainM: 4,
  plentyM: 16,
  stepM: 8,
  farthestM: 160,
  /** It goes this far out of its way for each metre of height. */
  metresPerRise: 14,
  longestTicks: ticks(15),
  restTicks: ticks(3),
} as const;

export const ROLES = {
  tanksPerGuard: 3,
  raidersPerRunner: 2,
  allInFromTick: ticks(120),
  /** From the enemy's core, and from a guard's own base. */
  sapFromM: 42,
  besiegeFromM: 34,
  guardFromM: 19,
  /** How far round the core each next post is, and how near to its ring counts as on it. */
  roundStep: 35 * DEGREE,
  postM: 10,
  listenTicks: ticks(9),
  /** How far a guard strays from its base, and an escort from the carrier. */
  leashM: 60,
  escortM: 20,
  /** Anyone goes for a jewel that is this near. */
  snatchM: 35,
  /** A runner keeps this far from the enemies on its way. */
  sneakM: 30,
} as const;
