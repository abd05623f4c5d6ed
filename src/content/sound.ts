import type { Volumes } from './settings.ts';

export type BusId = Exclude<keyof Volumes, 'master'>;

/** Recipes hold nothing above 16 kHz, and take a third less memory than at 48 kHz. */
export const SYNTH_RATE_HZ = 32_000;

export const VOICES = {
  shots: 32,
  loops: 20,
  /** Only the most important of a frame's new sounds start. */
  startsAFrame: 6,
  /** Anything quieter than this (-50 dB) isn't played. */
  faintest: 0.003,
  /** What is meant for the player's own ears counts this many times its loudness. */
  ownImportance: 6,
  /** How often loops follow the view, and how smoothly. */
  followS: 0.06,
  /** Smaller changes of a loop aren't heard, and aren't sent to the audio thread. Shares, but for the pan. */
  leastChange: { gain: 0.08, cutoffHz: 0.15, pan: 0.06, echo: 0.3, rate: 0.012 },
  fadeS: 0.012,
  /** Two of a sound within this time are heard as one, unless its recipe says otherwise. */
  gapS: 0.04,
  /** From one playing to the next, as shares. */
  pitchSpread: 0.07,
  levelSpread: 0.15,
} as const;

export const HEARING = {
  /** Above a tank's tracks. */
  earHeightM: 1.5,
  soundSpeedMps: 343,
  /** Nearer than this nothing is delayed, and sounds move toward the middle. */
  nearM: 9,
  widestPan: 0.85,
  clearHz: 15_000,
  /** The air halves the cutoff at this distance, and goes on dulling. */
  dullingM: 32,
  behindFactor: 0.65,
  /** The share that is sent to the echo from close by, and from `echoM` on. */
  nearEcho: 0.16,
  farEcho: 0.9,
  echoM: 120,
  /** A sound on the ground is heard from this far above it, so that a crater's lip doesn't hide it. */
  liftM: 0.8,
  /** Ground this near a sound doesn't hide it either. */
  clearanceM: 1.5,
} as const;

export interface Muffle {
  readonly cutoffHz: number;
  readonly gain: number;
}

export const MUFFLES = {
  none: { cutoffHz: HEARING.clearHz, gain: 1 },
  tunnel: { cutoffHz: 3200, gain: 1 },
  behindGround: { cutoffHz: 1300, gain: 0.65 },
  throughEarth: { cutoffHz: 320, gain: 0.55 },
  water: { cutoffHz: 520, gain: 0.7 },
} as const satisfies Record<string, Muffle>;

/** Each tap feeds the next, round a ring. Hills answer late and dully; a tunnel at once. */
export const ECHOES = {
  open: { tapsS: [0.173, 0.289, 0.131, 0.397], feedback: 0.52, cutoffHz: 1300, gain: 0.36 },
  tunnel: { tapsS: [0.031, 0.047, 0.071, 0.059], feedback: 0.74, cutoffHz: 2000, gain: 0.6 },
} as const;

/** Loud moments press the rest of the mix down, which is much of what makes them seem loud. */
export const LIMITER = { threshold: -10, knee: 6, ratio: 16, attack: 0.001, release: 0.22 } as const;
export const OUTPUT_GAIN = 0.96;
/** Whatever slips past the limiter is rounded off from here up. */
export const CEILING_KNEE = 0.92;

export const ENGINE = {
  /** How much faster it runs at road speed, and at full load. */
  speedRise: 0.55,
  loadRise: 0.4,
  idleGain: 0.45,
  detuning: 0.022,
  /** The speed of a loop of moving parts that barely move, and of a drill that cuts nothing. */
  crawlRate: 0.6,
  freeDrillRate: 1.3,
  /** What counts as full load: this acceleration, rate of climb or rate of turn. */
  fullAccelerationMps2: 6,
  fullClimbMps: 3,
  fullTurnRate: 2.5,
  diggingLoad: 0.8,
  /** How long the engine takes to answer. */
  lagS: 0.25,
  fullTraverseRate: 3,
  /** A drill is taken to be cutting for this long after it last removed ground. */
  cuttingS: 0.45,
  /** A fall that ends at this speed is heard, and at the second it is loudest. */
  landingMps: [3.5, 11],
} as const;

export const ALERTS = { lowHealth: 30, shortestReloadTicks: 40, countdownS: 5 } as const;

export const NATURE = {
  /** Water is looked for at these distances, in eight directions. */
  shoreRingsM: [4, 12, 26],
  surveyS: 0.5,
  /** The mean time between birds' calls. */
  callEveryS: 2.6,
  /** They come from this far above the horizon. */
  callPitch: 0.4,
  bedSides: [
    { pan: -0.75, rate: 0.95 },
    { pan: 0.75, rate: 1.04 },
  ],
  /** Nature falls silent at a blast this near, and takes this long to come back. */
  scareM: 60,
  scaredS: 7,
} as const;

/** How the size of a blow or a fall is heard. */
export const EVENT_SIZES = {
  leastGain: 0.2,
  /** From the smallest to the biggest. */
  rates: [1.3, 0.92],
  fullDamage: 30,
  /** In voxels. */
  fullBulk: 600,
  fullFallMps: 9,
  /** From a blast until what it threw up comes down. */
  falloutS: 0.4,
  /** Against a weapon's flames. */
  wreckFire: 0.5,
} as const;

export const FLIGHT = {
  /** The rise in pitch for each m/s toward the ear. */
  dopplerPerMps: 0.0022,
  /** A falling shell's whistle drops by this share for each m/s of descent. */
  dropPerMps: 0.006,
  /** It swells from nothing at the top of its arc to full at this descent. */
  fullDescentMps: 25,
  /** The speed of a beam's loop before it has ramped up. */
  coldBeamRate: 0.65,
  /** The share of a zone's life from which it dies away. */
  zoneFadesFrom: 0.75,
} as const;
