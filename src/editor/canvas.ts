import type { MaterialId } from '../content/materials.ts';
import { AIR, FIRST_SOLID, VOXEL } from '../content/palette.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { EditorDocument } from './document.ts';
import type { Twin } from './symmetry.ts';

/** Tools change `only` ground of these materials, or all `except` it. */
export interface Mask {
  readonly mode: 'only' | 'except';
  readonly materials: readonly MaterialId[];
}

/** Which voxels a write may replace. Air takes the place of water only where it is `drained`. */
export type Target = 'empty' | 'solid' | 'all' | 'drained';

/** The map as a tool sees it: through one twin of the symmetry, under the cutaway, and behind the mask. */
export class Canvas {
  readonly world: VoxelWorld;
  /** By voxel: 1 if the mask lets it be changed. */
  readonly allowed = new Uint8Array(256).fill(1);

  constructor(
    readonly document: EditorDocument,
    readonly twin: Twin,
    readonly ceiling: number,
    readonly mask: Mask | null,
  ) {
    this.world = document.world;
    this.world.palette.forEach(({ material }, entry) => {
      if (mask)
        this.allowed[FIRST_SOLID + entry] = Number(mask.materials.includes(material) === (mask.mode === 'only'));
    });
  }

  contains(x: number, z: number): boolean {
    return this.world.contains(x, 0, z);
  }

  voxel(x: number, y: number, z: number): number {
    return y < this.ceiling ? this.world.voxel(this.twin.x(x, z), y, this.twin.z(x, z)) : AIR;
  }

  /** Sets voxels `fromY` to `toY - 1` of a column, where it may. The world's floor is never changed. */
  fill(x: number, z: number, fromY: number, toY: number, voxel: number, target: Target = 'all'): void {
    if (!this.contains(x, z) || fromY >= toY) return;
    const { world, allowed } = this;
    const [worldX, worldZ] = [this.twin.x(x, z), this.twin.z(x, z)];
    const end = Math.min(toY, this.ceiling);
    let start = -1;
    for (let y = Math.max(fromY, 0); y <= end; y++) {
      const old = y < end ? world.voxel(worldX, y, worldZ) : voxel;
      const isWanted =
        old < FIRST_SOLID
          ? target !== 'solid' && (voxel !== AIR || target === 'drained')
          : target !== 'empty' && allowed[old] === 1;
      if (isWanted && old !== voxel && !(old === VOXEL.bedrock && y < 2)) {
        if (start < 0) start = y;
      } else if (start >= 0) {
        this.document.write(worldX, worldZ, start, y, voxel);
        start = -1;
      }
    }
  }
}
