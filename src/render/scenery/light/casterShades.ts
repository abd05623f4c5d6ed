import type { Box3, Vector3 } from 'three';
import { addScaled, type Vec3 } from '../../../core/vec3.ts';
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
  private circles: { centre: Vec3; radiusM: number }[] = [];

  constructor(private readonly world: VoxelWorld) {}

  follow(view: TeamView, toSun: Vector3): void {
    const { tanks, sentries, pads, devices, crates, cores, jewels, wrecks, pieces } = view;
    const small = [tanks, sentries, pads, devices, crates, cores, jewels].flat().map(({ position }) => position);
    const large = [...pieces, ...wrecks].map(({ position }) => position);
    this.circles = [
      ...small.map((position) => this.shadeOf(position, CASTER_RADIUS_M, toSun)),
      ...large.map((position) => this.shadeOf(position, LARGE_RADIUS_M, toSun)),
    ];
  }

  reaches({ min, max }: Box3): boolean {
    return this.circles.some(({ centre: { x, z }, radiusM }) => {
      const [offX, offZ] = [Math.max(0, min.x - x, x - max.x), Math.max(0, min.z - z, z - max.z)];
      return offX * offX + offZ * offZ < radiusM * radiusM;
    });
  }

  private shadeOf(position: Vec3, radiusM: number, toSun: Vector3): { centre: Vec3; radiusM: number } {
    const dropM = Math.max(0, position.y - floorHeightM(this.world, position)) + 0.5 * radiusM + DOWNHILL_M;
    const halfM = (0.5 * dropM) / toSun.y;
    return { centre: addScaled(position, toSun, -halfM), radiusM: radiusM + halfM * Math.hypot(toSun.x, toSun.z) };
  }
}
