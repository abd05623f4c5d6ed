import { ticks } from './units.ts';

interface Mode {
  readonly name: string;
  /** What wins it, in a line. */
  readonly goal: string;
  /** 'own': each tank for itself, unless teams are asked for. 'two': always two sides. */
  readonly sides: 'own' | 'two';
  /** The team score that ends it; null if none does. */
  readonly scoreToWin: number | null;
  readonly timeLimitTicks: number;
  /** null leaves the dead out for good. */
  readonly respawnTicks: number | null;
  readonly defaultBots: number;
  /** Which loadouts a tank may change to when it respawns. */
  readonly refits: 'none' | 'kits' | 'any';
  readonly hasCrates: boolean;
  readonly hasSentries: boolean;
}

const LISTED_MODES = {
  skirmish: {
    name: 'Skirmish',
    goal: 'First to 10 wins: each tank or sentry is a point.',
    sides: 'own',
    scoreToWin: 10,
    timeLimitTicks: ticks(360),
    respawnTicks: ticks(4),
    defaultBots: 3,
    refits: 'kits',
    hasCrates: true,
    hasSentries: true,
  },
  teams: {
    name: 'Teams',
    goal: 'Two sides share what they see. The first to 20 kills wins.',
    sides: 'two',
    scoreToWin: 20,
    timeLimitTicks: ticks(480),
    respawnTicks: ticks(4),
    defaultBots: 5,
    refits: 'kits',
    hasCrates: true,
    hasSentries: false,
  },
  tournament: {
    name: 'Tournament',
    goal: 'One life a round, and the tide is coming. Win money, and spend it in the garage.',
    sides: 'own',
    scoreToWin: null,
    timeLimitTicks: ticks(240),
    respawnTicks: null,
    defaultBots: 4,
    refits: 'none',
    hasCrates: false,
    hasSentries: false,
  },
  siege: {
    name: 'Siege',
    goal: 'Destroy the enemy’s core. Its bunker has a concrete roof and an earth floor.',
    sides: 'two',
    scoreToWin: 100,
    timeLimitTicks: ticks(600),
    respawnTicks: ticks(7),
    defaultBots: 5,
    refits: 'kits',
    hasCrates: false,
    hasSentries: false,
  },
  capture: {
    name: 'Capture',
    goal: 'Bring the enemy’s jewel home, twice. Lifting it mends your tank, and it shields you.',
    sides: 'two',
    scoreToWin: 2,
    timeLimitTicks: ticks(600),
    respawnTicks: ticks(10),
    defaultBots: 5,
    refits: 'kits',
    hasCrates: false,
    hasSentries: false,
  },
  sandbox: {
    name: 'Sandbox',
    goal: 'Energy and earth never run out. Pause for the garage, where all is free.',
    sides: 'own',
    scoreToWin: null,
    /** It holds only for a sandbox of bots alone. */
    timeLimitTicks: ticks(360),
    respawnTicks: ticks(2),
    defaultBots: 2,
    refits: 'any',
    hasCrates: false,
    hasSentries: true,
  },
} as const satisfies Record<string, Mode>;

const ON_THE_RANGE = {
  sides: 'own',
  scoreToWin: null,
  timeLimitTicks: ticks(360),
  respawnTicks: ticks(2.5),
  defaultBots: 1,
  refits: 'none',
  hasCrates: false,
  hasSentries: false,
} as const;

export const MODES = {
  ...LISTED_MODES,
  debut: { ...ON_THE_RANGE, name: 'First sortie', goal: 'A recruit holds the bunker beyond the gorge. Get it out.' },
  training: { ...ON_THE_RANGE, name: 'Training', goal: 'Drive, shoot, drill, bridge, and strike from below.' },
  range: { ...ON_THE_RANGE, name: 'Test range', goal: 'Try the tank on the targets. Nothing here costs or counts.' },
} as const satisfies Record<string, Mode>;

export type ModeId = keyof typeof MODES;
/** What menus, links and the command line offer. */
export const MODE_IDS = Object.keys(LISTED_MODES) as ModeId[];

export const SKILL_IDS = ['recruit', 'regular', 'veteran', 'ace'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const MAX_BOTS = 64;
export const MAX_PLAYERS = 4;

/** For this long after the start, an unhurt tank may still change its kit where it stands. */
export const REFIT_OPENING_TICKS = ticks(10);

/** A new tank takes no damage for this long, or until it fires. */
export const PROTECTION_TICKS = ticks(3);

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
  /** With a base to defend, each metre off this distance from it counts this many times. */
  fromBaseM: 35,
  fromBasePenalty: 9,
  retryTicks: ticks(0.5),
} as const;
