import { pick, type RandomStream, randomBetween } from '../../core/random.ts';
import type { Rise } from '../landRow.ts';
import { BANKS, type Layout, type Place } from './layout.ts';

const RIVER_STEP_M = 25;
const FORD_DOWN_M = 104;
/** Half of it: from one ford to the other along one bank, as distances down the valley and aside. */
const RING_ROAD = [
  [-FORD_DOWN_M, 0],
  [-101, 24],
  [-80, 44],
  [-48, 52],
  [-20, 52],
  [15, 44],
  [50, 29],
  [80, 28],
  [100, 18],
  [FORD_DOWN_M, 0],
];

/** A river across the map: a ford, a gorge, an open reach with the first start, and a second ford. */
export function riverland(stream: RandomStream, place: Place): Layout {
  const gorgeM = randomBetween(stream, -40, -28);
  const side = pick(stream, BANKS);
  const landform: Layout['landform'] = {
    plainM: randomBetween(stream, 5.5, 7),
    rollM: randomBetween(stream, 2, 3.2),
    hills: [...raiseHills(stream, place, -1), ...raiseHills(stream, place, 1)],
    plateaus: [
      {
        from: place(gorgeM, -randomBetween(stream, 25, 50)),
        to: place(gorgeM, randomBetween(stream, 25, 50)),
        topM: randomBetween(stream, 14, 18),
        skirtM: 40,
        heightM: randomBetween(stream, 11.5, 12.5),
      },
    ],
    rivers: [
      Array.from({ length: 17 }, (_, step) => {
        const downM = (step - 8) * RIVER_STEP_M;
        return [...place(downM, 0), Math.abs(downM - gorgeM) < 40 ? 7.2 : randomBetween(stream, 8, 10)] as const;
      }),
    ],
    fords: [place(-FORD_DOWN_M, 0), place(FORD_DOWN_M, 0)],
  };
  return {
    landform,
    themes: ['meadow', 'meadow', 'desert', 'snow', 'autumn', 'tropic'],
    goals: [place(gorgeM, -72), place(gorgeM, 72)],
    starts: [{ at: place(52, side * 40), facing: place(44, 0) }],
    roads: BANKS.flatMap((bank) => [
      RING_ROAD.map(([downM, asideM]) => place(downM, bank * asideM)),
      [place(gorgeM, bank * 51), place(gorgeM, bank * 14)],
    ]),
  };
}

/** One bank's high ground, kept back from the river and the first start. */
function raiseHills(stream: RandomStream, place: Place, side: number): Rise[] {
  const between = (least: number, most: number): number => randomBetween(stream, least, most);
  const rise = (downM: number, asideM: number, topM: number, skirtM: number, heightM: number): Rise => ({
    from: place(downM + between(-12, 12), side * (asideM + between(-8, 8))),
    to: place(downM + between(-12, 12), side * (asideM + between(-8, 8))),
    topM,
    skirtM,
    heightM,
  });
  return [
    rise(between(-120, -90), between(80, 110), 0, between(40, 50), between(11, 17)),
    rise(between(70, 110), between(100, 120), 0, between(40, 50), between(12, 19)),
    rise(between(25, 55), between(76, 86), between(4, 7), between(7, 10), between(8, 11)),
    rise(between(-20, 20), between(115, 130), 0, between(25, 35), between(6, 12)),
    rise(between(85, 100), between(42, 52), 1, 12, between(2, 2.8)),
  ];
}
