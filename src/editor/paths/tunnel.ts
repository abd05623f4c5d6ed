import { PATHS } from '../../content/editing.ts';
import { MAP_VOXEL } from '../../content/mapPalette.ts';
import { AIR, VOXEL, WATER } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { smoothstep } from '../../core/scalar.ts';
import { BEDROCK_DEPTH } from '../../terrain/layers.ts';
import { Canvas } from '../canvas.ts';
import { plantClearer } from '../land/clearing.ts';
import { Geology } from '../land/geology.ts';
import { drivable, evenGrade, type PathKind } from './route.ts';

const HEIGHT = PATHS.tunnelHeightM * VOXELS_PER_M;
const LINING = PATHS.liningM * VOXELS_PER_M;
const COVER = PATHS.coverM * VOXELS_PER_M;
/** The roof curves down this far toward each wall. */
const HAUNCH = 3;

/** It runs straight through a hill, and dives under level ground and rivers. Under a cutaway it keeps its points' heights. */
export const TUNNEL: PathKind = {
  name: 'Tunnel',
  heightM: PATHS.tunnelHeightM,
  reachM: PATHS.liningM,
  floors({ line, groundM, isUnderground }) {
    const buriedM = evenGrade(line).map((evenM, at) =>
      Math.min(evenM, groundM[at] - PATHS.tunnelHeightM - PATHS.coverM),
    );
    const isThroughHill =
      evenGrade(line).filter((evenM, at) => groundM[at] > evenM + PATHS.tunnelHeightM).length > line.length / 4;
    const overHollowsM = evenGrade(line).map((evenM, at) => (groundM[at] < evenM - PATHS.coverM ? buriedM[at] : evenM));
    const wantedM = isUnderground ? line.map(({ y }) => y) : isThroughHill ? overHollowsM : buriedM;
    return drivable(
      line,
      wantedM.map((heightM) => Math.max(heightM, (BEDROCK_DEPTH + LINING) * VOXEL_M)),
    );
  },
  build({ document, twin, world, mask }, verges, halfWidthM) {
    // A cutaway that is low enough to show the floor would otherwise leave the bore too low to drive.
    const canvas = new Canvas(document, twin, world.size.y, mask);
    const geology = new Geology(document.settings);
    const before = document.before();
    const clear = plantClearer(canvas);
    for (const { x, z, asideM, floorM, isBeyond } of verges) {
      const floor = Math.round(floorM * VOXELS_PER_M);
      const roof = floor + HEIGHT - Math.round(HAUNCH * smoothstep(halfWidthM - 2, halfWidthM + 0.5, asideM));
      const top = geology.groundTop(before, x, z, world.size.y);
      const isInside = asideM < halfWidthM;
      const isUnderWater = before.voxel(x, top, z) === WATER;
      if (top < roof + COVER && (top > roof || isUnderWater) && !isBeyond) {
        // Only ground and water are lined: a tunnel that this one crosses stays open.
        for (let y = isInside ? roof : floor - LINING; y < roof + LINING; y++) {
          if (before.voxel(x, y, z) !== AIR || (y >= top && y >= roof)) canvas.fill(x, z, y, y + 1, VOXEL.concrete);
        }
      }
      if (!isInside) continue;
      if (top <= roof) clear(x, z, top, top + 1);
      canvas.fill(x, z, floor - LINING, floor, geology.mapVoxel[MAP_VOXEL.road], isBeyond ? 'solid' : 'all');
      canvas.fill(x, z, floor, roof, AIR, 'drained');
    }
  },
};
