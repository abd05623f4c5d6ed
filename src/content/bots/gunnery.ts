import { ticks } from '../units.ts';

export const GUNNERY = {
  usualRangeM: 50,
  /** Bots reach their full accuracy this far into the match, which gives a newcomer time to learn the controls. */
  warmUpTicks: ticks(100),
  /** And until this tick they fire only once they are hurt. */
  quietTicks: ticks(8),
  /** How far from the mark a true shot and a miss land. A miss is near enough to be felt, and far enough not to hurt. */
  strayM: {
    direct: { true: [0, 1.2], miss: [5, 10] },
    thrown: { true: [0, 3], miss: [5, 10] },
    lob: { true: [0, 5], miss: [10, 18] },
  },
  /** Factors on the odds of a true shot: at a sentry or a core, and by how the weapon is aimed. */
  fixtureOdds: 3,
  oddsByFlight: { direct: 1, lob: 1.5, ray: 2, guided: 2, burrow: 1, bore: 2 },
  /** And for a shot from a standstill. */
  steadyOdds: 1.4,
  /** Past this speed of the target, the odds fall as its square. */
  nimbleMps: 10.5,
  /** A weapon that reloads faster than this is fired in bursts, and a beam that is on its target is held longer. */
  rapidBelowTicks: ticks(0.5),
  burstTicks: ticks(1.6),
  beamTicks: ticks(3),
  /** A shot that hasn't left this long after the trigger was pulled is given up. */
  layingTicks: ticks(0.7),
  /** A cutter goes across and back in this time. */
  sweepTicks: ticks(1.4),
  steeredLeadS: 0.3,
  /** A splitter is split this high over a target that stands. */
  splitOverM: 14,
  hopShortM: 5,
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
  /** A magnet is aimed this far out from the edge. */
  pastBrinkM: 5,
  standingBelowMps: 1,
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
