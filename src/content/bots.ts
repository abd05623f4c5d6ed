import type { SkillId } from './modes.ts';
import { ticks } from './units.ts';

/** Every bot has a player's tank and a player's view. Skills differ only in reaction, aim and judgement. */
export interface Skill {
  /** From an enemy's coming into sight to the first shot at it. */
  readonly reactionTicks: number;
  /** The usual pause between one shot and the next, with either weapon, on top of the cannon's reload. */
  readonly hesitationTicks: number;
  /** The share of shots that are laid true at `GUNNERY.usualRangeM`. Nearer, more are; farther, fewer. */
  readonly accuracy: number;
  /** The odds of a true shot start the match at this share of their full value. */
  readonly coldOdds: number;
  /** The share of a moving target's travel that the bot allows for. */
  readonly lead: number;
  /** 0 to 1: how much it cares to show its front armour, to keep moving under fire, and to retreat when hurt. */
  readonly judgement: number;
}

export const SKILLS: Readonly<Record<SkillId, Skill>> = {
  recruit: {
    reactionTicks: ticks(1.4),
    hesitationTicks: ticks(1.3),
    accuracy: 0.23,
    coldOdds: 0.06,
    lead: 0.55,
    judgement: 0.15,
  },
  regular: {
    reactionTicks: ticks(0.9),
    hesitationTicks: ticks(0.8),
    accuracy: 0.32,
    coldOdds: 0.5,
    lead: 0.75,
    judgement: 0.5,
  },
  veteran: {
    reactionTicks: ticks(0.55),
    hesitationTicks: ticks(0.4),
    accuracy: 0.4,
    coldOdds: 0.8,
    lead: 0.9,
    judgement: 0.8,
  },
  ace: {
    reactionTicks: ticks(0.3),
    hesitationTicks: ticks(0.1),
    accuracy: 0.58,
    coldOdds: 1,
    lead: 1,
    judgement: 1,
  },
};

/** A bot decides this often, and its command holds in between. Bots take turns, so that no tick has them all. */
export const THINK_INTERVAL_TICKS = 4;

export const PERCEPTION = {
  memoryTicks: ticks(20),
  hearingRangeM: 190,
  /** An unseen gun is placed to within this share of its distance. */
  hearingError: 0.1,
} as const;

/** The target is the enemy that seems nearest, once these are added to its distance. */
export const TARGETING = {
  unseenM: 50,
  perSecondUnseenM: 5,
  currentTargetM: -25,
  /** A new target is kept at least this long, so that a bot doesn't turn back and forth between two. */
  dwellTicks: ticks(3),
  attackerM: -30,
  attackerTicks: ticks(6),
  /** For each other turret that points at it, so that bots spread over their enemies. */
  perRivalM: 45,
} as const;

export const GUNNERY = {
  usualRangeM: 50,
  /** Bots reach their full accuracy this far into the match, which gives a newcomer time to learn the controls. */
  warmUpTicks: ticks(100),
  /** How far from the mark a true shot and a miss land. A miss is near enough to be felt, and far enough not to hurt. */
  strayM: {
    direct: { true: [0, 1.2], miss: [5, 10] },
    lob: { true: [0, 5], miss: [10, 18] },
  },
  /** Beyond this a target in plain sight gets the mortar first. */
  longRangeM: 95,
  /** A last known position is shelled for this long. */
  blindFireTicks: ticks(7),
  /** No target is expected to hold its course for longer. */
  maxLeadS: 2.5,
  /** No shot is fired that would burst nearer than this, plus its reach, to the bot or a friend. */
  safetyM: 4.5,
  retryTicks: ticks(0.25),
} as const;

/** The heaviest state that has something to do is the one that drives. */
export const STATE_WEIGHTS = {
  patrol: 0.1,
  moveToEnemy: 0.3,
  shortcut: 0.45,
  attack: 0.6,
  retreat: 0.7,
  /** A bridge or a tunnel, once begun, is seen through. */
  shortcutBegun: 0.7,
  giveWay: 0.85,
  getUnstuck: 1,
  /** Added to the current state's weight. */
  hysteresis: 0.05,
} as const;

export const ATTACK = {
  engageRangeM: 75,
  disengageRangeM: 90,
  favouriteRangeM: 45,
  /** An attack goes on for this long without a line of fire. */
  patienceTicks: ticks(2),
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
  whim: 0.7,
} as const;

export const RETREAT = {
  /** A bot of full judgement breaks off at this health, and comes back at that. */
  health: 45,
  mendedHealth: 65,
  distanceM: 40,
  longestTicks: ticks(20),
  /** A bot that is still being hit after running for this long turns and fights. */
  corneredTicks: ticks(6),
  /** From the start of one retreat to the next. */
  intervalTicks: ticks(45),
} as const;

export const SHORTCUTS = {
  surveyIntervalTicks: ticks(1),
  /** A bridge or a tunnel has to save this much driving. */
  savingM: 55,
  /** How far a bot drives to a place to bridge or drill from. */
  approachM: 70,
  longestBoreM: 55,
  /** After a failed attempt a bot takes the long way for this long. */
  setbackTicks: ticks(10),
} as const;

export const STUCK = {
  /** Neither moving nor turning, while trying to. */
  stalledTicks: ticks(1),
  /** Trying to drive, and still within `confinedRadiusM` of one spot. */
  confinedTicks: ticks(4),
  confinedRadiusM: 8,
  /** A halt on purpose that lasts this long starts the count afresh. */
  restTicks: ticks(1),
  /** One way out is given up when the tank has stalled on it, or not gained half its length, for this long. */
  attemptStalledTicks: ticks(0.7),
  attemptTicks: ticks(3.5),
  backOffTicks: ticks(0.9),
  /** Stuck again this soon after getting free, a bot drills. */
  relapseTicks: ticks(3),
} as const;
