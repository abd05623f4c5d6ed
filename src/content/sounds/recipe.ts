/** What any layer of a sound can have. Times are in seconds. */
interface Shape {
  /** Its peak, against the other layers'. */
  readonly gain: number;
  /** A tone's pitch, a noise's filter, or the middle of the grains' pitches. */
  readonly hz: number;
  /** It glides here, about two thirds of the way in `glideS`. */
  readonly toHz?: number;
  readonly glideS?: number;
  readonly atS?: number;
  readonly attackS?: number;
  readonly holdS?: number;
  /** Until it has died away. Without this it lasts for the whole of a loop. */
  readonly decayS?: number;
  /** Saturation. It gives a low note the overtones by which a small speaker suggests it. */
  readonly drive?: number;
  /** A regular swing of pitch and of level, each a share. */
  readonly wobble?: { readonly hz: number; readonly pitch?: number; readonly level?: number };
  /** A random swing of level, such as thunder has. */
  readonly roughHz?: number;
  /** Each time it is `fade` times as loud and `step` times as high, and early or late by `jitter` of the gap. */
  readonly repeat?: {
    readonly count: number;
    readonly everyS: number;
    readonly fade?: number;
    readonly step?: number;
    readonly jitter?: number;
  };
}

type Source =
  | { readonly kind: 'noise'; readonly pass: 'low' | 'band' | 'high'; readonly q: number }
  /** `overtones` 1 is a sine, and more is a saw of that many harmonics. */
  | { readonly kind: 'tone'; readonly overtones: number }
  /** Struck metal or wood: partials at these ratios, the higher ones dying sooner. */
  | { readonly kind: 'ring'; readonly partials: readonly number[] }
  /** A shower of tiny knocks, each of `cycles` cycles. With `rise` they bend upward, as bubbles do. */
  | { readonly kind: 'grains'; readonly perS: number; readonly cycles: number; readonly rise: number };

export type Layer = Shape & Source;

export interface Recipe {
  readonly layers: readonly Layer[];
  /** Its peak from close by; 1 is full scale. */
  readonly level: number;
  /** It is half as loud at this distance. */
  readonly reachM: number;
  /** Saturation of the whole, which welds the layers into one blow. */
  readonly drive?: number;
  /** How many renderings of it are played by turns, each with other noise. */
  readonly takes?: number;
  /** If set it is a seamless loop. Steady tones and wobbles should fit it a whole number of times. */
  readonly loopS?: number;
  /** It means something by its pitch, which is then never varied. */
  readonly isTuned?: boolean;
  /** It doesn't start again within this time, unless much louder. */
  readonly gapS?: number;
}

type More = Partial<Shape>;

function noise(pass: 'low' | 'band' | 'high', q: number) {
  return (gain: number, hz: number, decayS?: number, more?: More): Layer => ({
    kind: 'noise',
    pass,
    q,
    gain,
    hz,
    decayS,
    ...more,
  });
}

function pitched(overtones: number) {
  return (gain: number, hz: number, decayS?: number, more?: More): Layer => ({
    kind: 'tone',
    overtones,
    gain,
    hz,
    decayS,
    ...more,
  });
}

function struck(partials: readonly number[]) {
  return (gain: number, hz: number, decayS: number, more?: More): Layer => ({
    kind: 'ring',
    partials,
    gain,
    hz,
    decayS,
    ...more,
  });
}

function shower(cycles: number, rise: number) {
  return (gain: number, hz: number, perS: number, decayS?: number, more?: More): Layer => ({
    kind: 'grains',
    cycles,
    rise,
    perS,
    gain,
    hz,
    decayS,
    ...more,
  });
}

export const rumble = noise('low', 0.8);
export const rush = noise('band', 1);
export const howl = noise('band', 9);
export const hiss = noise('high', 0.7);
export const sine = pitched(1);
export const horn = pitched(5);
export const buzz = pitched(24);
export const clang = struck([1, 1.47, 2.09, 2.56, 3.39, 4.61, 5.83, 7.1]);
export const knock = struck([1, 1.83, 2.71, 4.2]);
export const bell = struck([1, 2, 3.01, 4.16]);
export const grit = shower(2.5, 0);
export const tinkle = shower(40, 0);
export const bubbles = shower(14, 0.9);

/** The first few milliseconds of a bang. */
export function crack(gain: number, hz: number, more?: More): Layer {
  return hiss(gain, hz, 0.07, { drive: 3, ...more });
}

/** The blast itself: noise that darkens as it dies. */
export function body(gain: number, hz: number, decayS: number, more?: More): Layer {
  return rumble(gain, hz, decayS, { toHz: hz / 7, glideS: decayS / 5, holdS: decayS / 25, drive: 2.5, ...more });
}

/** The blow to the chest: a note that drops to `hz`. */
export function thump(gain: number, hz: number, decayS: number, more?: More): Layer {
  return sine(gain, hz * 3.4, decayS, { toHz: hz, glideS: 0.028, holdS: 0.015, drive: 2.6, ...more });
}

/** Thunder rolling away. */
export function tail(gain: number, hz: number, decayS: number, more?: More): Layer {
  return rumble(gain, hz, decayS, {
    toHz: hz / 3,
    glideS: decayS / 2,
    attackS: 0.09,
    holdS: decayS / 14,
    roughHz: 11,
    drive: 1.4,
    ...more,
  });
}

/** What was thrown up, coming down. */
export function debris(gain: number, hz: number, decayS: number, more?: More): Layer {
  return grit(gain, hz, 130, decayS, { atS: 0.2, attackS: 0.2, drive: 1.8, ...more });
}

export function glide(toHz: number, glideS: number, more?: More): More {
  return { toHz, glideS, ...more };
}

export function times(count: number, everyS: number, fade = 1, step = 1, jitter = 0): More {
  return { repeat: { count, everyS, fade, step, jitter } };
}

export function sound(level: number, reachM: number, layers: Layer[], more?: Partial<Recipe>): Recipe {
  return { level, reachM, layers, ...more };
}

/** A shot or a blast. */
export function bang(level: number, reachM: number, layers: Layer[], more?: Partial<Recipe>): Recipe {
  return sound(level, reachM, layers, { drive: 1.7, ...more });
}

export function loop(level: number, reachM: number, layers: Layer[], loopS = 2): Recipe {
  return sound(level, reachM, layers, { loopS });
}

/** For the player's ears alone. */
export function signal(level: number, layers: Layer[], more?: Partial<Recipe>): Recipe {
  return sound(level, 20, layers, { isTuned: true, gapS: 0.05, ...more });
}
