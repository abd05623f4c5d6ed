import { BUILDING, DRILL, PIT_ESCAPE } from '../../content/earthworks.ts';
import { AIR, FIRST_SOLID } from '../../content/palette.ts';
import { DRIVES, HARD_GROUND } from '../../content/parts.ts';
import { ticks } from '../../content/units.ts';
import { facing, headingOf, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { addScaled, FORWARD, LEFT, UP, vec3 } from '../../core/vec3.ts';
import type { Intent } from '../../protocol/command.ts';
import { firstPitch, hullPitch } from '../../rules/digging.ts';
import { figuresOf } from '../../rules/figures.ts';
import { isInPit } from '../../rules/pit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import type { Grade, Tank } from '../state.ts';
import { burstOut } from './burstingOut.ts';
import { advanceGrade } from './grade.ts';

const EVERY_TICKS = 5;
/** The stretch that each cut clears, from the grade's head. */
const FACE = { fromM: -1, toM: 1.3 };
/** The stretch beside the hull that is cleared for turning. */
const FLANKS = { fromM: -4, toM: 3 };
/** A stalled hull may lie across its grade, so its own way ahead is cleared too. */
const FLANKS_AND_NOSE = { ...FLANKS, toM: 4.6 };
/** The sine of a dive in which that would only sink it deeper. */
const DIVING = -0.6;
/** The sines of a roll (27°) and of a climb (34°) past which the drill cuts the hull a bed. */
const TIPPING = { roll: 0.45, climb: 0.56 };
/** The sine of a climb in which a hull may be propped on its nose and tail, with no weight on its tracks. */
const REARING = 0.7;
/** How far above the tracks a cut begins. The flanks' spares the floor; a bed takes the step that the tracks have mounted. */
const FLOOR_M = { flanks: 0.2, bed: -0.3 };
const ENGAGED_TICKS = ticks(0.6);
const STALLED_AFTER_TICKS = ticks(0.4);
/** The roof's corners are left in, which makes an arch. */
const HAUNCH_M = 0.75;
const FACE_PROBES = [-2, 0, 2].flatMap((x) => [0.6, 2, 3.4].map((y) => vec3(x, y, FACE.toM + 0.5)));
const CUTTER = vec3(0, DRILL.boreHeightM / 2, FACE.toM / 2);
/** Bedrock stops the hull by itself; beside or under the bore it should only slow it. */
const SLOWEST_FACTOR = 0.05;

function boreFrame(tank: Tank, grade: Grade): Pose {
  return { position: grade.head, rotation: facing(headingOf(tank), grade.pitch) };
}

function solidAtFace(world: VoxelWorld, frame: Pose): number[] {
  return FACE_PROBES.map((probe) => world.voxelAt(toWorld(frame, probe))).filter((voxel) => voxel >= FIRST_SOLID);
}

export function isCutting(tank: Tank, tick: number): boolean {
  return tick - tank.cutTick < ENGAGED_TICKS;
}

/** The drill holds a tank back for a moment after each cut, or tapping Dig would cut hard ground at road speed. */
export function isDrillEngaged(tank: Tank, intent: Intent, tick: number): boolean {
  return intent.dig || isCutting(tank, tick);
}

/** The share of road speed at which the drill lets a tank advance: each part of the face takes its material's time. */
export function drillSpeedFactor(world: VoxelWorld, tank: Tank): number {
  if (!tank.grade) return DRILL.speedFactor;
  if (tank.grade.isEscape) return PIT_ESCAPE.speedFactor;
  const solid = solidAtFace(world, boreFrame(tank, tank.grade));
  let time = FACE_PROBES.length - solid.length;
  const { softDrilling, hardDrilling, gait } = figuresOf(tank.loadout);
  // The drill sets the pace in ground, however fast the drive is on the road.
  const perRoadSpeed = DRIVES.tracks.roadSpeedMps / gait.roadSpeedMps;
  for (const voxel of solid) {
    const { drillSpeed, hardness } = world.materialOf(voxel);
    time +=
      1 / Math.max(SLOWEST_FACTOR, drillSpeed * perRoadSpeed * (hardness < HARD_GROUND ? softDrilling : hardDrilling));
  }
  return Math.min(DRILL.speedFactor * Math.min(1, perRoadSpeed), FACE_PROBES.length / time);
}

/** Cuts the tunnel's section along a frame whose origin is on the floor. Returns the voxels removed. */
function bore(field: Battlefield, by: number, frame: Pose, { fromM, toM }: { fromM: number; toM: number }): number {
  let removed = 0;
  for (const [narrowerM, lowerM] of [
    [0, HAUNCH_M],
    [HAUNCH_M, 0],
  ]) {
    const halfSize = vec3(DRILL.boreWidthM / 2 - narrowerM, (DRILL.boreHeightM - lowerM) / 2, (toM - fromM) / 2);
    const position = toWorld(frame, vec3(0, halfSize.y, (fromM + toM) / 2));
    const volume = { shape: 'box', position, rotation: frame.rotation, halfSize } as const;
    removed += editTerrain(field, { kind: 'carve', volume, resistanceM: 0 }, by);
  }
  return removed;
}

/** A bank under one track or under the nose would tip the hull farther, whatever is cut ahead of it. */
function isTipping(tank: Tank): boolean {
  const { rotation, load } = tank;
  const climb = rotate(rotation, FORWARD).y;
  const isBorne = (load > 0 || climb > REARING) && rotate(rotation, UP).y > 0;
  return isBorne && (Math.abs(rotate(rotation, LEFT).y) > TIPPING.roll || climb > TIPPING.climb);
}

/** Under the hull's middle, with no roll, and no steeper than a tunnel. */
function bedFrame(tank: Tank): Pose {
  const rotation = facing(headingOf(tank), Math.min(hullPitch(tank), DRILL.maxPitch));
  return { position: addScaled(tank.position, UP, FLOOR_M.bed), rotation };
}

export function drill(field: Battlefield, tank: Tank, intent: Intent): void {
  const { world, state } = field;
  if (tank.grade && (state.tick + tank.id) % EVERY_TICKS !== 0) return;
  const isStalled = tank.stalledTicks > STALLED_AFTER_TICKS;
  // Nose down in a dip, a hull can't mount a floor that has bent up away from it.
  if (isStalled && tank.grade && tank.grade.pitch > firstPitch(tank, tank.grade.pitch, true)) tank.grade = null;
  const grade = advanceGrade(tank, intent.digPitch, () => isInPit(world, tank));
  const frame = boreFrame(tank, grade);
  const spoil = solidAtFace(world, frame)[0] ?? world.voxelAt(toWorld(frame, vec3(0, -0.3, FACE.toM)));
  let count = bore(field, tank.id, frame, FACE);
  // A tank at the face with nothing new to cut keeps its grade, or each pause would leave a step in the floor.
  grade.idleTicks = count > 0 || solidAtFace(world, frame).length > 0 ? 0 : grade.idleTicks + EVERY_TICKS;
  if (Math.abs(intent.steer) > 0.3 || isStalled) {
    count += bore(
      field,
      tank.id,
      { position: toWorld(tank, vec3(0, FLOOR_M.flanks, 0)), rotation: tank.rotation },
      isStalled && intent.throttle > 0 && rotate(tank.rotation, FORWARD).y > DIVING ? FLANKS_AND_NOSE : FLANKS,
    );
  }
  if (isTipping(tank)) count += bore(field, tank.id, bedFrame(tank), FLANKS_AND_NOSE);
  if (count === 0) return;
  tank.cutTick = state.tick;
  burstOut(field, tank, toWorld(frame, CUTTER));
  tank.stock = Math.min(figuresOf(tank.loadout).maxStock, tank.stock + count * BUILDING.stockPerDrilledVoxel);
  const { record } = state.crews[tank.id];
  record.voxelsDrilled += count;
  record.activeTick = state.tick;
  const position = toWorld(frame, vec3(0, 1.2, FACE.toM / 2));
  field.events.push({ type: 'drilled', tank: tank.id, position, voxel: spoil >= FIRST_SOLID ? spoil : AIR, count });
}
