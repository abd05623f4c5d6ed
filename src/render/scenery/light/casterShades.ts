import type { Box3, Vector3 } from 'three';
import { length2d } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import type { TeamView } from '../../../protocol/view.ts';
import { floorHeightM } from '../../../voxel/columns.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';

/** A hull with its gun, or a core, fits in a ball of this radius. */
const CASTER_RADIUS_M = 7;
/** Falling ground is cut to chunks, and a wreck throws its turret about as far. */
const LARGE_RADIUS_M = 20;
/** How far below the floor under a caster its shadow is still looked for. */
const DOWNHILL_M = 4;

/** The places where the shadows of tanks and other movers may fall. Terrain elsewhere needn't look them up. */
export class CasterShades {
  /** Each is x, z and a radius. */
  private readonly circles: number[] = [];

  constructor(private readonly world: VoxelWorld) {}

  follow(view: TeamView, toSun: Vector3): void {
    const { tanks, sentries, pads, devices, crates, cores, jewels, wrecks, pieces } = view;
    this.circles.length = 0;
    for (const casters of [tanks, sentries, pads, devices, crates, cores, jewels])
      for (const { position } of casters) this.addShade(position, CASTER_RADIUS_M, toSun);
    for (const casters of [pieces, wrecks])
      for (const { position } of casters) this.addShade(position, LARGE_RADIUS_M, toSun);
  }

  reaches({ min, max }: Box3): boolean {
    const { circles } = this;
    for (let at = 0; at < circles.length; at += 3) {
      const offX = Math.max(0, min.x - circles[at], circles[at] - max.x);
      const offZ = Math.max(0, min.z - circles[at + 1], circles[at + 1] - max.z);
      if (offX * offX + offZ * offZ < circles[at + 2] * circles[at + 2]) return true;
    }
    return false;
  }

  private addShade(position: Vec3, radiusM: number, toSun: Vector3): void {
    const dropM = Math.max(0, position.y - floorHeightM(this.world, position)) + 0.5 * radiusM + DOWNHILL_M;
    const halfM = (0.5 * dropM) / toSun.y;
    const reachM = radiusM + halfM * length2d(toSun.x, toSun.z);
    this.circles.push(position.x - toSun.x * halfM, position.z - toSun.z * halfM, reachM);
  }
}
