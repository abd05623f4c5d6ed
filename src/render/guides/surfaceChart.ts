import { VOXEL_M } from '../../content/units.ts';
import { clamp, lerp } from '../../core/scalar.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

export const CHART_STEP_M = 4;

/** The surface as it was when the battle began, which everybody knows. So it can't give away anybody's digging. */
export class SurfaceChart {
  readonly columns: number;
  readonly rows: number;
  private readonly heightsM: Float32Array;

  constructor(world: VoxelWorld) {
    const { sizeM } = world;
    this.columns = Math.floor(sizeM.x / CHART_STEP_M) + 1;
    this.rows = Math.floor(sizeM.z / CHART_STEP_M) + 1;
    this.heightsM = new Float32Array(this.columns * this.rows).map((_, index) => {
      const x = Math.min((index % this.columns) * CHART_STEP_M, sizeM.x - VOXEL_M);
      const z = Math.min(Math.floor(index / this.columns) * CHART_STEP_M, sizeM.z - VOXEL_M);
      return surfaceOverM(world, vec3(x, 0, z)) ?? 0;
    });
  }

  /** Past the map's edge, the last point on it. */
  point(column: number, row: number): Vec3 {
    const [x, z] = [clamp(column, 0, this.columns - 1), clamp(row, 0, this.rows - 1)];
    return vec3(x * CHART_STEP_M, this.heightsM[z * this.columns + x], z * CHART_STEP_M);
  }

  /** The point of the surface over or under another. */
  over({ x, z }: Vec3): Vec3 {
    const [column, row] = [Math.floor(x / CHART_STEP_M), Math.floor(z / CHART_STEP_M)];
    const alongRow = (at: number): number =>
      lerp(this.point(column, at).y, this.point(column + 1, at).y, x / CHART_STEP_M - column);
    return vec3(x, lerp(alongRow(row), alongRow(row + 1), z / CHART_STEP_M - row), z);
  }
}
