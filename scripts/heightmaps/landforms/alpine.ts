import { opposite } from '../../../src/content/maps/dressing.ts';
import { hollow, ridge, way } from '../../../src/terrain/earthwork.ts';
import { type Landform, rise } from '../../../src/terrain/landform.ts';
import { risesOnBothSides, worksOnBothSides } from '../symmetry.ts';

// biome-ignore format: a river reads best as a row of points
const TARN = [[74, 186, 12], [56, 186, 7], [36, 190, 5.5], [10, 196, 6], [-16, 196, 6]] as const;

// biome-ignore format: a crest reads best as a row of points
export const ALPINE: Landform = {
  seed: 47,
  plainM: 10.5,
  rollM: 1.2,
  hills: risesOnBothSides([rise([78, 72], [92, 86], 1, 16, 4.5), rise([4, 110], [0, 130], 0, 18, 5)]),
  plateaus: risesOnBothSides([rise([34, 150], [34, 226], 16, 30, 10.5), rise([56, 128], [110, 128], 18, 24, 10.5)]),
  rivers: [TARN, TARN.map(opposite)],
  fords: [],
  ridges: worksOnBothSides([
    // The ridge is thinnest in the middle, and has a buttressed horn on each side of that.
    ridge([[128, 128, 25], [128, 112, 27], [127, 94, 41], [129, 76, 28], [127, 62, 32], [128, 46, 22]], 0.5, 1.5, 2),
    ridge([[127, 94, 36], [116, 86, 24], [108, 84, 14]], 0.5, 1.8, 1),
    ridge([[127, 92, 36], [139, 98, 23], [146, 96, 14]], 0.5, 1.8, 1),
    ridge([[128, -2, 28], [134, -12, 40]], 1, 1.3, 2.5),
    ridge([[-2, 34, 28], [2, 2, 43], [40, -4, 28]], 1, 1.2, 2.5),
    ridge([[-4, 258, 32]], 1, 1.2, 2.5),
  ]),
  works: worksOnBothSides([
    ridge([[108, 26, 12], [128, 25, 13.5], [152, 25, 11]], 6, 0.3, 0),
    hollow([[108, 26, 12.5], [128, 25, 13.5], [152, 25, 11.5]], 6, 1.4),
    hollow([[96, 128, 10.5], [110, 128, 10.5]], 6.5, 4),
    way([[34, 164, 10.5], [34, 170, 10.5]], 5, 0.6),
    way([[34, 210, 10.5], [34, 216, 10.5]], 5, 0.6),
  ]),
};
