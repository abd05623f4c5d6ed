import { DIGGING_IN, MOVING_OFF } from '../content/bots/fighting.ts';
import { SKILLS } from '../content/bots.ts';
import type { SkillId } from '../content/modes.ts';
import { SLOTS } from '../content/parts.ts';
import { type RandomStream, random, randomBetween } from '../core/random.ts';
import { lerp } from '../core/scalar.ts';
import { type Vec3, ZERO } from '../core/vec3.ts';
import type { BotDebug } from '../protocol/frame.ts';
import type { Journey, Mark, Progress, Work } from './driving/driver.ts';

/** Earlier than any tick, by more than any wait. */
export const LONG_AGO = -1_000_000;

/** An enemy, as last seen, heard or felt. */
export interface Contact {
  readonly id: number;
  readonly kind: 'tank' | 'tremor' | 'sentry' | 'core';
  position: Vec3;
  velocity: Vec3;
  /** How far off `position` may be. */
  doubtM: number;
  /** From its tracks up to the surface; 0 in the open. */
  depthM: number;
  knownTick: number;
  /** The spot that it has kept to, and since when. */
  parkedAt: Vec3;
  parkedTick: number;
  /** When it last came into sight; null while it is out of sight. */
  sightedTick: number | null;
  hurtMeTick: number;
  /** When the bot last got as near to it as the ground allows. */
  soughtTick: number;
}

/** A contact to be undermined. */
export interface Quarry {
  readonly id: number;
  readonly foundAt: Vec3;
  /** Where its tracks are thought to be, and when nothing last spoke against that. */
  mark: Vec3;
  feltTick: number;
}

/** What a shot at the ground is for. */
export type Job = 'mine' | 'wall' | 'span' | 'bore' | 'demolish' | 'breach';

interface Gunnery {
  slot: number;
  readyTick: number;
  firedTick: number;
  /** Since when it has had a line of fire, and the present luck. */
  luckTick: number;
  /** null unless the trigger is being pulled. */
  pullUntilTick: number | null;
  /** By slot: a weapon whose shot would have been blocked or unsafe is passed over until then. */
  readonly blockedUntil: number[];
  /** Drawn for each shot, from 0 to 1: whether it is laid true, and how far and which way it strays. */
  luck: { readonly aim: number; readonly distance: number; readonly bearing: number };
}

/** All that a bot knows and means to do in one life, as plain data. */
export interface Mind {
  readonly tank: number;
  readonly skill: SkillId;
  readonly random: RandomStream;
  /** For its shots alone, so that two matches of one seed which part ways still have the same hits and misses. */
  readonly aimRandom: RandomStream;
  readonly life: number;
  contacts: Contact[];
  targetId: number | null;
  targetSinceTick: number;
  /** When the gun last had a line to the target. */
  lineOfFireTick: number;
  readonly gunnery: Gunnery;
  /** The state that drives, and what that state keeps between decisions. */
  current: { readonly state: string; readonly plan: object } | null;
  /** Of the last decision, in the order of decision.ts. */
  readonly weights: number[];
  /** The last few, oldest first. */
  switches: BotDebug['switches'];
  /** It outlasts the patrol state, so that a bot which bridges a river on the way goes on across. */
  patrolGoal: Vec3 | null;
  journey: Journey | null;
  /** The last journey that fell short. To plan it again would search all the ground within reach. */
  deadEnd: Journey | null;
  work: Work | null;
  /** Where the tank was lately stuck, or a shortcut came to nothing. */
  setbacks: Mark[];
  /** The living tank that stood in the only way forward at the last decision. */
  blockerId: number | null;
  readonly progress: Progress;
  retreatTick: number;
  /** When it was last dug in, and how long a bot of no special urge would wait from then. */
  dugInTick: number;
  digInWaitTicks: number;
  /** None of these is begun again sooner. */
  nextSapTick: number;
  nextRepairTick: number;
  nextMoveOffTick: number;
  nextAttackTick: number;
  nextFlankTick: number;
  nextRunInTick: number;
  nextShellTick: number;
  nextScreenTick: number;
  nextMiningTick: number;
  nextAmbushTick: number;
  nextCounterMineTick: number;
  nextClimbTick: number;
  readonly triedCrates: number[];
  readonly heedsTremors: boolean;
  /** A shot at the ground that is yet to leave, and the slot whose trigger has been pulled for it. */
  errand: { readonly job: Job; readonly point: Vec3; untilTick: number; slot: number | null } | null;
  chargeArmedTick: number;
  hurtTick: number;
  isPressingTool: boolean;
  /** Who last destroyed it, until that is avenged. */
  grudgeId: number | null;
}

/** A new life keeps only the bot's identity, its streams of chance, its grudge and its log. Its first shot is a warning. */
export function freshMind(
  bot: Pick<Mind, 'tank' | 'skill' | 'random' | 'aimRandom' | 'switches' | 'grudgeId'>,
  life: number,
  tick: number,
): Mind {
  return {
    tank: bot.tank,
    skill: bot.skill,
    random: bot.random,
    aimRandom: bot.aimRandom,
    life,
    contacts: [],
    targetId: null,
    targetSinceTick: LONG_AGO,
    lineOfFireTick: LONG_AGO,
    gunnery: {
      slot: 0,
      readyTick: 0,
      firedTick: LONG_AGO,
      luckTick: tick,
      pullUntilTick: null,
      blockedUntil: new Array(SLOTS.weapons).fill(0),
      luck: { aim: 1, distance: 0, bearing: 0 },
    },
    current: null,
    weights: [],
    switches: bot.switches,
    patrolGoal: null,
    journey: null,
    deadEnd: null,
    work: null,
    setbacks: [],
    blockerId: null,
    progress: {
      haunts: [],
      anchor: ZERO,
      heading: 0,
      confinedTicks: 0,
      stalledTicks: 0,
      throttle: 0,
      drivenTick: LONG_AGO,
      excusedUntilTick: LONG_AGO,
      escapingTick: LONG_AGO,
      active: { position: ZERO, tick },
    },
    retreatTick: LONG_AGO,
    nextSapTick: tick,
    dugInTick: tick,
    digInWaitTicks: randomBetween(bot.random, 0.1, 1) * DIGGING_IN.longestWaitTicks,
    nextRepairTick: tick,
    nextMoveOffTick: tick,
    nextAttackTick: tick,
    nextFlankTick: tick,
    nextRunInTick: tick,
    nextShellTick: tick,
    nextScreenTick: tick,
    nextMiningTick: tick,
    nextAmbushTick: tick + SKILLS[bot.skill].firstAmbushTicks,
    nextCounterMineTick: tick,
    nextClimbTick: tick,
    triedCrates: [],
    heedsTremors: random(bot.random) < lerp(...MOVING_OFF.heedChance, SKILLS[bot.skill].judgement),
    errand: null,
    chargeArmedTick: tick,
    hurtTick: LONG_AGO,
    isPressingTool: false,
    grudgeId: bot.grudgeId,
  };
}
