import { ColliderDesc, Cuboid, type World } from '@dimforge/rapier3d-deterministic-compat';
import { ticks, VOXEL_M } from '../../content/units.ts';
import type { Bounds } from '../../core/box.ts';
import { facing } from '../../core/pose.ts';
import { addScaled, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { COLLISION_GROUPS } from './collisionGroups.ts';
import { BLOCK_SHIFT, BLOCK_SIZE, solidBoxes } from './solidBoxes.ts';

interface Block {
  /** null where the block holds no ground. */
  readonly handle: number | null;
  neededTick: number;
}

/** In the order of their making, which is the order in which they are dropped. */
export type GroundBlocks = Map<number, Block>;

const KEEP_TICKS = ticks(2);
const UPRIGHT = facing(0);
const FENCE_THICKNESS_M = 50;

/** The ground as Rapier knows it: only near bodies, and straight from the voxels, so it never waits for a mesh. */
export class GroundColliders {
  constructor(
    private readonly physics: World,
    private readonly world: VoxelWorld,
    readonly blocks: GroundBlocks,
  ) {}

  /** Walls and a floor just outside the map, which nothing can leave. */
  addFence(): void {
    const half = vec3(this.world.sizeM.x / 2, this.world.sizeM.y * 4, this.world.sizeM.z / 2);
    const thickness = FENCE_THICKNESS_M;
    const walls = [
      [vec3(half.x, -thickness, half.z), vec3(half.x + thickness, thickness, half.z + thickness)],
      ...[-1, 1].flatMap((side) => [
        [vec3(half.x + side * (half.x + thickness), 0, half.z), vec3(thickness, half.y, half.z + thickness)],
        [vec3(half.x, 0, half.z + side * (half.z + thickness)), vec3(half.x + thickness, half.y, thickness)],
      ]),
    ];
    for (const [centre, { x, y, z }] of walls) this.add(ColliderDesc.cuboid(x, y, z), centre);
  }

  /** Makes whatever is missing within bounds in metres. */
  cover(boundsM: Bounds, tick: number): void {
    this.forEachBlock({ min: cellOf(boundsM.min), max: cellOf(boundsM.max) }, (key, x, y, z) => {
      const block = this.blocks.get(key);
      if (block) block.neededTick = tick;
      else this.blocks.set(key, { handle: this.build(scale(vec3(x, y, z), BLOCK_SIZE)), neededTick: tick });
    });
  }

  /** `cover` makes them again before the next step, if a body is near. */
  forget(voxels: Bounds): void {
    this.forEachBlock(voxels, (key) => this.drop(key));
  }

  dropUnneeded(tick: number): void {
    if (tick % KEEP_TICKS !== 0) return;
    for (const [key, block] of this.blocks) if (tick - block.neededTick > KEEP_TICKS) this.drop(key);
  }

  private drop(key: number): void {
    const handle = this.blocks.get(key)?.handle ?? null;
    if (handle !== null) this.physics.removeCollider(this.physics.getCollider(handle), false);
    this.blocks.delete(key);
  }

  private build(corner: Vec3): number | null {
    const boxes = solidBoxes(this.world, corner);
    if (boxes.length === 0) return null;
    const halfVoxelM = VOXEL_M / 2;
    const compound = ColliderDesc.compound(
      boxes.map(({ size }) => new Cuboid(size.x * halfVoxelM, size.y * halfVoxelM, size.z * halfVoxelM)),
      boxes.map((box) => scale(addScaled(box.corner, box.size, 0.5), VOXEL_M)),
      boxes.map(() => UPRIGHT),
    );
    return this.add(compound, scale(corner, VOXEL_M));
  }

  private add(collider: ColliderDesc, { x, y, z }: Vec3): number {
    return this.physics.createCollider(collider.setTranslation(x, y, z).setCollisionGroups(COLLISION_GROUPS.ground))
      .handle;
  }

  private forEachBlock({ min, max }: Bounds, onBlock: (key: number, x: number, y: number, z: number) => void): void {
    const { size } = this.world;
    const first = (voxel: number): number => Math.max(0, voxel) >> BLOCK_SHIFT;
    const last = (voxel: number, limit: number): number => Math.min(limit - 1, voxel) >> BLOCK_SHIFT;
    for (let z = first(min.z); z <= last(max.z, size.z); z++) {
      for (let x = first(min.x); x <= last(max.x, size.x); x++) {
        for (let y = first(min.y); y <= last(max.y, size.y); y++) {
          onBlock((z * (size.x >> BLOCK_SHIFT) + x) * (size.y >> BLOCK_SHIFT) + y, x, y, z);
        }
      }
    }
  }
}
