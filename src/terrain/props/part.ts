import { VOXEL_M } from '../../content/units.ts';
import { facing } from '../../core/pose.ts';
import { add, mix, scale, subtract, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Volume } from '../../voxel/volume.ts';

/** One convex piece of a tree, rock or ruin. It never replaces ground; later parts replace earlier ones. */
export interface PropPart {
  readonly volume: Volume;
  readonly voxel: number;
  /** Whether it is filled in down to the ground, however that slopes. */
  readonly reachesGround: boolean;
}

/** From one coordinate up to, but without, another; in voxels. */
export type Span = readonly [from: number, to: number];

const UPRIGHT = facing(0);

/** Collects a prop's parts, given in voxels from its foot: a corner between voxels, on the ground. */
export class PropBuilder {
  readonly parts: PropPart[] = [];

  /** With `isTurned`, x and z change places. */
  constructor(
    private readonly foot: Vec3,
    private readonly isTurned = false,
  ) {}

  /** A block that starts at the foot's height is carried down to the ground. */
  block(x: Span, y: Span, z: Span, voxel: number): void {
    if (y[0] >= y[1]) return;
    const min = this.toMetres(x[0], y[0], z[0]);
    const max = this.toMetres(x[1], y[1], z[1]);
    const halfSize = scale(subtract(max, min), 0.5);
    const volume = { shape: 'box', position: mix(min, max, 0.5), rotation: UPRIGHT, halfSize } as const;
    this.parts.push({ volume, voxel, reachesGround: y[0] === 0 });
  }

  /** A level slab around (x, z) with its corners cut, so that it reads as round but meshes as a few quads. */
  disc(x: number, y: Span, z: number, radius: number, voxel: number): void {
    const narrow = Math.ceil(radius * 0.5);
    const middle = Math.round(radius * 0.78);
    this.block([x - radius, x + radius], y, [z - narrow, z + narrow], voxel);
    this.block([x - narrow, x + narrow], y, [z - radius, z + radius], voxel);
    if (radius > 3) this.block([x - middle, x + middle], y, [z - middle, z + middle], voxel);
  }

  /** A block around (x, y, z) with its edges cut. */
  clump(x: number, y: number, z: number, radius: number, halfHeight: number, voxel: number): void {
    const inner = radius - 1;
    this.block([x - radius, x + radius], [y - halfHeight + 1, y + halfHeight - 1], [z - inner, z + inner], voxel);
    this.block([x - inner, x + inner], [y - halfHeight + 1, y + halfHeight - 1], [z - radius, z + radius], voxel);
    this.block([x - inner, x + inner], [y - halfHeight, y + halfHeight], [z - inner, z + inner], voxel);
  }

  private toMetres(x: number, y: number, z: number): Vec3 {
    return scale(add(this.foot, this.isTurned ? vec3(z, y, x) : vec3(x, y, z)), VOXEL_M);
  }
}
