import { type MapDressing, NO_DRESSING, onBothSides, opposite, type Spot } from './dressing.ts';

// biome-ignore format: groves read best as a row of spots
const PALM_GROVES: readonly Spot[] = [[32, 170], [48, 152], [76, 146], [100, 134], [60, 198], [92, 182], [120, 160]];

// biome-ignore format: a road reads best as a row of spots
export const DUNES: MapDressing = {
  ...NO_DRESSING,
  theme: 'erg',
  starts: [
    { at: [140, 168], facing: [124, 60] },
    { at: [44, 222], facing: [100, 214] },
  ],
  goals: [[66, 76], [190, 180]],
  roads: [[[84, 50], [110, 42], [154, 42], [180, 46]], [[62, 220], [98, 214]], [[186, 220], [150, 214]]],
  structures: [
    { kind: 'pyramid', at: [132, 42], along: 'x', levelM: 7 },
    { kind: 'temple', at: [124, 214], along: 'x', levelM: 4 },
    ...onBothSides([
      { kind: 'obelisk', at: [168, 32], along: 'x' },
      { kind: 'obelisk', at: [168, 52], along: 'x' },
      { kind: 'colonnade', at: [136, 80], along: 'x' },
      { kind: 'colonnade', at: [84, 116], along: 'z' },
      { kind: 'stoneHead', at: [98, 30], along: 'z' },
      { kind: 'adobe', at: [20, 190], along: 'z' },
      { kind: 'adobe', at: [62, 138], along: 'x' },
    ]),
  ],
  groves: PALM_GROVES.flatMap((at) => [at, opposite(at)]).map((at) => ({ at, species: 'palm', trees: 5 })),
};
