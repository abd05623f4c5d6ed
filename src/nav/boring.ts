import { DRILL } from '../content/earthworks.ts';
import type { Loadout } from '../content/kits.ts';
import { SHORTCUTS } from '../content/navigation.ts';
import { FIRST_SOLID, WATER } from '../content/palette.ts';
import { DRIVES, HARD_GROUND } from '../content/parts.ts';
import { VOXEL_M } from '../content/units.ts';
import {
  addScaled,
  atHeight,
  flatDistance,
  leftOf,
  mix,
  normalize,
  subtract,
  UP,
  type Vec3,
  vec3,
} from '../core/vec3.ts';
import { figuresOf } from '../rules/figures.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { footingM, isOffMap } from './footing.ts';

/** What a straight bore would meet. */
interface Bore {
  readonly timeS: number;
  /** How much of its length is in the ground, and how much of that is hard. */
  readonly solidM: number;
  readonly hardM: number;
  /** How much of it has a roof. */
  readonly coveredM: number;
}

const STEP_M = 1;
/** A floor that is lower than the bore's by more than this is a hole to fall into. */
const HOLE_M = 2;
const TRACK_LINES_M = [-2.5, 0, 2.5];
/** Across the bore and up from its floor, with a margin for steering. */
const WATER_PROBES = [-5, 0, 5].flatMap((sideM) => [0.5, 2.5, 5].map((upM) => ({ sideM, upM })));

function faceAt(world: VoxelWorld, floor: Vec3): number {
  return world.voxelAt(addScaled(floor, UP, DRILL.boreHeightM / 3));
}

/** How fast a tank advances with its drill running, where the bore's floor is at `floor`. */
export function drillingMps(world: VoxelWorld, loadout: Loadout, floor: Vec3): number {
  const { gait, softDrilling, hardDrilling } = figuresOf(loadout);
  const fastestMps = DRILL.speedFactor * Math.min(gait.roadSpeedMps, DRIVES.tracks.roadSpeedMps);
  const voxel = faceAt(world, floor);
  if (voxel < FIRST_SOLID) return fastestMps;
  const { drillSpeed, hardness } = world.materialOf(voxel);
  return Math.min(
    fastestMps,
    DRIVES.tracks.roadSpeedMps * drillSpeed * (hardness < HARD_GROUND ? softDrilling : hardDrilling),
  );
}

/** Whether a bore with its floor at `floor` would let water in. */
export function wouldFlood(world: VoxelWorld, floor: Vec3, along: Vec3): boolean {
  if (floor.y + 1 >= world.waterLevel * VOXEL_M) return false;
  const left = leftOf(along);
  return WATER_PROBES.some(
    ({ sideM, upM }) =>
      world.voxelAt(vec3(floor.x + left.x * sideM, floor.y + upM, floor.z + left.z * sideM)) === WATER,
  );
}

/** null if the line between two floors meets water, a hole, or too much that the drill can hardly cut. */
export function surveyBore(world: VoxelWorld, loadout: Loadout, from: Vec3, to: Vec3): Bore | null {
  const lengthM = flatDistance(from, to);
  const along = normalize(subtract(atHeight(to, from.y), from));
  const left = leftOf(along);
  const bore = { timeS: 0, coveredM: 0, solidM: 0, hardM: 0 };
  let slowM = 0;
  for (let metres = STEP_M; metres <= lengthM; metres += STEP_M) {
    const floor = mix(from, to, metres / lengthM);
    const { x, y, z } = floor;
    const isHole = TRACK_LINES_M.some(
      (sideM) => footingM(world, x + left.x * sideM, y, z + left.z * sideM) < y - HOLE_M,
    );
    if (isOffMap(world, x, z) || isHole || wouldFlood(world, floor, along)) return null;
    if (world.voxelAt(addScaled(floor, UP, DRILL.boreHeightM + 1)) >= FIRST_SOLID) bore.coveredM += STEP_M;
    const speedMps = drillingMps(world, loadout, floor);
    if (speedMps < SHORTCUTS.slowestBoreMps) slowM += STEP_M;
    if (speedMps === 0 || slowM > SHORTCUTS.slowestRunM) return null;
    bore.timeS += STEP_M / speedMps;
    const voxel = faceAt(world, floor);
    if (voxel < FIRST_SOLID) continue;
    bore.solidM += STEP_M;
    if (world.materialOf(voxel).hardness >= HARD_GROUND) bore.hardM += STEP_M;
  }
  return bore;
}
