import { type MapDressing, NO_DRESSING, type Spot } from './dressing.ts';

/** The places that lessons and the shop's trials name. All but `hillTop` are on level ground, at one height. */
export const RANGE_SPOTS = {
  player: [64, 102],
  /** The two sides of the gorge, straight ahead of the player. */
  nearRim: [64, 77],
  farRim: [64, 55],
  /** The second goal. */
  bunker: [64, 20],
  firingLine: [56, 110],
  targets: [
    [88, 90],
    [98, 104],
    [106, 118],
  ],
  /** A drill's way through the hill. */
  hillFoot: [46, 102],
  hillTop: [27, 102],
} as const satisfies Record<string, Spot | readonly Spot[]>;

const { player, nearRim, farRim, bunker, firingLine } = RANGE_SPOTS;

// biome-ignore format: a road reads best as a row of spots
export const RANGE: MapDressing = {
  ...NO_DRESSING,
  starts: [
    { at: player, facing: bunker },
    { at: [92, 36], facing: [92, 90] },
    { at: [92, 116], facing: firingLine },
    { at: [36, 38], facing: [36, 90] },
    { at: [46, 119], facing: nearRim },
    { at: [106, 44], facing: farRim },
    { at: [102, 88], facing: firingLine },
    { at: [18, 44], facing: farRim },
  ],
  keepsToItsStarts: true,
  goals: [[68, 104], bunker],
  roads: [[[64, 130], nearRim], [farRim, [64, 34]]],
  structures: [
    { kind: 'mill', at: [94, 14], along: 'x' },
    { kind: 'house', at: [34, 20], along: 'x' },
    { kind: 'haystacks', at: [84, 47], along: 'x' },
    { kind: 'waterTower', at: [44, 84], along: 'x' },
    { kind: 'tankTraps', at: [78, 124], along: 'x' },
  ],
  groves: [
    { at: [14, 24], species: 'pine', trees: 5 },
    { at: [114, 24], species: 'pine', trees: 5 },
    { at: [46, 6], species: 'cherry', trees: 3 },
    { at: [14, 84], species: 'birch', trees: 3 },
    { at: [14, 121], species: 'oak', trees: 2 },
  ],
  // Mown ground, on which nothing is planted.
  fields: [
    { from: [72, 80], to: [114, 122], rows: ['heath', 'heath'] },
    { from: [2, 96], to: [54, 108], rows: ['grass', 'grass'] },
  ],
};
