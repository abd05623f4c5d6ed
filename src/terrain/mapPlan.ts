import type { ClimateId } from '../content/climates.ts';
import { paletteWith } from '../content/mapPalette.ts';
import type { MapDressing } from '../content/maps/dressing.ts';
import { MAP_HEIGHT } from '../content/maps.ts';
import { THEMES, type ThemeId } from '../content/mapThemes.ts';
import { VOXELS_PER_M } from '../content/units.ts';
import { vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
import type { WorldLayout } from '../voxel/world.ts';
import { coverReach } from './cover.ts';
import { curveThrough, distancesFromCurves } from './curve.ts';
import { chooseGoalSpots } from './goals.ts';
import { type Ground, rowsOf } from './grid.ts';
import { blocksByStack } from './props/blocks.ts';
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
  /** The voxel that each column's surface is made of, row after row. Where it is air, the theme decides. */
  readonly drape?: Uint8Array;
  /** No trees, rocks or buildings. */
  readonly isBare?: boolean;
}

/** Every choice about a map, as plain data. What is left, its strips, can be made in any order on any thread. */
export interface MapPlan {
  readonly name: string;
  readonly layout: WorldLayout;
  readonly starts: readonly Start[];
  readonly goals: readonly [Start, Start];
  readonly climate: ClimateId;
  readonly theme: ThemeId;
  readonly seed: number;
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
  drape,
  isBare,
}: MapRecipe): MapPlan {
  const ground = { ...original, values: original.values.slice(), firstZ: 0 };
  const { width, height } = ground;
  const theme = THEMES[dressing.theme];
  const goalSpots = dressing.goals ?? chooseGoalSpots(ground, waterLevelM);
  const { starts, goals, roads } = placeStarts(ground, waterLevelM, dressing, goalSpots);
  const fromRoad = distancesFromCurves(width, height, [...dressing.roads, ...roads].map(curveThrough), ROAD_REACH_M);
  const parts = isBare ? [] : scatterProps({ ground, fromRoad, waterLevelM, starts, goals: goalSpots }, dressing, seed);
  const blocks = blocksByStack(parts, width, height).map((numbers) => new Int16Array(numbers));
  const waterLevel = waterLevelM * VOXELS_PER_M;
  const { strata, skins } = theme;
  const { fields, lavaFlows = [] } = dressing;
  const common = { seed, height: worldHeight, strata, skins, waterLevelM, fields, lavaFlows, goals: goalSpots };

  const strips = Array.from({ length: height / CHUNK_SIZE }, (_, index): StripJob => {
    const firstZ = index * CHUNK_SIZE;
    const columns = [firstZ * width, (firstZ + CHUNK_SIZE) * width];
    const band = rowsOf(ground, firstZ - coverReach(skins), firstZ + CHUNK_SIZE + coverReach(skins));
    return {
      ...common,
      firstZ,
      // A view would take all of the map's ground along to a worker.
      ground: { ...band, values: band.values.slice() },
      fromRoadM: fromRoad.values.slice(...columns),
      drape: drape?.slice(...columns),
      blocks: blocks.slice((index * width) / CHUNK_SIZE, ((index + 1) * width) / CHUNK_SIZE),
    };
  });
  const palette = paletteWith(theme.colours);
  return {
    name,
    layout: { size: vec3(width, worldHeight, height), palette, waterLevel },
    starts,
    goals,
    climate: theme.climate,
    theme: dressing.theme,
    seed,
    strips,
  };
}
