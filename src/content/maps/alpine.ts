import { type MapDressing, NO_DRESSING, onBothSides, roadsOnBothSides } from './dressing.ts';

// biome-ignore format: a road reads best as a row of spots
export const ALPINE: MapDressing = {
  ...NO_DRESSING,
  theme: 'alpine',
  starts: [
    { at: [50, 156], facing: [128, 132] },
    { at: [206, 100], facing: [128, 124] },
    { at: [92, 54], facing: [112, 26] },
    { at: [164, 202], facing: [144, 230] },
  ],
  goals: [[58, 126], [198, 130]],
  roads: roadsOnBothSides([
    [[34, 172], [38, 140], [50, 96], [64, 58], [92, 34], [128, 25], [164, 27], [200, 30], [218, 38], [222, 48]],
    [[72, 127], [114, 128]],
  ]),
  structures: [
    { kind: 'clockTower', at: [40, 84], along: 'x' },
    { kind: 'chapel', at: [218, 174], along: 'z' },
    ...onBothSides([
      { kind: 'adit', at: [116, 128], along: 'x', levelM: 10.5 },
      { kind: 'stoneBridge', at: [34, 190], along: 'z', levelM: 10.5 },
      { kind: 'chalet', at: [70, 94], along: 'x' },
      { kind: 'chalet', at: [28, 104], along: 'z' },
      { kind: 'chalet', at: [48, 62], along: 'x' },
      { kind: 'chalet', at: [96, 112], along: 'z' },
      { kind: 'chalet', at: [62, 236], along: 'x' },
      { kind: 'haystacks', at: [18, 140], along: 'z' },
    ]),
  ],
};
