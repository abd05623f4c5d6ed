import { DEGREE } from '../core/angle.ts';
import type { SkillId } from './modes.ts';
import { RECOVERY } from './tank.ts';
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
    hesitationTicks: ticks(1.6),
    accuracy: 0.19,
    coldOdds: 0.06,
    lead: 0.55,
    judgement: 0.15,
    cunningFromTick: ticks(40),
    sapAfterTicks: ticks(7),
    sapThrottle: 0.8,
    repairHealth: 35,
  },
  regular: {
    reactionTicks: ticks(0.9),
    hesitationTicks: ticks(0.9),
    accuracy: 0.31,
    coldOdds: 0.5,
    lead: 0.75,
    judgement: 0.5,
    cunningFromTick: ticks(15),
    sapAfterTicks: ticks(6),
    sapThrottle: 0.9,
    repairHealth: 50,
  },
  veteran: {
    reactionTicks: ticks(0.55),
    hesitationTicks: ticks(0.45),
    accuracy: 0.47,
    coldOdds: 0.8,
    lead: 0.9,
    judgement: 0.8,
    cunningFromTick: ticks(10),
    sapAfterTicks: ticks(5),
    sapThrottle: 1,
    repairHealth: 50,
  },
  ace: {
    reactionTicks: ticks(0.3),
    hesitationTicks: ticks(0.1),
    accuracy: 0.72,
    coldOdds: 1,
    lead: 1,
    judgement: 1,
    cunningFromTick: ticks(10),
    sapAfterTicks: ticks(4.5),
    sapThrottle: 1,
    repairHealth: 55,
  },
};

/** A bot decides this often, and its command holds in between. Bots take turns, so that no tick has them all. */
export const THINK_INTERVAL_TICKS = 4;

export const PERCEPTION = {
  memoryTicks: ticks(20),
  hearingRangeM: 190,
  /** An unseen gun is placed to within this share of its distance. */
  hearingError: 0.1,
  /** An enemy that keeps within this distance of one spot is staying put. */
  parkedWithinM: 4,
  /** With no enemy known, a bot makes for a blast within this distance. */
  blastHearingM: 260,
  tremorMemoryTicks: ticks(4),
  /** A reading that may be farther off than this is no contact. */
  vaguestTremorM: 10,
  /** An enemy with ground this far over its tracks is underground. */
  roofOverM: 1.5,
  /** A sentry is a target only from its side or rear, and within this distance. */
  sentryRangeM: 60,
  coreRangeM: 85,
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
  /** For each rival's turret that points at it, so that bots spread over their enemies. */
  perRivalM: 45,
  byKindM: { tank: 0, tremor: 0, sentry: 40, core: 20 },
  /** For an enemy with no health left, at full judgement. */
  woundedM: -35,
  /** For the thief of its team's jewel. */
  carrierM: -120,
} as const;

export const GUNNERY = {
  usualRangeM: 50,
  /** Bots reach their full accuracy this far into the match, which gives a newcomer time to learn the controls. */
  warmUpTicks: ticks(100),
  /** And until this tick they fire only once they are hurt. */
  quietTicks: ticks(8),
  /** How far from the mark a true shot and a miss land. A miss is near enough to be felt, and far enough not to hurt. */
  strayM: {
    direct: { true: [0, 1.2], miss: [5, 10] },
    lob: { true: [0, 5], miss: [10, 18] },
  },
  /** Factors on the odds of a true shot: at a sentry or a core, and by how the weapon is aimed. */
  fixtureOdds: 3,
  oddsByFlight: { direct: 1, lob: 1.5, ray: 2, guided: 2, burrow: 1, bore: 2 },
  /** And for a shot from a standstill. */
  steadyOdds: 1.4,
  /** A weapon that reloads faster than this is fired in bursts, and a beam that is on its target is held longer. */
  rapidBelowTicks: ticks(0.5),
  burstTicks: ticks(1.6),
  beamTicks: ticks(3),
  /** A shot that hasn't left this long after the trigger was pulled is given up. */
  layingTicks: ticks(0.7),
  steeredLeadS: 0.3,
  /** A splitter is split this high over a target that stands. */
  splitOverM: 14,
  /** A last known position is shelled for this long. */
  blindFireTicks: ticks(7),
  /** No target is expected to hold its course for longer. */
  maxLeadS: 2.5,
  /** No shot is fired that would burst nearer than this, plus its reach, to the bot or a friend. */
  safetyM: 4.5,
  retryTicks: ticks(0.4),
  oneLuckTicks: ticks(1.2),
} as const;

/** A weapon's merit is the damage that the bot expects of it, over the time and the energy that it takes. */
export const WEAPON_CHOICE = {
  /** No shot is fired for less. */
  leastDamage: 3,
  /** What a shove is worth, as damage: anywhere, and with a drop or deep water within `brinkM` behind the target. */
  shove: 6,
  shoveOverBrink: 50,
  brinkM: 9,
  burningS: 3.5,
  /** The share that is expected to get through cover, of a shot that pierces or bounces. */
  throughCover: 0.45,
  /** And of a lob with a crater this deep, on a roof. */
  diggingOut: 0.35,
  diggingDepthM: 1.4,
  /** The share of a target's travel that can't be foreseen, and how far off a hull still catches a shot. */
  swerveShare: 0.4,
  hullM: 2.5,
  fadeAtLimit: 0.8,
  /** With the pool empty, a pull that draws this much counts half. */
  energyPerPull: 20,
  /** For the weapon that is already laid. */
  loyalty: 1.1,
  /** A bot closes to this share of its best weapon's useful range. */
  withinUseful: 0.75,
} as const;

