import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { addScaled, direction, type Vec3, vec3 } from '../core/vec3.ts';
import { firstAbove, floorBelow, underTrees } from '../voxel/columns.ts';
import { type VoxelWorld, voxelOf } from '../voxel/world.ts';

/** The ground across a tank's width, at one distance along a line. */
interface GroundSample {
  /** Under the line itself. */
  readonly heightM: number;
  /** The lowest of the line and the two tracks. */
  readonly lowestM: number;
  /** The most water over any of the three. */
  readonly waterDepthM: number;
  readonly isOnMap: boolean;
}

/** The line and the two tracks. */
const LANES_M = [0, -2, 2];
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
    const { world, start, along } = this;
    const y = voxelOf(start.y + HEADROOM_M);
    const sample = { heightM: 0, lowestM: Infinity, waterDepthM: 0, isOnMap: true };
    for (const leftM of LANES_M) {
      const x = voxelOf(start.x + along.x * distanceM + along.z * leftM);
      const z = voxelOf(start.z + along.z * distanceM - along.x * leftM);
      const floor = this.groundAround(x, y, z);
      const depth = floor < world.waterLevel && world.voxel(x, floor, z) === WATER ? world.waterLevel - floor : 0;
      if (leftM === 0) sample.heightM = floor * VOXEL_M;
      sample.lowestM = Math.min(sample.lowestM, floor * VOXEL_M);
      sample.waterDepthM = Math.max(sample.waterDepthM, depth * VOXEL_M);
      sample.isOnMap &&= world.contains(x, 0, z);
    }
    return sample;
  }

  /** The top of the ground that holds this voxel, or else of the ground below it. */
  private groundAround(x: number, y: number, z: number): number {
    const { world } = this;
    const floor = floorBelow(world, x, y, z);
    return underTrees(world, x, floor > y ? firstAbove(world, x, y, z, 'empty') : floor, z);
  }
}
