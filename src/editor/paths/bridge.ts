import { PATHS } from '../../content/editing.ts';
import { AIR, VOXEL } from '../../content/palette.ts';
import { VOXELS_PER_M } from '../../content/units.ts';
import { plantClearer } from '../land/clearing.ts';
import { Geology } from '../land/geology.ts';
import { drivable, evenGrade, type PathKind } from './route.ts';

const DECK = PATHS.deckM * VOXELS_PER_M;
const HEADROOM = PATHS.tunnelHeightM * VOXELS_PER_M;
const KERB_M = 0.5;
const PIER_HALF_M = 1;
/** An arch springs from this far under the deck. */
const SPRING = 7;

/** A deck from the first point to the last, on arches. It rises to clear water and humps. */
export const BRIDGE: PathKind = {
  name: 'Bridge',
  heightM: 0,
  reachM: 0,
  floors: ({ line, groundM, waterM, isUnderground }) =>
    drivable(
      line,
      evenGrade(line).map((evenM, at) =>
        isUnderground ? evenM : Math.max(evenM, groundM[at], waterM + PATHS.overWaterM + PATHS.deckM),
      ),
    ),
  build(canvas, verges, halfWidthM) {
    const geology = new Geology(canvas.document.settings);
    const clear = plantClearer(canvas);
    const lengthM = verges.reduce((most, { alongM }) => Math.max(most, alongM), 0);
    const spanM = lengthM / Math.ceil(lengthM / PATHS.pierEveryM);
    for (const { x, z, asideM, alongM, floorM, isBeyond } of verges) {
      if (isBeyond) continue;
      const floor = Math.round(floorM * VOXELS_PER_M);
      clear(x, z, floor - DECK, floor + HEADROOM);
      canvas.fill(x, z, floor, floor + HEADROOM, AIR);
      canvas.fill(x, z, floor - DECK, floor, asideM > halfWidthM - KERB_M ? VOXEL.deckEdge : VOXEL.deck);
      if (asideM > halfWidthM - KERB_M) continue;
      const fromPierM = Math.abs(alongM - Math.round(alongM / spanM) * spanM);
      const inward = Math.max(0, 1 - (fromPierM - PIER_HALF_M) / (spanM / 2 - PIER_HALF_M));
      const foot = geology.groundTop(canvas.world, x, z, floor - DECK);
      const arch = floor - DECK - Math.round(SPRING * (1 - Math.sqrt(Math.max(0, 1 - inward * inward))));
      canvas.fill(x, z, fromPierM <= PIER_HALF_M ? foot : Math.max(foot, arch), floor - DECK, VOXEL.pier, 'empty');
    }
  },
};
