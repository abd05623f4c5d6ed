import { hollow, ridge, way } from '../../../src/terrain/earthwork.ts';
import { butte, type Landform, rise } from '../../../src/terrain/landform.ts';
import { risesOnBothSides, worksOnBothSides } from '../symmetry.ts';

// biome-ignore format: a crest reads best as a row of points
export const DUNES: Landform = {
  seed: 59,
  plainM: 6.5,
  rollM: 1.2,
  dunesM: 5.5,
  hills: risesOnBothSides([...butte([10, 14], [30, 6], 6, 14)]),
  plateaus: [rise([132, 42], [132, 42], 26, 18, 7)],
  rivers: [[[54, 176, 15], [78, 168, 12], [104, 152, 8], [128, 128, 8], [152, 104, 8], [178, 88, 12], [202, 80, 15]]],
  fords: [],
  // Rock fins that the wind has left standing.
  ridges: worksOnBothSides([ridge([[20, 112, 17], [44, 122, 19]], 2.5, 2.6, 1.2)]),
  works: [
    // The mound over the temple, and the sunken ways to its gates.
    ridge([[114, 214, 13.5], [134, 214, 13.5]], 9, 0.4, 1),
    way([[70, 218, 8], [96, 214, 4]], 5.5, 0.5),
    way([[178, 218, 8], [152, 214, 4]], 5.5, 0.5),
    ridge([[111, 214, 13.5], [137, 214, 13.5]], 9, 2.5, 0),
    hollow([[92, 214, 4.6], [98, 214, 4]], 5, 3),
    hollow([[156, 214, 4.6], [150, 214, 4]], 5, 3),
  ],
};
