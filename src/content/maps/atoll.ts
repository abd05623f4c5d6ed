import { type MapDressing, NO_DRESSING, onBothSides, roadsOnBothSides } from './dressing.ts';

// biome-ignore format: a road reads best as a row of spots
export const ATOLL: MapDressing = {
  ...NO_DRESSING,
  theme: 'tropic',
  starts: [
    { at: [56, 153], facing: [128, 136] },
    { at: [200, 103], facing: [128, 120] },
    { at: [58, 68], facing: [100, 40] },
    { at: [198, 188], facing: [156, 216] },
  ],
  goals: [[50, 128], [206, 128]],
  roads: roadsOnBothSides([[[60, 196], [48, 164], [50, 128], [48, 98], [60, 66]], [[130, 40], [125, 80], [128, 116]]]),
  structures: [
    { kind: 'lighthouse', at: [138, 130], along: 'x' },
    { kind: 'shipwreck', at: [90, 186], along: 'x', levelM: -2.5 },
    { kind: 'shipwreck', at: [214, 44], along: '-z', levelM: -2 },
    ...onBothSides([
      { kind: 'stoneHead', at: [76, 119], along: '-x' },
      { kind: 'stoneHead', at: [76, 137], along: '-x' },
      { kind: 'stoneHead', at: [150, 26], along: 'z' },
      { kind: 'hut', at: [112, 28], along: 'x' },
      { kind: 'hut', at: [158, 48], along: 'z' },
      { kind: 'hut', at: [36, 182], along: 'x' },
    ]),
  ],
};