export const REFLEXES = {
  /** At full judgement a bot sees a shell coming from this far. */
  noticeM: 40,
  onCourseCosine: 0.95,
  underFireTicks: ticks(1.5),
  desperateHealth: 35,
  mendingHealth: 60,
  scuttleM: 13,
  standingBelowMps: 1,
} as const;

/** The heaviest state that has something to do is the one that drives. */
export const STATE_WEIGHTS = {
  patrol: 0.1,
  moveToEnemy: 0.3,
  guardBase: 0.36,
  collectCrate: 0.42,
  /** For the objective, as one who fights whoever is in the way. */
  escort: 0.48,
  shell: 0.57,
  attack: 0.6,
  huntLurker: 0.63,
  flank: 0.66,
  digIn: 0.66,
  handyCrate: 0.66,
  /** For the objective, past any fight. */
  objective: 0.68,
  counterMine: 0.7,
  retreat: 0.72,
  undermine: 0.74,
  layMines: 0.74,
  recoverJewel: 0.75,
  cutBridge: 0.76,
  repair: 0.8,
  carry: 0.81,
  climb: 0.81,
  /** A bridge or a tunnel, once begun, is seen through. */
  shortcutBegun: 0.78,
  giveWay: 0.87,
  moveOff: 0.93,
  getUnstuck: 1,
  undermineBegun: 0.94,
  /** Added to the current state's weight. */
  hysteresis: 0.05,
} as const;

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

export const SAPPING = {
  nearestM: 25,
  farthestM: 70,
  surveyIntervalTicks: ticks(0.5),
  /** The quarry has been seen or heard this lately. */
  freshTicks: ticks(5),
  leastHealth: 45,
  /** Until then sentries are left for players to undermine. */
  sentriesFromTick: ticks(90),
  /** No tunnel is begun that would take longer at full throttle, and none is kept up for longer than the second. */
  longestDigS: 14,
  longestDrillTicks: ticks(30),
  longestSiegeDigS: 26,
  /** From the quarry's tracks down to the tunnel's floor, which leaves a roof that bears it and lets the blast through. */
  galleryDepthM: 7.5,
  /** The drill stops this far short, so that the charge goes up ahead of it right under the quarry. */
  standOffM: 5.5,
  /** From this far a charge still does harm. */
  reachM: 13,
  /** A sapper whose quarry has gone turns on another enemy that is this near, and has stood this long. */
  nextWithinM: 30,
  nextParkedTicks: ticks(2.5),
  /** A quarry that has moved farther than this between two readings is lost. */
  strayM: 6,
  /** Nor is one followed farther than this from where it stood. */
  chaseM: 12,
  /** Within this distance an idling engine is sure to be felt, so a silence that lasts means that it has gone. */
  earshotM: 32,
  silenceTicks: ticks(1.5),
  /** The pause after a sap, and after one that was never begun. */
  restTicks: ticks(20),
  retryTicks: ticks(2),
} as const;

export const MOVING_OFF = {
  standingBelowMps: 2,
  /** A reading of a drill that is this sharp and this near is a threat. */
  sharpTremorM: 4,
  nearTremorM: 16,
  /** The chance that a bot heeds it, drawn for each life: at no judgement, and at full. */
  heedChance: [0.1, 0.55],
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

export const COUNTER_MINING = {
  farthestM: 50,
  freshTicks: ticks(1.5),
  /** Just clear of its own charge. */
  standOffM: 17,
  /** The level end of a tunnel that breaks into another. */
  runInM: 8,
  steepening: 2,
  longestTicks: ticks(14),
  restTicks: ticks(4),
} as const;

export const LURKERS = {
  /** An enemy that has kept to one place underground for this long is a lurker. */
  parkedTicks: ticks(3),
  /** The hunt is over for this long after each line of fire. */
  foundTicks: ticks(1),
  /** The drill goes straight in from within this distance of the nearest place where it could start. */
  lineUpM: 14,
  detourTicks: ticks(6),
} as const;

export const BRIDGE_CUTTING = {
  /** At full judgement. */
  farthestM: 110,
  thickestM: 2,
  leastDropM: 5,
  /** A friend this near the enemy, and on a deck, is taken to be on the same one. */
  spanM: 50,
  /** The first of these that is still on the deck. */
  leadsS: [1.6, 0.9, 0],
} as const;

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
} as const;

export const HAZARDS = {
  zones: ['napalm', 'leveller', 'dirtbomb'] as readonly string[],
  berthM: 3.5,
  /** Ground that is farther above or below the place that it is chosen for is a cliff or a gorge. */
  levelWithinM: 9,
} as const;

export const MINING = {
  /** A retreating bot throws a mine this far toward its pursuer. */
  behindM: 12,
  /** A bridge's builder mines the far bank, this far from the deck. */
  bridgeheadM: 4,
  throwTicks: ticks(3.5),
  /** A charge that no enemy has come near is set off after this long. */
  chargePatienceTicks: ticks(12),
  /** It is set off under an enemy that has been seen or felt this lately. */
  freshTicks: ticks(1),
  /** Between two choke points, and the longest halt at one. */
  waitTicks: ticks(20),
  haltTicks: ticks(1.5),
  spacingM: 6,
  levelWithinM: 5,
} as const;
