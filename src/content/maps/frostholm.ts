import { type MapDressing, NO_DRESSING } from './dressing.ts';

// biome-ignore format: a road reads best as a row of spots
export const FROSTHOLM: MapDressing = {
  ...NO_DRESSING,
  theme: 'snow',
  starts: [
    { at: [122, 212], facing: [138, 170] },
    { at: [36, 182], facing: [70, 200] },
    { at: [112, 104], facing: [140, 110] },
    { at: [214, 160], facing: [214, 190] },
  ],
  goals: [[62, 174], [210, 104]],
  roads: [
    [[20, 80], [18, 120], [44, 160], [80, 200], [130, 230], [190, 246], [224, 229], [232, 190], [222, 140], [214, 90], [196, 36]],
    [[196, 36], [157, 18], [116, 30], [96, 46], [44, 50], [20, 80]],
    [[96, 46], [112, 80], [124, 108]],
    [[44, 160], [66, 158], [82, 146]],
    [[214, 90], [200, 94], [186, 96]],
  ],
  structures: [
    { kind: 'chapel', at: [138, 119], along: 'x' },
    { kind: 'tower', at: [114, 130], along: 'x' },
    { kind: 'tower', at: [152, 104], along: 'z' },
    { kind: 'rampart', at: [138, 98], along: '-x' },
    { kind: 'rampart', at: [102, 116], along: '-z' },
    { kind: 'rampart', at: [127, 136], along: 'x' },
    { kind: 'rampart', at: [155, 118], along: 'z' },
    { kind: 'clockTower', at: [144, 136], along: 'x' },
    { kind: 'stoneCircle', at: [62, 68], along: 'x' },
    { kind: 'house', at: [92, 220], along: 'x' },
    { kind: 'house', at: [202, 176], along: 'z' },
    { kind: 'house', at: [84, 62], along: 'x' },
    { kind: 'house', at: [150, 226], along: 'x' },
    { kind: 'mill', at: [198, 132], along: 'x' },
  ],
  groves: [
    { at: [106, 180], species: 'pine', trees: 5 },
    { at: [146, 208], species: 'birch', trees: 3 },
    { at: [190, 150], species: 'pine', trees: 6 },
  ],
};
