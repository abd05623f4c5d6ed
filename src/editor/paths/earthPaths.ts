import { PATHS } from '../../content/editing.ts';
import { MAP_VOXEL } from '../../content/mapPalette.ts';
import { AIR } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import type { Canvas } from '../canvas.ts';
import { plantClearer } from '../land/clearing.ts';
import { Land } from '../land/land.ts';
import { drivable, type PathKind, type Verge } from './route.ts';

/** How far a bank lies from the floor at `outM` from the edge. It steepens, so that a deep cutting doesn't take the whole hill. */
function bankM(outM: number): number {
  return PATHS.bankSlope * outM * (1 + outM / PATHS.farthestBankM);
}

function reshape(
  canvas: Canvas,
  verges: readonly Verge[],
  halfWidthM: number,
  shape: (verge: Verge, heightM: number, outM: number) => number,
  paving: (verge: Verge) => number,
): void {
  const land = new Land(canvas);
  for (const verge of verges) {
    const heightM = land.height(verge.x, verge.z) * VOXEL_M;
    const outM = Math.max(0, verge.asideM - halfWidthM);
    const fade = smoothstep(0.7 * PATHS.farthestBankM, PATHS.farthestBankM, outM);
    if (heightM) land.setHeight(verge.x, verge.z, lerp(shape(verge, heightM, outM), heightM, fade) * VOXELS_PER_M);
  }
  for (const verge of verges) land.lay(verge.x, verge.z, land.geology.mapVoxel[paving(verge)]);
  land.finish();
  const clear = plantClearer(canvas);
  for (const { x, z, asideM } of verges) {
    const top = Math.round(land.height(x, z));
    if (asideM < halfWidthM) clear(x, z, top, top + PATHS.tunnelHeightM * VOXELS_PER_M);
  }
}

/** It follows the land, cuts and fills where that is too steep, and crosses water on a causeway. */
export const ROAD: PathKind = {
  name: 'Road',
  heightM: 0,
  reachM: PATHS.farthestBankM,
  floors: ({ line, groundM, waterM, isUnderground }) =>
    drivable(line, isUnderground ? line.map(({ y }) => y) : groundM.map((heightM) => Math.max(heightM, waterM + 1))),
  build(canvas, verges, halfWidthM) {
    reshape(
      canvas,
      verges,
      halfWidthM,
      ({ floorM }, heightM, outM) => clamp(heightM, floorM - bankM(outM), floorM + bankM(outM)),
      ({ asideM }) => (asideM < halfWidthM - 1 ? MAP_VOXEL.road : AIR),
    );
  },
};

/** A map's water has one level, so a river is cut down to it. With no water it is a dry gully. */
export const RIVER: PathKind = {
  name: 'River',
  heightM: 0,
  reachM: PATHS.farthestBankM,
  floors: ({ line, groundM, waterM }) =>
    waterM > 0 ? line.map(() => waterM) : drivable(line, groundM).map((heightM) => heightM - 0.5),
  build(canvas, verges, halfWidthM) {
    const bedM = ({ floorM, asideM }: Verge): number =>
      floorM - PATHS.riverDepthM * smoothstep(halfWidthM, halfWidthM / 3, asideM);
    reshape(
      canvas,
      verges,
      halfWidthM,
      (verge, heightM, outM) => Math.min(heightM, bedM(verge) + bankM(outM)),
      ({ asideM }) => (asideM < halfWidthM / 2 ? MAP_VOXEL.riverbed : AIR),
    );
  },
};
