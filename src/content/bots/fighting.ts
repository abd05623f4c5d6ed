import { DEGREE } from '../../core/angle.ts';
import { RECOVERY } from '../tank.ts';
import { ticks } from '../units.ts';

export const ATTACK = {
  /** An attack begins this far beyond the bot's favourite range, and ends that far. */
  engageM: 30,
  disengageM: 45,
  /** An attack goes on for this long without a line of fire. */
  patienceTicks: ticks(2),
  /** With no shot for this long it breaks off for a while, and so closes in or goes round. */
  silenceTicks: ticks(7),
  breakTicks: ticks(3),
  /** In a tunnel it stands and shoots, from no nearer than this. */
  inTunnelM: 11,
  legLengthM: 22,
  /** A bot of no judgement sits still for this long after each leg. */
  dawdleTicks: ticks(1.8),
} as const;

/** An attacker takes the cheapest of a few straight dashes. */
export const LEG_COSTS = {
  perMetreOffRange: 0.045,
  perRadianExposed: 2,
  perRadianTurned: 0.8,
  /** Backing up with the front to the enemy takes judgement. */
  reversing: 0.6,
  scraping: 4,
  toil: 3,
  noLineOfFire: 1,
  beforeSentry: 2,
  throughFire: 5,
  whim: 0.7,
} as const;

export const RETREAT = {
  /** A bot of full judgement breaks off at this health, and comes back at that. */
  health: 45,
  mendedHealth: RECOVERY.upToHealth,
  distanceM: 40,
  wallM: 20,
  longestTicks: ticks(20),
  /** A bot that is still being hit after running for this long turns and fights. */
  corneredTicks: ticks(6),
  /** From the start of one retreat to the next. */
  intervalTicks: ticks(45),
} as const;

export const REPAIR = {
  farthestM: 70,
  /** For a bot that has an objective to get to. */
  handyM: 25,
  longestRouteS: 16,
  longestTicks: ticks(25),
  /** However a visit ends, no other begins for this long. */
  retryTicks: ticks(10),
} as const;

export const DIGGING_IN = {
  nearestM: 35,
  beyondFavouriteM: 40,
  crestWithinM: 14,
  toCrestTicks: ticks(3),
  longestTicks: ticks(30),
  /** A bot waits a random time up to this before it digs in, in each life and after each time. */
  longestWaitTicks: ticks(70),
  /** It leaves after this long with nothing to shoot at, after this much damage, or when an enemy is this near. */
  patienceTicks: ticks(14),
  bearableDamage: 45,
  overrunM: 20,
  /** A wall has to leave this much for a bridge. */
  spareStock: 1200,
} as const;

export const MOVING_OFF = {
  standingBelowMps: 2,
  /** A reading of a drill that is this sharp and this near is a threat. */
  sharpTremorM: 4,
  nearTremorM: 16,
  /** The chance that a bot heeds it, drawn for each life: at no judgement, and at full. */
  heedChance: [0.1, 0.55],
  /** Its own thumper draws fire to within this distance. */
  decoyM: 16,
  distanceM: 24,
  longestTicks: ticks(4),
} as const;

export const FLANKING = {
  nearestM: 28,
  farthestM: 90,
  /** The enemy is this slow, and the bot within this angle of its front. */
  slowerThanMps: 3,
  frontArc: 50 * DEGREE,
  /** The goal is this far round from its front, and the way there keeps this far from it. */
  angle: 105 * DEGREE,
  berthM: 20,
  /** An enemy that moves this far has spoilt the plan. */
  strayM: 20,
  longestJourneyS: 14,
  longestTicks: ticks(14),
  waitTicks: ticks(24),
} as const;

export const SHELLING = {
  nearestM: 40,
  usualTicks: ticks(6),
  longestTicks: ticks(28),
  /** From the start of one bout to the next. */
  intervalTicks: ticks(24),
  /** A bout ends after this long without a shot. */
  patienceTicks: ticks(6),
  coverWithinM: 24,
} as const;

export const SCREENING = {
  wallM: 14,
  /** It fires first, and hides while the shell flies. */
  afterShotTicks: ticks(1),
  /** By then the screen is up, and the enemy has lost sight of the tank. */
  risingTicks: ticks(3),
  longestTicks: ticks(5),
  /** From the start of one to the next, at full judgement. */
  waitTicks: ticks(7),
} as const;
