import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { addScaled, direction, leftOf, type Vec3, vec3 } from '../core/vec3.ts';
import { floorBelow } from '../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';

/** The ground across a tank's width, at one distance along a line. */
export interface GroundSample {
  /** Under the line itself. */
  readonly heightM: number;
  /** The lowest of the line and the two tracks. */
  readonly lowestM: number;
  /** The most water over any of the three. */
  readonly waterDepthM: number;
  readonly isOnMap: boolean;
}

const TRACK_LANES_M = [-2, 2];
/** Ground is looked for from this far above the start, so that a roof or a bridge overhead is not taken for it. */
const HEADROOM_M = 2.5;

/** The ground along a straight line from a point, sampled as it is asked for. Trees don't count as ground. */
export class GroundProfile {
  private readonly samples: GroundSample[] = [];
  private readonly along: Vec3;

  constructor(
    private readonly world: VoxelWorld,
    private readonly start: Vec3,
    yaw: number,
  ) {
    this.along = direction(yaw);
  }

  point(distanceM: number, heightM = this.at(distanceM).heightM): Vec3 {
    const { x, z } = addScaled(this.start, this.along, distanceM);
    return vec3(x, heightM, z);
  }

  at(distanceM: number): GroundSample {
    const index = Math.max(0, Math.round(distanceM / VOXEL_M));
    this.samples[index] ??= this.sample(index * VOXEL_M);
    return this.samples[index];
  }

  private sample(distanceM: number): GroundSample {
    const middle = this.point(distanceM, this.start.y + HEADROOM_M);
    const left = leftOf(this.along);
    const cells = [middle, ...TRACK_LANES_M.map((offset) => addScaled(middle, left, offset))].map(cellOf);
    const floors = cells.map((cell) => this.groundAround(cell));
    const depths = cells.map(({ x, z }, lane) =>
      this.world.voxel(x, floors[lane], z) === WATER ? this.world.waterLevel - floors[lane] : 0,
    );
    return {
      heightM: floors[0] * VOXEL_M,
      lowestM: Math.min(...floors) * VOXEL_M,
      waterDepthM: Math.max(...depths) * VOXEL_M,
      isOnMap: cells.every(({ x, z }) => this.world.contains(x, 0, z)),
    };
  }

  /** The top of the ground that holds this voxel, or else of the ground below it. */
  private groundAround({ x, y, z }: Vec3): number {
    const isGround = (atY: number): boolean =>
      this.world.isSolid(x, atY, z) && !this.world.isCrushable(this.world.voxel(x, atY, z));
    let top = y;
    while (isGround(top)) top++;
    while (top > 0 && !isGround(top - 1)) top = floorBelow(this.world, x, top - 2, z);
    return top;
  }
}
