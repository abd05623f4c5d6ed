import type { Heading } from '../../content/maps/dressing.ts';
import { AIR } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { facing } from '../../core/pose.ts';
import { type RandomStream, randomBetween } from '../../core/random.ts';
import { add, mix, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Volume } from '../../voxel/volume.ts';

/** One convex piece of a tree, rock or building. Later parts replace earlier ones. */
export interface PropPart {
  readonly volume: Volume;
  readonly voxel: number;
  /** `over` leaves the ground as it is, `footed` is also filled in down to the ground, and `inset` replaces ground. */
  readonly fit: 'over' | 'footed' | 'inset';
}

/** From one coordinate up to, but without, another; in voxels. */
export type Span = readonly [from: number, to: number];
type Cell = readonly [x: number, y: number, z: number];

export type PropRecipe = (prop: PropBuilder, stream: RandomStream) => void;

export const UPRIGHT = facing(0);

export function whole(stream: RandomStream, least: number, most: number): number {
  return Math.floor(randomBetween(stream, least, most + 1));
}

export function around(middle: number, half: number): Span {
  return [middle - half, middle + half];
}

/** The span on one side (1 or -1) of 0, between two distances from it. */
export function aside(side: number, near: number, far: number): Span {
  return side > 0 ? [near, far] : [-far, -near];
}

export const SIDES = [-1, 1] as const;

/** Collects a prop's parts, given in voxels from its foot: a corner between voxels, on the ground. */
export class PropBuilder {
  readonly parts: PropPart[] = [];

  /** The prop's own x runs along `heading`. */
  constructor(
    private readonly foot: Vec3,
    private readonly heading: Heading,
  ) {}

  /** A block that starts at the foot's height is carried down to the ground. */
  block(x: Span, y: Span, z: Span, voxel: number): void {
    this.addBox(x, y, z, voxel, y[0] === 0 ? 'footed' : 'over');
  }

  inset(x: Span, y: Span, z: Span, voxel: number): void {
    this.addBox(x, y, z, voxel, 'inset');
  }

  /** Takes away from what has been built, but not from the ground. */
  hollow(x: Span, y: Span, z: Span): void {
    this.addBox(x, y, z, AIR, 'over');
  }

  square(x: number, y: Span, z: number, half: number, voxel: number): void {
    this.block(around(x, half), y, around(z, half), voxel);
  }

  /** A level slab around (x, z) with its corners cut, so that it reads as round but meshes as a few quads. */
  disc(x: number, y: Span, z: number, radius: number, voxel: number): void {
    const narrow = Math.ceil(radius * 0.5);
    this.block(around(x, radius), y, around(z, narrow), voxel);
    this.block(around(x, narrow), y, around(z, radius), voxel);
    if (radius > 3) this.square(x, y, z, Math.round(radius * 0.78), voxel);
  }

  /** A block around (x, y, z) with its edges cut. */
  clump(x: number, y: number, z: number, radius: number, halfHeight: number, voxel: number): void {
    const inner = radius - 1;
    this.block(around(x, radius), around(y, halfHeight - 1), around(z, inner), voxel);
    this.block(around(x, inner), around(y, halfHeight - 1), around(z, radius), voxel);
    this.square(x, around(y, halfHeight), z, inner, voxel);
  }

  /** A line of voxels through some cells, each joined to the next by a face. */
  beam(cells: readonly Cell[], voxel: number): void {
    for (let leg = 1; leg < cells.length; leg++) {
      const [from, to] = [cells[leg - 1], cells[leg]];
      // One block for each step along the middling axis keeps the parts few and the line thin.
      const steps = Math.max(1, from.map((start, axis) => Math.abs(to[axis] - start)).sort((a, b) => a - b)[1]);
      for (let step = 0; step < steps; step++) {
        const [x, y, z] = from.map((start, axis): Span => {
          const [a, b] = [step, step + 1].map((n) => Math.round(start + ((to[axis] - start) * n) / steps));
          return [Math.min(a, b), Math.max(a, b) + 1];
        });
        this.block(x, y, z, voxel);
      }
    }
  }

  /** A pitched roof along x, on gables that fill `x` and reach `halfWidth` to each side. `run` voxels in for each one up. */
  roof(x: Span, eaves: number, halfWidth: number, run: number, gable: number, covering: number): void {
    for (let reach = halfWidth, y = eaves; reach > -1; reach -= run, y++) {
      this.block([x[0] - 1, x[1] + 1], [y, y + 1], around(0, reach + 1), covering);
      if (reach <= run) continue;
      const inside = around(0, reach - run);
      this.hollow([x[0] - 1, x[1] + 1], [y, y + 1], inside);
      for (const end of [x[0], x[1] - 1]) this.block([end, end + 1], [y, y + 1], inside, gable);
    }
  }

  /** A square spire that narrows by a voxel in every `rise`. Returns the height of its tip. */
  spire(x: number, y: number, half: number, rise: number, voxel: number): number {
    for (let course = 0; course < half; course++) {
      this.square(x, [y + course * rise, y + (course + 1) * rise], 0, half - course, voxel);
    }
    return y + half * rise;
  }

  private addBox(x: Span, y: Span, z: Span, voxel: number, fit: PropPart['fit']): void {
    if (x[0] >= x[1] || y[0] >= y[1] || z[0] >= z[1]) return;
    const from = this.toMetres(x[0], y[0], z[0]);
    const to = this.toMetres(x[1], y[1], z[1]);
    const halfSize = scale(vec3(Math.abs(to.x - from.x), to.y - from.y, Math.abs(to.z - from.z)), 0.5);
    this.parts.push({
      volume: { shape: 'box', position: mix(from, to, 0.5), rotation: UPRIGHT, halfSize },
      voxel,
      fit,
    });
  }

  private toMetres(x: number, y: number, z: number): Vec3 {
    const sign = this.heading.startsWith('-') ? -1 : 1;
    const offset = this.heading.endsWith('z') ? vec3(sign * z, y, sign * x) : vec3(sign * x, y, sign * z);
    return scale(add(this.foot, offset), VOXEL_M);
  }
}
