import { ticks } from '../units.ts';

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

export const REFLEXES = {
  /** At full judgement a bot sees a shell coming from this far. */
  noticeM: 40,
  onCourseCosine: 0.95,
  underFireTicks: ticks(1.5),
  desperateHealth: 41,
  mendingHealth: 70,
  respiteTicks: ticks(0.3),
  /** It scuttles when an enemy has this much more health, and would lose it all or this much. */
  hopelessLead: 20,
  cripplingHarm: 60,
  /** It jumps when a torpedo is this near, if it has this much ground to land on. */
  jumpM: 16,
  /** Water this deep is worth a snorkel. */
  wadingM: 0.8,
  /** At the start of a match it looks with its eyes first. */
  lookAboutTicks: ticks(1),
  standingBelowMps: 1,
} as const;

export const HAZARDS = {
  zones: ['napalm', 'leveller', 'dirtbomb'] as readonly string[],
  berthM: 3.5,
  /** Ground that is farther above or below the place that it is chosen for is a cliff or a gorge. */
  levelWithinM: 9,
} as const;
