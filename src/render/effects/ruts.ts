import { RUT_NARROWING, RUTS } from '../../content/effects.ts';
import { AIR } from '../../content/palette.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { VOXEL_M } from '../../content/units.ts';
import { headingOf, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { LEFT, type Vec3, vec3 } from '../../core/vec3.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import { type VoxelWorld, voxelOf } from '../../voxel/world.ts';
import type { TankFigure } from '../tanks/tankFigure.ts';

/**
 * A rut is the top of one voxel, and the track that crossed it:
 *   tops:  the top's middle, and when it was crossed; never, once a later rut has taken its place
 *   lines: x and z of a point on the track's middle line, and of its direction, which is longer for a narrower mark
 */
export const RUT_NUMBERS = 4;
const MADE_S = 3;

/** Across a track, close enough together to miss no voxel that it touches. */
const ACROSS_M = [-0.5, -0.17, 0.17, 0.5];
const ALONG_STEP_M = 0.25;
const LONGEST_RUN_M = 2;
/** A track marks ground within this many voxels above or below it. */
const REACH_VOXELS = 1;
/** A voxel keeps its rut for this long before another replaces it, so that a passing track doesn't redraw its own. */
const SETTLING_S = 1;

/** The marks that tracks leave, voxel by voxel, so that they lie on steps and go with the ground that is blown away. */
export class Ruts {
  /** Rings, in which `count` slots from `oldest` on are in use. */
  readonly tops = new Float32Array(RUT_NUMBERS * RUTS.maxCount);
  readonly lines = new Float32Array(RUT_NUMBERS * RUTS.maxCount);
  oldest = 0;
  count = 0;
  timeS = 0;
  private readonly cells = new Int32Array(RUTS.maxCount);
  private readonly slotsByCell = new Map<number, number>();

  constructor(private readonly world: VoxelWorld) {}

  advance(figures: Iterable<TankFigure>, dtS: number): void {
    this.timeS += dtS;
    for (const { pose, loadout, trackSpeedMps } of figures) {
      const narrowing = RUT_NARROWING[loadout?.drive ?? 'tracks'];
      if (narrowing === null) continue;
      for (let side = 0; side < 2; side++) {
        const runM = trackSpeedMps[side] * dtS;
        for (let backM = 0; backM < Math.min(Math.abs(runM), LONGEST_RUN_M); backM += ALONG_STEP_M) {
          const under = vec3((1 - 2 * side) * TRACKS.offsetM, 0, -Math.sign(runM) * (TRACKS.wheelZ[0] + backM));
          this.press(pose, toWorld(pose, under), narrowing);
        }
      }
    }
    while (this.count > 0 && this.ageOf(this.oldest) >= RUTS.lifeS) this.dropOldest();
  }

  ageOf(slot: number): number {
    return this.timeS - this.tops[RUT_NUMBERS * slot + MADE_S];
  }

  isOnGround(slot: number): boolean {
    const { tops } = this;
    const at = RUT_NUMBERS * slot;
    return this.world.isSolid(voxelOf(tops[at]), voxelOf(tops[at + 1]) - 1, voxelOf(tops[at + 2]));
  }

  private press(pose: Pose, through: Vec3, narrowing: number): void {
    const { world } = this;
    const left = rotate(pose.rotation, LEFT);
    for (const acrossM of ACROSS_M) {
      const x = voxelOf(through.x + acrossM * left.x);
      const y = voxelOf(through.y + acrossM * left.y);
      const z = voxelOf(through.z + acrossM * left.z);
      const floor = floorBelow(world, x, y + REACH_VOXELS, z);
      if (floor < Math.max(1, y - REACH_VOXELS)) continue;
      const cell = ((z * world.size.x + x) * world.size.y + floor) | 0;
      const earlier = this.slotsByCell.get(cell);
      if ((earlier !== undefined && this.ageOf(earlier) < SETTLING_S) || world.voxel(x, floor, z) !== AIR) continue;
      if (earlier !== undefined) this.tops[RUT_NUMBERS * earlier + MADE_S] = -Infinity;
      const at = RUT_NUMBERS * this.takeSlot(cell);
      const heading = headingOf(pose);
      this.tops.set([centreM(x), floor * VOXEL_M, centreM(z), this.timeS], at);
      this.lines.set([through.x, through.z, narrowing * Math.sin(heading), narrowing * Math.cos(heading)], at);
    }
  }

  private takeSlot(cell: number): number {
    if (this.count === RUTS.maxCount) this.dropOldest();
    const slot = (this.oldest + this.count++) % RUTS.maxCount;
    this.cells[slot] = cell;
    this.slotsByCell.set(cell, slot);
    return slot;
  }

  private dropOldest(): void {
    const cell = this.cells[this.oldest];
    if (this.slotsByCell.get(cell) === this.oldest) this.slotsByCell.delete(cell);
    this.oldest = (this.oldest + 1) % RUTS.maxCount;
    this.count--;
  }
}
