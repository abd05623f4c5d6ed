import { AUTO_RELIEF, FLOOR_M, IMPORT_WATER, MAX_RELIEF_M } from '../../content/importing.ts';
import type { Spot } from '../../content/maps/dressing.ts';
import { MAP_SIDE } from '../../content/maps.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { clamp, smoothstep } from '../../core/scalar.ts';
import { distanceBetween } from '../curve.ts';
import { DrivableLand } from '../drivable.ts';
import { blurred, type Grid, type Ground, quantilesOf, slopesOf } from '../grid.ts';
import { cutPasses } from '../passes.ts';

/** How far from the shore open water reaches its depth, in voxels. */
const SHELF_REACH = 10;

interface Battleground {
  readonly ground: Ground;
  readonly waterLevelM: number;
  readonly reliefM: number;
  readonly land: DrivableLand;
  readonly plains: DrivableLand['regions'];
  readonly openShare: number;
}

export function surveyed(ground: Ground, waterLevelM: number, reliefM: number): Battleground {
  const land = new DrivableLand(ground, waterLevelM);
  const plains = land.regions.filter((cells) => cells.length >= AUTO_RELIEF.plainShare * land.cellCount);
  const openShare = plains.reduce((sum, cells) => sum + cells.length, 0) / land.cellCount;
  return { ground, waterLevelM, reliefM, land, plains, openShare };
}

/**
 * For a shape of 0 to 1: the sea if it leaves half the map dry, and else what fills the deepest hollows. A level floor at
 * the bottom is ground to drive on, not a lake bed.
 */
export function naturalWater(shape: Grid, seaLevel?: number): number {
  const quantile = quantilesOf(shape);
  if (seaLevel !== undefined && quantile(0.5) > seaLevel) return seaLevel;
  const shoreline = quantile(IMPORT_WATER.floodedShare);
  return shoreline > 0.01 && quantile(0.3) - shoreline > 0.02 ? shoreline : 0;
}

/** Scales a shape of 0 to 1, with water at that share of it. With no relief given: the highest that leaves room to fight. */
export function battlegroundOf(shape: Grid, water: number, askedReliefM: number | null): Battleground {
  const { values: shares } = shape;
  const wetness =
    water > 0 ? blurred({ ...shape, values: shares.map((share) => Number(share < water)) }, SHELF_REACH) : null;
  const bedsM = wetness?.values.map((wet) => IMPORT_WATER.bedM * smoothstep(0.3, 1, wet));
  const scaled = (reliefM: number): Battleground => {
    const depthM = bedsM ? Math.max(IMPORT_WATER.bedM, Math.ceil(water * reliefM * VOXELS_PER_M) * VOXEL_M) : 0;
    const values = new Float32Array(shares.length);
    for (let at = 0; at < values.length; at++) {
      const aboveM = (shares[at] - water) * reliefM;
      values[at] = FLOOR_M + depthM + (bedsM && aboveM < 0 ? Math.min(aboveM, -bedsM[at]) : aboveM);
    }
    return surveyed({ ...shape, values }, bedsM ? FLOOR_M + depthM : 0, reliefM);
  };
  if (askedReliefM !== null) return scaled(askedReliefM);

  const slopes = slopesOf(shape).values;
  const meanSlope = slopes.reduce((sum, slope) => sum + slope, 0) / slopes.length;
  if (meanSlope === 0) return scaled(0);
  const mostM = Math.min(MAX_RELIEF_M, AUTO_RELIEF.mostM * Math.sqrt(Math.max(shape.width, shape.height) / MAP_SIDE));
  let reliefM = Math.round(clamp(AUTO_RELIEF.meanSlope / meanSlope, AUTO_RELIEF.leastM, mostM));
  let best = scaled(reliefM);
  const dryShare = shares.reduce((dry, share) => dry + Number(share >= water), 0) / shares.length;
  while (best.openShare < AUTO_RELIEF.openShare * dryShare && reliefM > AUTO_RELIEF.leastM) {
    reliefM = Math.floor(reliefM * 0.87);
    const lower = scaled(reliefM);
    // Sheer walls take the same room however low they are; then the map keeps its height.
    if (lower.openShare > best.openShare + 0.03) best = lower;
  }
  return best;
}

/** Cuts roads in the ground, and returns them. */
export function joinPlains({ ground, waterLevelM, land, plains }: Battleground): Spot[][] {
  const hearts = plains.map((cells) => heartOf(land, cells));
  // The largest plain is joined to all the others, and the next to the rest, so that there is more than one way round.
  return [0, 1].flatMap((hub) => cutPasses(ground, waterLevelM, land, hearts[hub], hearts.slice(hub + 1)));
}

/** The place in a region that is nearest its centre of area. */
function heartOf(land: DrivableLand, cells: readonly number[]): Spot {
  const spots = cells.map((cell) => land.middleOf(cell));
  const mean = (axis: 0 | 1): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const centre: Spot = [mean(0), mean(1)];
  return spots.reduce((best, spot) => (distanceBetween(spot, centre) < distanceBetween(best, centre) ? spot : best));
}
