import type { MapDressing } from './dressing.ts';

// biome-ignore format: a road reads best as a row of spots
export const VALLEY: MapDressing = {
  theme: 'meadow',
  starts: [
    { at: [119, 193], facing: [143, 159] },
    { at: [42, 150], facing: [66, 180] },
    { at: [208, 138], facing: [186, 150] },
    { at: [148, 73], facing: [166, 110] },
  ],
  goals: [[42, 124], [190, 66]],
  roads: [
    [[-4, 214], [40, 204], [84, 214], [130, 222], [170, 220], [196, 234], [216, 242], [232, 230], [242, 212], [230, 192]],
    [[230, 192], [206, 170], [186, 142], [166, 112], [146, 96], [122, 94]],
    [[94, 94], [66, 92], [46, 74], [39, 46], [52, 24], [70, 11], [108, 12], [150, 20], [172, 52], [170, 84], [166, 112]],
    [[66, 92], [58, 124], [64, 164], [84, 214]],
  ],
  structures: [
    { kind: 'chapel', at: [188, 118], along: 'x' },
    { kind: 'mill', at: [134, 108], along: 'x' },
    { kind: 'tower', at: [82, 108], along: 'z' },
    { kind: 'house', at: [164, 137], along: 'x' },
    { kind: 'wall', at: [196, 174], along: 'x' },
    { kind: 'house', at: [76, 154], along: 'z' },
    { kind: 'house', at: [124, 236], along: 'x' },
    { kind: 'house', at: [30, 76], along: 'z' },
    { kind: 'wall', at: [60, 196], along: 'x' },
    { kind: 'wall', at: [160, 212], along: 'x' },
    { kind: 'stoneCircle', at: [142, 46], along: 'x' },
    { kind: 'haystacks', at: [70, 228], along: 'x' },
    { kind: 'haystacks', at: [226, 152], along: 'x' },
    { kind: 'wall', at: [76, 78], along: 'x' },
    { kind: 'house', at: [179, 158], along: 'z' },
  ],
  groves: [
    { at: [152, 196], species: 'cherry', trees: 3 },
    { at: [94, 156], species: 'birch', trees: 3 },
    { at: [208, 156], species: 'maple', trees: 3 },
    { at: [202, 186], species: 'poplar', trees: 4 },
    { at: [93, 185], species: 'pine', trees: 3 },
    { at: [86, 126], species: 'pine', trees: 5 },
    { at: [192, 98], species: 'oak', trees: 4 },
    { at: [114, 34], species: 'maple', trees: 4 },
  ],
  fields: [
    { from: [140, 118], to: [164, 131], rows: ['wheat', 'stubble'] },
    { from: [84, 224], to: [114, 242], rows: ['wheat', 'stubble'] },
    { from: [124, 24], to: [152, 35], rows: ['lavender', 'grass'] },
    { from: [8, 160], to: [25, 192], rows: ['wheat', 'stubble'] },
    { from: [220, 160], to: [246, 177], rows: ['lavender', 'grass'] },
  ],
};
