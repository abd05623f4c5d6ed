import type { ClimateId } from '../content/climates.ts';
import { paletteWith } from '../content/mapPalette.ts';
import type { MapDressing } from '../content/maps/dressing.ts';
import { MAP_HEIGHT } from '../content/maps.ts';
import { THEMES } from '../content/mapThemes.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
import { boundsOf } from '../voxel/volume.ts';
import type { WorldLayout } from '../voxel/world.ts';
import { coverGround, deepenSoil, pourLava, sowField } from './cover.ts';
import { curveThrough, distancesFromCurves } from './curve.ts';
import { chooseGoalSpots } from './goals.ts';
import { type Ground, slopesOf } from './grid.ts';
import { scatterProps } from './props/scatter.ts';
import { placeStarts } from './starts.ts';
import type { StripJob } from './strip.ts';

export interface MapRecipe {
  readonly name: string;
  readonly ground: Ground;
  /** A whole number of voxels; 0 for a dry map. */
  readonly waterLevelM: number;
  readonly dressing: MapDressing;
  readonly seed: number;
  /** In voxels; a standard map's if left out. */
  readonly worldHeight?: number;
}

/** Every choice about a map, as plain data. What is left, its strips, can be made in any order on any thread. */
export interface MapPlan {
  readonly name: string;
  readonly layout: WorldLayout;
  readonly starts: readonly Start[];
  readonly goals: readonly [Start, Start];
  readonly climate: ClimateId;
  readonly strips: readonly StripJob[];
}

const ROAD_REACH_M = 8;

export function planMap({
  name,
  waterLevelM,
  dressing,
  seed,
  worldHeight = MAP_HEIGHT,
  ground: original,
}: MapRecipe): MapPlan {
  const ground = { ...original, values: original.values.slice() };
  const { width, height } = ground;
  const theme = THEMES[dressing.theme];
  const goalSpots = dressing.goals ?? chooseGoalSpots(ground, waterLevelM);
  const { starts, goals, roads } = placeStarts(ground, waterLevelM, dressing, goalSpots);
  const slopes = slopesOf(ground);
  const fromRoad = distancesFromCurves(width, height, [...dressing.roads, ...roads].map(curveThrough), ROAD_REACH_M);
  const cover = coverGround(ground, slopes, fromRoad, waterLevelM, theme.skins, seed);
  for (const field of dressing.fields) sowField(cover, width, field);
  for (const at of goalSpots) deepenSoil(cover, ground, at);
  if (dressing.lavaFlows) pourLava(cover, ground, dressing.lavaFlows);
  const parts = scatterProps({ ground, slopes, fromRoad, waterLevelM, starts, goals: goalSpots }, dressing, seed);
  const partBounds = parts.map(({ volume }) => boundsOf(volume));
  const waterLevel = waterLevelM * VOXELS_PER_M;

  const strips = Array.from({ length: height / CHUNK_SIZE }, (_, index): StripJob => {
    const firstZ = index * CHUNK_SIZE;
    const endZ = firstZ + CHUNK_SIZE;
    const rows = [firstZ * width, endZ * width];
    return {
      seed,
      width,
      height: worldHeight,
      strata: theme.strata,
      firstZ,
      waterLevel,
      tops: cover.tops.slice(...rows),
      skins: cover.skins.slice(...rows),
      soilDepths: cover.soilDepths.slice(...rows),
      parts: parts.filter((_, n) => partBounds[n].max.z > firstZ * VOXEL_M && partBounds[n].min.z < endZ * VOXEL_M),
    };
  });
  const palette = paletteWith(theme.colours);
  return {
    name,
    layout: { size: vec3(width, worldHeight, height), palette, waterLevel },
    starts,
    goals,
    climate: theme.climate,
    strips,
  };
}
