import { ticks } from '../units.ts';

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

export const AMBUSH = {
  closingMps: 7,
  /** It is armed this long before the enemy comes: the first that is within a throw, and no nearer to the bot than this. */
  spareS: [0, 0.8, 1.6],
  nearestM: 6,
  /** Between two, at full judgement. */
  waitTicks: ticks(3),
} as const;

export const CHARGE_RUN = {
  /** Of the urge to undermine. */
  leastUrge: 1.5,
  fromM: 65,
  /** A shell or two on the way in leave such an enemy to the charge. */
  woundedHealth: 80,
  /** It keeps between its own blast and the charge's range. */
  nearestM: 16,
  farthestM: 25,
  /** No nearer, since the bot has to be out of the blast before it sets the charge off. */
  shortestThrowM: 10,
  /** A run goes on for this long without a sight of the enemy. */
  patienceTicks: ticks(2),
  longestTicks: ticks(8),
  /** From the start of one run to the next. */
  intervalTicks: ticks(4),
  /** Otherwise a charge is saved for a tunnel, if the enemy has stood this long. */
  parkedTicks: ticks(2),
} as const;
