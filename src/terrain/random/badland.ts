import { type RandomStream, random, randomBetween } from '../../core/random.ts';
import { hollow, ridge } from '../earthwork.ts';
import { butte } from '../landform.ts';
import { BANKS, type Layout, type Place } from './layout.ts';

const FLOOR_M = 10.5;
const RIFT_BED_M = -3.6;

/** A high plain split by a flooded rift, among buttes, rock fins and either dunes or craters. */
export function badland(stream: RandomStream, place: Place): Layout {
  const between = (least: number, most: number): number => randomBetween(stream, least, most);
  const hasDunes = random(stream) < 0.45;
  const riftM = between(62, 78);
  const quarters = BANKS.flatMap((end) =>
    BANKS.map(
      (side) => (downM: number, asideM: number) =>
        place(end * (downM + between(-8, 8)), side * (asideM + between(-8, 8))),
    ),
  );
  const craters = quarters.map((near) =>
    hollow([[...near(100, 36), FLOOR_M - between(3, 4.5)]], between(2, 6), 0.35, 1.5),
  );
  return {
    landform: {
      plainM: hasDunes ? FLOOR_M - 2 : FLOOR_M,
      rollM: between(1, 2),
      dunesM: hasDunes ? between(4, 5) : undefined,
      hills: quarters.flatMap((near) => butte(near(70, 84), near(86, 90), between(3, 10), between(10, 20))),
      plateaus: [],
      rivers: [],
      fords: [],
      ridges: quarters.map((near) =>
        ridge(
          [
            [...near(50, 36), FLOOR_M + between(5, 9)],
            [...near(50, 54), FLOOR_M + between(5, 9)],
          ],
          2.5,
          2.6,
          1,
        ),
      ),
      works: [
        ...(hasDunes ? [] : craters),
        hollow(
          [-1, -0.5, 0, 0.5, 1].map((share) => [...place(share * riftM, between(-5, 5)), RIFT_BED_M]),
          7.5,
          5,
          1,
        ),
      ],
    },
    themes: hasDunes ? ['erg', 'erg', 'snow'] : ['desert', 'volcanic', 'autumn'],
    starts: [{ at: place(20, 44), facing: place(8, 0) }],
    goals: [place(0, -72), place(0, 72)],
    roads: [],
  };
}
