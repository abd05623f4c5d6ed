import { type MapDressing, NO_DRESSING } from './dressing.ts';

// biome-ignore format: a road reads best as a row of spots
export const MESAS: MapDressing = {
  ...NO_DRESSING,
  theme: 'desert',
  starts: [
    { at: [62, 178], facing: [82, 140] },
    { at: [70, 82], facing: [100, 90] },
  ],
  goals: [[166, 188], [150, 52]],
  roads: [
    [[10, 121], [14, 156], [46, 194], [96, 196], [140, 176], [186, 178], [232, 160], [248, 125]],
    [[10, 121], [24, 94], [76, 94], [118, 78], [166, 74], [228, 92], [248, 125]],
    [[140, 176], [146, 154], [146, 126]],
    [[146, 76], [146, 96]],
  ],
  structures: [
    { kind: 'chapel', at: [86, 108], along: 'x' },
    { kind: 'house', at: [56, 106], along: 'x' },
    { kind: 'house', at: [100, 208], along: 'x' },
    { kind: 'house', at: [226, 182], along: 'z' },
    { kind: 'tower', at: [160, 146], along: 'x' },
    { kind: 'tower', at: [130, 90], along: 'z' },
    { kind: 'rockArch', at: [112, 131], along: 'z', levelM: 5 },
    { kind: 'rockArch', at: [204, 172], along: 'z' },
    { kind: 'hoodoos', at: [38, 166], along: 'x' },
    { kind: 'hoodoos', at: [106, 62], along: 'z' },
    { kind: 'hoodoos', at: [192, 100], along: '-x' },
    { kind: 'hoodoos', at: [76, 234], along: '-z' },
    { kind: 'waterTower', at: [70, 106], along: 'x' },
    { kind: 'wall', at: [132, 150], along: 'z' },
    { kind: 'wall', at: [196, 72], along: 'x' },
  ],
  groves: [
    { at: [40, 146], species: 'acacia', trees: 3 },
    { at: [86, 172], species: 'cactus', trees: 4 },
    { at: [70, 116], species: 'acacia', trees: 3 },
  ],
};
