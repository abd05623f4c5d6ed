import type { MapDressing, Spot } from '../../content/maps/dressing.ts';
import type { ThemeId } from '../../content/mapThemes.ts';
import { cos, sin, TURN } from '../../core/angle.ts';
import { type RandomStream, random, randomBetween } from '../../core/random.ts';
import type { Landform } from '../landform.ts';

/** A place by how far it is down a winding line through the map's middle, and how far to one side of that. */
export type Place = (downM: number, asideM: number) => Spot;

/** One kind of random land. Its divide, a river, ridge or sound, follows the winding line, with a goal on each side. */
export interface Layout extends Pick<MapDressing, 'starts' | 'goals' | 'roads'> {
  readonly landform: Omit<Landform, 'seed'>;
  /** Those that suit it. */
  readonly themes: readonly ThemeId[];
}

export const BANKS = [-1, 1] as const;

export function windingLine(stream: RandomStream, middle: Spot): Place {
  const bearing = random(stream) * TURN;
  const swingM = randomBetween(stream, 9, 17);
  const bendLengthM = randomBetween(stream, 150, 220);
  const phase = random(stream) * TURN;
  return (downM, asideM) => {
    const acrossM = asideM + swingM * sin(phase + (downM * TURN) / bendLengthM);
    return [
      middle[0] + downM * sin(bearing) + acrossM * cos(bearing),
      middle[1] + downM * cos(bearing) - acrossM * sin(bearing),
    ];
  };
}
