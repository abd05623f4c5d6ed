// Engines disagree on the last bits of Math.sin and its kin. These use only + - * / and sqrt, which are exact.

export const TURN = 2 * Math.PI;
export const DEGREE = Math.PI / 180;
const QUARTER_TURN = Math.PI / 2;

/** The same direction, within ±π. */
export function wrapAngle(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > QUARTER_TURN) x = Math.PI - x;
  else if (x < -QUARTER_TURN) x = -Math.PI - x;
  // Taylor series to x¹⁵, nested from its last term.
  let sum = 1;
  for (let n = 14; n >= 2; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return sum * x;
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

/** For |slope| ≤ 1. Halving the angle twice makes the series converge in seven terms. */
function atanOfGentleSlope(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 13; n >= 1; n -= 2) sum = 1 / n - sum * quarter * quarter;
  return 4 * sum * quarter;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * QUARTER_TURN - atanOfGentleSlope(x / y);
  if (x === 0) return 0;
  const angle = atanOfGentleSlope(y / x);
  if (x > 0) return angle;
  return y >= 0 ? angle + Math.PI : angle - Math.PI;
}
