import type { Field, PlannedStructure, Spot } from '../../content/maps/dressing.ts';
import { GOAL } from '../../content/maps.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { type RandomStream, randomBetween } from '../../core/random.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, direction, flatDistance, subtract, type Vec3, vec3, yawOf } from '../../core/vec3.ts';
import type { Start } from '../../protocol/setup.ts';
import { voxelOf } from '../../voxel/world.ts';
import { ROAD_HALF_WIDTH_M } from '../cover.ts';
import { type Grid, type Ground, slopeAt, valueAtM } from '../grid.ts';
import { PAD_RADIUS_M } from '../starts.ts';
import { Claims } from './claims.ts';
import { footprintOf } from './structures/footprint.ts';

export interface Landscape {
  readonly ground: Ground;
  readonly fromRoad: Grid;
  readonly waterLevelM: number;
  readonly starts: readonly Start[];
  readonly goals: readonly Spot[];
}

/** A lane is kept clear through each start, for the camera behind and the first drive ahead; the player's is longest. */
const LANE_BEHIND_M = 8;
const LANE_AHEAD_M = 8;
const FIRST_LANE_AHEAD_M = 62;
/** The player's first picture is kept open, this far and this wide to each side. */
const FIRST_VIEW_M = 50;
const FIRST_VIEW_ANGLE = 30 * DEGREE;
/** Nearer than this, a prop would crowd the picture or shade the tank from any side. */
const FIRST_CLEARING_M = 17;
const EDGE_MARGIN_M = 2;
/** The widest crowns reach this far past the room that a tree claims, and a tank would arrive on top of one. */
const OVERHANG_M = 1.8;
const YARD_M = 2.5;

/** Keeps account of where props may still stand. */
export class Site {
  private readonly claims = new Claims();

  constructor(
    private readonly landscape: Landscape,
    private readonly fields: readonly Field[],
  ) {
    for (const at of landscape.goals) this.claim(at, GOAL.radiusM + 2);
    landscape.starts.forEach(({ position, yaw }, index) => {
      const behind = addScaled(position, direction(yaw), -LANE_BEHIND_M);
      const ahead = addScaled(position, direction(yaw), index === 0 ? FIRST_LANE_AHEAD_M : LANE_AHEAD_M);
      this.claims.add({ from: [behind.x, behind.z], to: [ahead.x, ahead.z], radiusM: PAD_RADIUS_M + OVERHANG_M });
    });
  }

  anywhere(stream: RandomStream): Spot {
    const { width, height } = this.landscape.ground;
    return [randomBetween(stream, 0, width * VOXEL_M), randomBetween(stream, 0, height * VOXEL_M)];
  }

  aboveWaterM(at: Spot): number {
    return valueAtM(this.landscape.ground, at[0], at[1]) - this.landscape.waterLevelM;
  }

  /** At a spot, and at eight places around it. */
  isGentlerThan(slope: number, at: Spot, reachM: number): boolean {
    const { ground } = this.landscape;
    for (let dz = -1; dz <= 1; dz++) {
      const z = clamp(voxelOf(at[1] + dz * reachM), 0, ground.height - 1);
      for (let dx = -1; dx <= 1; dx++) {
        if (slopeAt(ground, clamp(voxelOf(at[0] + dx * reachM), 0, ground.width - 1), z) >= slope) return false;
      }
    }
    return true;
  }

  /** Whether a prop that reaches `radiusM` would be on dry land, and clear of roads, fields, starts and other props. */
  hasRoom(at: Spot, radiusM: number): boolean {
    const [xM, zM] = at;
    const { ground, fromRoad } = this.landscape;
    const fromEdgeM = Math.min(xM, zM, ground.width * VOXEL_M - xM, ground.height * VOXEL_M - zM);
    return (
      fromEdgeM > radiusM + EDGE_MARGIN_M &&
      this.aboveWaterM(at) > 1 &&
      valueAtM(fromRoad, xM, zM) > ROAD_HALF_WIDTH_M + Math.min(radiusM, 5) &&
      this.fields.every(({ from, to }) => Math.max(from[0] - xM, xM - to[0], from[1] - zM, zM - to[1]) > 1) &&
      this.claims.isClear(at, radiusM) &&
      !this.blocksFirstView(at)
    );
  }

  private blocksFirstView([xM, zM]: Spot): boolean {
    const { position, yaw } = this.landscape.starts[0];
    const spot = vec3(xM, 0, zM);
    if (flatDistance(spot, position) >= FIRST_VIEW_M) return false;
    const camera = addScaled(position, direction(yaw), -LANE_BEHIND_M);
    const offAxis = Math.abs(wrapAngle(yawOf(subtract(spot, camera)) - yaw));
    return offAxis < FIRST_VIEW_ANGLE || flatDistance(spot, position) < FIRST_CLEARING_M;
  }

  /** Takes the ground for a prop, and returns its foot in voxels. */
  claim(at: Spot, radiusM: number): Vec3 {
    this.claims.add({ from: at, to: at, radiusM });
    return this.footAt(at, this.aboveWaterM(at));
  }

  claimFor(structure: PlannedStructure): Vec3 {
    const footprint = footprintOf(structure);
    this.claims.add({ ...footprint, radiusM: footprint.radiusM + YARD_M });
    return this.footAt(structure.at, structure.levelM ?? this.aboveWaterM(structure.at));
  }

  private footAt(at: Spot, aboveWaterM: number): Vec3 {
    const heightM = this.landscape.waterLevelM + aboveWaterM;
    return vec3(Math.round(at[0] * VOXELS_PER_M), Math.round(heightM * VOXELS_PER_M), Math.round(at[1] * VOXELS_PER_M));
  }
}
