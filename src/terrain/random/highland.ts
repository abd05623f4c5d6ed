import { type RandomStream, randomBetween } from '../../core/random.ts';
import { type Earthwork, hollow, ridge } from '../earthwork.ts';
import { rise } from '../landform.ts';
import { BANKS, type Layout, type Place } from './layout.ts';

const FLOOR_M = 10.5;

/** A thin ridge across the map, with a pass toward each end, and a lake and foothills on each side. */
export function highland(stream: RandomStream, place: Place): Layout {
  const between = (least: number, most: number): number => randomBetween(stream, least, most);
  const crest = (...downsM: number[]): Earthwork =>
    ridge(
      downsM.map((downM) => [...place(downM, 0), FLOOR_M + between(12, 24)]),
      1.5,
      between(1.5, 2.2),
      1.6,
    );
  const passM = between(76, 88);
  return {
    landform: {
      plainM: FLOOR_M,
      rollM: between(1.2, 2.2),
      hills: BANKS.flatMap((side) => [
        rise(
          place(side * between(50, 90), side * 100),
          place(side * 110, side * 80),
          0,
          between(30, 40),
          between(7, 13),
        ),
        rise(place(side * 42, side * 44), place(side * between(44, 60), side * between(50, 64)), 2, 6, between(6, 9)),
      ]),
      plateaus: [],
      rivers: BANKS.map((side) => [
        [...place(-side * between(62, 72), side * between(62, 72)), between(9, 15)],
        [...place(-side * between(62, 92), side * between(80, 90)), between(5, 10)],
        [...place(-side * between(80, 100), side * between(100, 116)), between(7, 14)],
      ]),
      fords: [],
      ridges: [crest(22 - passM, -25, 0, 25, passM - 22), ...BANKS.map((end) => crest(end * (passM + 26), end * 170))],
      works: BANKS.map((end) =>
        hollow(
          BANKS.map((side) => [...place(end * passM, side * 18), FLOOR_M + 1]),
          6,
          1.5,
        ),
      ),
    },
    themes: ['alpine', 'alpine', 'snow', 'desert', 'volcanic'],
    starts: [{ at: place(32, 36), facing: place(0, 20) }],
    goals: [place(0, -68), place(0, 68)],
    roads: BANKS.map((end) => [
      place(0, -54),
      place(end * 44, -28),
      place(end * passM, -18),
      place(end * passM, 18),
      place(end * 44, 28),
      place(0, 54),
    ]),
  };
}
