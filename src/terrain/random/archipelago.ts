import { type RandomStream, randomBetween } from '../../core/random.ts';
import { type Earthwork, hollow, ridge } from '../earthwork.ts';
import { BANKS, type Layout, type Place } from './layout.ts';

const SEA_BED_M = -3.8;
const GOAL_ASIDE_M = 66;

/** Two large islands whose headlands almost meet, and a way round by shallows and an islet at each end. */
export function archipelago(stream: RandomStream, place: Place): Layout {
  const between = (least: number, most: number): number => randomBetween(stream, least, most);
  const island = (side: number): Earthwork[] => {
    const at = (downM: number, asideM: number, heightM: number) => [...place(downM, side * asideM), heightM] as const;
    const endM = between(84, 92);
    return [
      ridge([at(side * 56, 58, -0.5), at(side * endM, 0, -0.5), at(side * 56, -58, -0.5)], between(14, 19), 0.4, 3),
      ridge(
        [at(side * endM, between(-24, -8), 3), at(side * endM, between(8, 24), between(3, 5))],
        between(8, 11),
        0.28,
      ),
      ridge(
        [at(-54, between(50, 64), between(3, 5)), at(0, GOAL_ASIDE_M, 10.5), at(54, between(50, 64), between(3, 5))],
        between(13, 17),
        0.28,
        3,
      ),
      ridge([at(0, GOAL_ASIDE_M, 10.5), at(0, 0, 10.5)], between(11, 15), 2.2, 1.6),
      ridge([at(side * between(30, 44), between(72, 84), between(13, 18))], between(2, 5), 2.4, 1.5),
      ridge([at(side * between(90, 110), between(90, 110), between(6, 13))], between(2, 5), 3, 1.5),
    ];
  };
  return {
    landform: {
      plainM: SEA_BED_M,
      rollM: 0.3,
      hills: [],
      plateaus: [],
      rivers: [],
      fords: [],
      ridges: BANKS.flatMap(island),
      works: [
        hollow(
          BANKS.map((end) => [...place(end * 26, 0), SEA_BED_M]),
          8,
          5,
          0.6,
        ),
      ],
    },
    themes: ['tropic', 'tropic', 'meadow', 'snow', 'volcanic'],
    starts: [{ at: place(-28, 58), facing: place(-8, 0) }],
    goals: [place(0, -GOAL_ASIDE_M), place(0, GOAL_ASIDE_M)],
    roads: [],
  };
}
