import type { MapDressing, Spot } from '../content/maps/dressing.ts';
import { GOAL } from '../content/maps.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { atan2 } from '../core/angle.ts';
import { smoothstep } from '../core/scalar.ts';
import { vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { distanceBetween } from './curve.ts';
import { DrivableLand } from './drivable.ts';
import { type GoalSpots, goalLevelM, raiseMound } from './goals.ts';
import { type Ground, valueAtM } from './grid.ts';
import { cutPasses } from './passes.ts';
import { surveyStructures } from './props/structures/footprint.ts';
import { levelAround, reshapeAround } from './reshape.ts';
import { COMPASS, chooseStartSpots, middleOfMap } from './startSpots.ts';

/** Level out to here, which is room to pivot, and blended into the land over the skirt. */
export const PAD_RADIUS_M = 4.5;
const RAMP_SLOPE = 0.42;
const RAMP_REACH_M = 11;
const RAMP_DEPTH_M = 1.5;

/**
 * Chooses the starts, the dressing's own first. In `ground` it levels a dry pad under each and under
 * the goals, and cuts a road to any that couldn't be driven to.
 */
export function placeStarts(
  ground: Ground,
  waterLevelM: number,
  dressing: MapDressing,
  goalSpots: GoalSpots,
): { starts: Start[]; goals: [Start, Start]; roads: Spot[][] } {
  const goalsM = goalSpots.map((at) => goalLevelM(ground, waterLevelM, at));
  for (const side of [0, 1]) raiseMound(ground, goalSpots[side], goalsM[side]);
  const land = new DrivableLand(ground, waterLevelM);
  const { fromStructure, skyline } = surveyStructures(ground, dressing.structures);
  const planned = dressing.starts.map(({ at }) => at);
  const spots = dressing.keepsToItsStarts
    ? planned
    : chooseStartSpots({ ground, waterLevelM, land, fromStructure, skyline }, planned, goalSpots);
  const hub = spots.find((at) => land.isMainland(at)) ?? spots[0];
  const cutOff = [...spots, ...goalSpots].filter((at) => !land.isMainland(at));
  const roads = dressing.keepsToItsStarts ? [] : cutPasses(ground, waterLevelM, land, hub, cutOff);
  const heightsM = levelPads(ground, waterLevelM, spots);
  const starts = spots.map((at, index) =>
    startAt(at, heightsM[index], dressing.starts[index]?.facing ?? openView(skyline, waterLevelM, at)),
  );
  // Levelled again, since a road or a pad's ramp may have crossed it.
  const levelGoal = (side: number): Start => {
    levelAround(ground, goalSpots[side], GOAL.radiusM, goalsM[side]);
    return startAt(goalSpots[side], goalsM[side], goalSpots[1 - side]);
  };
  return { starts, goals: [levelGoal(0), levelGoal(1)], roads };
}

function startAt([xM, zM]: Spot, heightM: number, [toX, toZ]: Spot): Start {
  return { position: vec3(xM, heightM, zM), yaw: atan2(toX - xM, toZ - zM) };
}

/** A cliff or a river beside a pad is left alone. */
function sparedByRamp(heightM: number, rampM: number): number {
  return smoothstep(RAMP_DEPTH_M, 2 * RAMP_DEPTH_M, Math.abs(rampM - heightM));
}

/** Returns the pads' heights, each a whole number of voxels. */
function levelPads(ground: Ground, waterLevelM: number, spots: readonly Spot[]): number[] {
  const levelsM = spots.map((at) =>
    Math.max(Math.round(valueAtM(ground, ...at) * VOXELS_PER_M) * VOXEL_M, waterLevelM + VOXEL_M),
  );
  // Ramps first, so that a pad on a hillside blocks no road. Then the pads themselves, which a ramp may have crossed.
  spots.forEach((at, index) => {
    reshapeAround(ground, at, RAMP_REACH_M, {
      levelM: levelsM[index],
      flatM: PAD_RADIUS_M,
      slope: RAMP_SLOPE,
      spared: sparedByRamp,
    });
  });
  spots.forEach((at, index) => {
    levelAround(ground, at, PAD_RADIUS_M, levelsM[index]);
  });
  return levelsM;
}

/** A spot to face: toward the middle of the map, as far as that leaves a clear run ahead. */
function openView(ground: Ground, waterLevelM: number, [xM, zM]: Spot): Spot {
  const views = COMPASS.map(([dx, dz]) => {
    let runM = 0;
    for (let lastM = valueAtM(ground, xM, zM); runM < 30; runM += 2) {
      const nextM = valueAtM(ground, xM + dx * (runM + 2), zM + dz * (runM + 2));
      if (nextM < waterLevelM || Math.abs(nextM - lastM) > 0.9) break;
      lastM = nextM;
    }
    const ahead: Spot = [xM + dx * 10, zM + dz * 10];
    return { ahead, merit: runM - 1.5 * distanceBetween(ahead, middleOfMap(ground)) };
  });
  return views.reduce((best, view) => (view.merit > best.merit ? view : best)).ahead;
}
