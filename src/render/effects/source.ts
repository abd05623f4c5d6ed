import { expectFractions } from '../../core/expectFractions.ts';
import { UP, type Vec3, ZERO } from '../../core/vec3.ts';

/** Where an effect happens, and what it takes from its cause. */
export interface Source {
  readonly position: Vec3;
  /** The far end of a source that is a line. */
  readonly to?: Vec3;
  /** Of length 1. Upward, unless it is given. */
  readonly direction?: Vec3;
  /** Added to each particle's own. */
  readonly velocity?: Vec3;
  /** Added to those of steady particles alone: a shell has it, and its trail stays behind. */
  readonly carriedAt?: Vec3;
  /** sRGB colours for emitters of 'struck' and 'dust' colour to choose from. */
  readonly colours?: readonly number[];
  /** A factor on sizes; counts and speeds grow more slowly with it. */
  readonly scale?: number;
  /** A factor on counts: the seconds or metres of a stream. */
  readonly amount?: number;
  /** From 0 to 1: a factor on counts, and on the brightness of what is steady. */
  readonly strength?: number;
  /** How long a stream has run, for its pulses and tails. */
  readonly ageS?: number;
  /** It lights nothing. */
  readonly isDark?: boolean;
}

/** A source with nothing left out, and so of one hidden class. */
export type FullSource = ReturnType<typeof fillInSource>;

export function fillInSource(source: Source) {
  const { position, to = position, direction = UP, velocity = ZERO, carriedAt = ZERO, colours } = source;
  const { scale = 1, amount = 1, strength = 1, ageS = 0, isDark = false } = source;
  return { position, to, direction, velocity, carriedAt, colours, scale, amount, strength, ageS, isDark };
}

expectFractions(fillInSource({ position: ZERO }));
