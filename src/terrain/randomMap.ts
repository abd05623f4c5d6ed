import { NO_DRESSING, type Spot } from '../content/maps/dressing.ts';
import { MAP_SIDE, WATER_LEVEL_M } from '../content/maps.ts';
import { VOXEL_M } from '../content/units.ts';
import { cos, sin, TURN } from '../core/angle.ts';
import { pick, type RandomStream, random, randomBetween, randomStream } from '../core/random.ts';
import { type Landform, type Rise, shapeGround } from './landform.ts';
import type { MapRecipe } from './mapPlan.ts';

const MIDDLE_M = (MAP_SIDE * VOXEL_M) / 2;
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

/** A place by how far it is down the valley from the map's middle, and how far to one side of the river. */
type ValleyPlace = (downM: number, asideM: number) => Spot;

/** A river across the map at any bearing: a ford, a gorge, an open reach with the first start, and a second ford. */
export function randomRecipe(seed: number): MapRecipe {
  const stream = randomStream(seed, 'random map');
  const place = windingValley(stream);
  const gorgeM = randomBetween(stream, -40, -28);
  const side = pick(stream, [-1, 1]);
  const landform: Landform = {
    seed,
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
    name: `Random ${seed}`,
    ground: shapeGround(landform),
    waterLevelM: WATER_LEVEL_M,
    dressing: {
      ...NO_DRESSING,
      theme: pick(stream, ['meadow', 'meadow', 'desert', 'snow'] as const),
      starts: [{ at: place(52, side * 40), facing: place(44, 0) }],
      roads: [-1, 1].flatMap((bank) => [
        RING_ROAD.map(([downM, asideM]) => place(downM, bank * asideM)),
        [place(gorgeM, bank * 51), place(gorgeM, bank * 14)],
      ]),
    },
    seed,
  };
}

function windingValley(stream: RandomStream): ValleyPlace {
  const bearing = random(stream) * TURN;
  const swingM = randomBetween(stream, 9, 17);
  const bendLengthM = randomBetween(stream, 150, 220);
  const phase = random(stream) * TURN;
  return (downM, asideM) => {
    const acrossM = asideM + swingM * sin(phase + (downM * TURN) / bendLengthM);
    return [
      MIDDLE_M + downM * sin(bearing) + acrossM * cos(bearing),
      MIDDLE_M + downM * cos(bearing) - acrossM * sin(bearing),
    ];
  };
}

/** One bank's high ground, kept back from the river and the first start. */
function raiseHills(stream: RandomStream, place: ValleyPlace, side: number): Rise[] {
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
