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
  /** Above 0, and up to 1: how readily it turns from its gun to a mine or a charge, which take little aim. */
  readonly guile: number;
  /** How far into each life it first thinks of throwing a mine into an enemy's path. */
  readonly firstAmbushTicks: number;
  /** It neither undermines nor goes for sentries before this tick of the match. */
  readonly cunningFromTick: number;
  /** How long an enemy has to stay put before the bot tunnels toward it, and how fast it then drills. */
  readonly sapAfterTicks: number;
  readonly sapThrottle: number;
  /** At this health it makes for a repair pad. */
  readonly repairHealth: number;
}

export const SKILLS: Readonly<Record<SkillId, Skill>> = {
  recruit: {
    reactionTicks: ticks(1.4),
    hesitationTicks: ticks(1.8),
    accuracy: 0.16,
    coldOdds: 0.06,
    lead: 0.55,
    judgement: 0.15,
    guile: 0.15,
    firstAmbushTicks: ticks(38),
    cunningFromTick: ticks(40),
    sapAfterTicks: ticks(7),
    sapThrottle: 0.8,
    repairHealth: 35,
  },
  regular: {
    reactionTicks: ticks(0.9),
    hesitationTicks: ticks(1.1),
    accuracy: 0.27,
    coldOdds: 0.5,
    lead: 0.75,
    judgement: 0.5,
    guile: 1,
    firstAmbushTicks: ticks(30),
    cunningFromTick: ticks(15),
    sapAfterTicks: ticks(6),
    sapThrottle: 0.9,
    repairHealth: 50,
  },
  veteran: {
    reactionTicks: ticks(0.55),
    hesitationTicks: ticks(0.4),
    accuracy: 0.5,
    coldOdds: 0.8,
    lead: 0.9,
    judgement: 0.8,
    guile: 1,
    firstAmbushTicks: 0,
    cunningFromTick: ticks(10),
    sapAfterTicks: ticks(5),
    sapThrottle: 1,
    repairHealth: 50,
  },
  ace: {
    reactionTicks: ticks(0.3),
    hesitationTicks: ticks(0.1),
    accuracy: 0.78,
    coldOdds: 1,
    lead: 1,
    judgement: 1,
    guile: 1,
    firstAmbushTicks: 0,
    cunningFromTick: ticks(10),
    sapAfterTicks: ticks(4.5),
    sapThrottle: 1,
    repairHealth: 55,
  },
};

/** A bot decides this often, and its command holds in between. Bots take turns, so that no tick has them all. */
export const THINK_INTERVAL_TICKS = 4;
