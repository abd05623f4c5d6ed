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

export interface Observation {
  readonly inputs: readonly number[];
  readonly outcome: number;
}

interface Estimate {
  readonly value: number;
  /** Half its 95% interval. */
  readonly doubt: number;
}

/** By Gauss and Jordan. The matrix is positive definite, so it needs no pivoting. */
function inverse(matrix: readonly (readonly number[])[]): number[][] {
  const size = matrix.length;
  const rows = matrix.map((row, index) => [...row, ...row.map((_, column) => Number(column === index))]);
  for (let pivot = 0; pivot < size; pivot++) {
    const unit = rows[pivot].map((cell) => cell / rows[pivot][pivot]);
    rows.forEach((row, index) => {
      rows[index] = index === pivot ? unit : row.map((cell, column) => cell - row[pivot] * unit[column]);
    });
  }
  return rows.map((row) => row.slice(size));
}

/** Keeps an input that never varied from dividing by zero. */
const RIDGE = 0.01;

/** Least squares: what one unit of each input adds to the outcome. */
export function regress(observations: readonly Observation[]): Estimate[] {
  const keys = [...observations[0].inputs.keys()];
  const sum = (term: (observation: Observation) => number): number =>
    observations.reduce((total, observation) => total + term(observation), 0);
  const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((total, x, i) => total + x * b[i], 0);
  const spread = inverse(
    keys.map((i) => keys.map((j) => sum(({ inputs }) => inputs[i] * inputs[j]) + RIDGE * Number(i === j))),
  );
  const moments = keys.map((i) => sum(({ inputs, outcome }) => inputs[i] * outcome));
  const values = spread.map((row) => dot(row, moments));
  const squares = sum(({ inputs, outcome }) => (outcome - dot(inputs, values)) ** 2);
  const variance = squares / Math.max(1, observations.length - keys.length);
  return values.map((value, i) => ({ value, doubt: Z_95 * Math.sqrt(variance * spread[i][i]) }));
}
