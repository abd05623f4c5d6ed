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
  const s = x * x;
  const tail = 1 / 362_880 - s * (1 / 39_916_800 - s * (1 / 6_227_020_800 - s * (1 / 1_307_674_368_000)));
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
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
  const s = quarter * quarter;
  return 4 * quarter * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * (1 / 13)))))));
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * QUARTER_TURN - atanOfGentleSlope(x / y);
  if (x === 0) return 0;
  const angle = atanOfGentleSlope(y / x);
  if (x > 0) return angle;
  return y >= 0 ? angle + Math.PI : angle - Math.PI;
}
