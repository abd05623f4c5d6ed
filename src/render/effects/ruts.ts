import { RUT_NARROWING, RUTS } from '../../content/effects.ts';
import { AIR } from '../../content/palette.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { headingOf, toWorld } from '../../core/pose.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import type { TankFigure } from '../tanks/tankFigure.ts';

/** The top of one voxel, and the track that crossed it. */
interface Rut {
  /** The empty voxel that it lies in. */
  readonly cell: Vec3;
  /** A point on the track's middle line. */
  readonly through: Vec3;
  readonly heading: number;
  readonly narrowing: number;
  readonly madeS: number;
}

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
  /** Oldest first. */
  readonly byCell = new Map<number, Rut>();
  timeS = 0;

  constructor(private readonly world: VoxelWorld) {}

  advance(figures: Iterable<TankFigure>, dtS: number): void {
    this.timeS += dtS;
    for (const figure of figures) {
      const narrowing = RUT_NARROWING[figure.loadout?.drive ?? 'tracks'];
      if (narrowing === null) continue;
      [TRACKS.offsetM, -TRACKS.offsetM].forEach((x, side) => {
        const runM = figure.trackSpeedMps[side] * dtS;
        const trailing = -Math.sign(runM);
        for (let backM = 0; backM < Math.min(Math.abs(runM), LONGEST_RUN_M); backM += ALONG_STEP_M) {
          this.press(figure, x, trailing * (TRACKS.wheelZ[0] + backM), narrowing);
        }
      });
    }
    for (const [key, { madeS }] of this.byCell) {
      if (this.byCell.size <= RUTS.maxCount && this.timeS - madeS < RUTS.lifeS) break;
      this.byCell.delete(key);
    }
  }

  isOnGround({ cell: { x, y, z } }: Rut): boolean {
    return this.world.isSolid(x, y - 1, z);
  }

  private press({ pose }: TankFigure, xM: number, zM: number, narrowing: number): void {
    const { size } = this.world;
    for (const acrossM of ACROSS_M) {
      const { x, y, z } = cellOf(toWorld(pose, vec3(xM + acrossM, 0, zM)));
      const floor = floorBelow(this.world, x, y + REACH_VOXELS, z);
      if (floor < Math.max(1, y - REACH_VOXELS) || this.world.voxel(x, floor, z) !== AIR) continue;
      const key = (z * size.x + x) * size.y + floor;
      if (this.timeS - (this.byCell.get(key)?.madeS ?? -Infinity) < SETTLING_S) continue;
      const through = toWorld(pose, vec3(xM, 0, zM));
      this.byCell.delete(key);
      this.byCell.set(key, {
        cell: vec3(x, floor, z),
        through,
        heading: headingOf(pose),
        narrowing,
        madeS: this.timeS,
      });
    }
  }
}
