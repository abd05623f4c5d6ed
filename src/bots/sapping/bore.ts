import { SAPPING } from '../../content/bots/sapping.ts';
import { DRILL } from '../../content/earthworks.ts';
import { FIRST_SOLID, WATER } from '../../content/palette.ts';
import { DRIVES } from '../../content/parts.ts';
import { DEGREE, tan } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import {
  addScaled,
  direction,
  flatDistance,
  leftOf,
  pitchOf,
  subtract,
  UP,
  type Vec3,
  vec3,
  yawOf,
} from '../../core/vec3.ts';
import { footingM, isOffMap } from '../../nav/footing.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const STEP_M = 2;
/** The drill levels out over about this distance. */
const LEVELLING_M = 5;
/** A floor that is lower than the bore's by more than this is a hole to fall into. */
const HOLE_M = 2.5;
/** Across the bore and up from its floor, with a margin for the blast and for steering. */
const WATER_PROBES = [-5, 0, 5].flatMap((sideM) => [1, 3.5, 6].map((upM) => ({ sideM, upM })));
const WAYS_UP = [40, -40, 65, -65, 90, -90].map((degrees) => degrees * DEGREE);
const LONGEST_WAY_UP_M = 50;
const RUN_OUT_M = 8;

/** The slope from a floor at `from` toward the gallery under `mark`: down at once, but up only as it must. */
export function pitchToGallery(from: Vec3, mark: Vec3): number {
  const riseM = mark.y - SAPPING.galleryDepthM - from.y;
  const runM = riseM < 0 ? LEVELLING_M : Math.max(LEVELLING_M, flatDistance(from, mark) - SAPPING.standOffM);
  return clamp(pitchOf(vec3(0, riseM, runM)), -DRILL.maxPitch, DRILL.maxPitch);
}

/** Whether a bore with its floor at `floor` keeps clear of water, holes and the map's edge. */
export function isSafeToBore(world: VoxelWorld, floor: Vec3, along: Vec3): boolean {
  const { x, y, z } = floor;
  if (isOffMap(world, x, z) || footingM(world, x, y, z) < y - HOLE_M) return false;
  const left = leftOf(along);
  return WATER_PROBES.every(
    ({ sideM, upM }) => world.voxelAt(vec3(x + left.x * sideM, y + upM, z + left.z * sideM)) !== WATER,
  );
}

function stepTimeS(world: VoxelWorld, floor: Vec3): number {
  const voxel = world.voxelAt(addScaled(floor, UP, DRILL.boreHeightM / 2));
  const speedFactor = voxel >= FIRST_SOLID ? world.materialOf(voxel).drillSpeed : 1;
  return STEP_M / (DRIVES.tracks.roadSpeedMps * Math.min(DRILL.speedFactor, speedFactor));
}

function stepOn(floor: Vec3, along: Vec3, pitch: number): Vec3 {
  return addScaled(addScaled(floor, along, STEP_M), UP, STEP_M * tan(pitch));
}

/** How long a straight tunnel to the gallery under `mark` takes at full throttle; Infinity if it can't be dug. */
export function sapTimeS(world: VoxelWorld, from: Vec3, mark: Vec3): number {
  const along = direction(yawOf(subtract(mark, from)));
  let floor = addScaled(from, along, STEP_M);
  let timeS = 0;
  while (flatDistance(floor, mark) > STEP_M) {
    floor = stepOn(floor, along, pitchToGallery(floor, mark));
    if (!isSafeToBore(world, floor, along)) return Infinity;
    timeS += stepTimeS(world, floor);
  }
  const isAtDepth = Math.abs(mark.y - SAPPING.galleryDepthM - floor.y) < 1.5;
  const hasRoof = surfaceOverM(world, addScaled(floor, UP, DRILL.boreHeightM + 1)) !== null;
  return isAtDepth && hasRoof ? timeS : Infinity;
}

function wayUpTimeS(world: VoxelWorld, from: Vec3, yaw: number): number {
  const along = direction(yaw);
  let floor = addScaled(from, along, STEP_M);
  let timeS = 0;
  let outM = 0;
  for (let metres = 0; metres < LONGEST_WAY_UP_M && outM < RUN_OUT_M; metres += STEP_M) {
    floor = stepOn(floor, along, DRILL.maxPitch);
    const surfaceM = surfaceOverM(world, addScaled(floor, UP, -HOLE_M));
    if (surfaceM !== null && surfaceM <= floor.y) {
      floor = vec3(floor.x, surfaceM, floor.z);
      outM += STEP_M;
    }
    if (!isSafeToBore(world, floor, along)) return Infinity;
    timeS += stepTimeS(world, floor);
  }
  return timeS;
}

/** The heading on which a tank drills out soonest onto dry ground, off the line of a tunnel that it is in; or null. */
export function chooseWayUp(world: VoxelWorld, from: Vec3, heading: number, isInTunnel: boolean): number | null {
  let best: number | null = null;
  let bestS = Infinity;
  for (const turn of isInTunnel ? WAYS_UP : [0, ...WAYS_UP]) {
    const timeS =
      wayUpTimeS(world, from, heading + turn) + Math.abs(turn) / (DRIVES.tracks.turnRate * DRILL.pivotFactor);
    if (timeS >= bestS) continue;
    best = heading + turn;
    bestS = timeS;
  }
  return best;
}
