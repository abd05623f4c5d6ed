/** Standard errors either side of an estimate that hold the truth 19 times in 20. */
const Z_95 = 1.96;

/** Such as "62% (55–69)", with Wilson's 95% interval. */
export function shareText(wins: number, games: number): string {
  const share = wins / games;
  const pull = (Z_95 * Z_95) / games;
  const middle = (share + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / games)) / (1 + pull);
  const percent = (value: number): number => Math.round(100 * value);
  return `${percent(share)}% (${percent(middle - half)}–${percent(middle + half)})`;
}

export interface Estimate {
  readonly value: number;
  /** Half its 98% interval. */
  readonly doubt: number;
}

const Z_98 = 2.326;

/** The mean of at least six samples, with Student's interval by the first terms of Cornish and Fisher's series. */
export function estimateOf(samples: readonly number[]): Estimate {
  const value = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const freedom = samples.length - 1;
  const variance = samples.reduce((sum, sample) => sum + (sample - value) ** 2, 0) / freedom;
  const z = Z_98;
  const t = z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  return { value, doubt: t * Math.sqrt(variance / samples.length) };
}
