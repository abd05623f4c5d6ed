import { VOXEL_M } from '../content/units.ts';
import { direction, type Vec3, vec3, yawOf } from '../core/vec3.ts';

/** One of the eight ways to lay a square on itself: x and z change places if `isSwapped`, and then each may be flipped. */
export interface Facet {
  readonly isSwapped: boolean;
  readonly flipsX: boolean;
  readonly flipsZ: boolean;
}

const facet = (isSwapped: boolean, flipsX: boolean, flipsZ: boolean): Facet => ({ isSwapped, flipsX, flipsZ });
export const SAME = facet(false, false, false);
export const MIRROR_X = facet(false, true, false);
const MIRROR_Z = facet(false, false, true);
const HALF_TURN = facet(false, true, true);
/** Each a quarter turn further to the left. */
export const TURNS = [SAME, facet(true, false, true), HALF_TURN, facet(true, true, false)] as const;

/** The second facet of each is where the other team's things go. */
export const SYMMETRIES = {
  none: { name: 'None', facets: [SAME] },
  mirrorX: { name: 'Mirror east–west', facets: [SAME, MIRROR_X] },
  mirrorZ: { name: 'Mirror north–south', facets: [SAME, MIRROR_Z] },
  mirrorBoth: { name: 'Mirror both ways', facets: [SAME, HALF_TURN, MIRROR_X, MIRROR_Z] },
  halfTurn: { name: 'Half turn', facets: [SAME, HALF_TURN] },
  quarterTurns: { name: 'Quarter turns', facets: [SAME, HALF_TURN, TURNS[1], TURNS[3]] },
} as const satisfies Record<string, { name: string; facets: readonly Facet[] }>;

export type SymmetryId = keyof typeof SYMMETRIES;

/** Only a square map has quarter turns. */
export function symmetriesFor(size: Vec3): SymmetryId[] {
  return (Object.keys(SYMMETRIES) as SymmetryId[]).filter((id) => id !== 'quarterTurns' || size.x === size.z);
}

/** Carries places to their twins on a map, or in a clip, of `size` voxels after the turn. */
export class Twin {
  /** Carries them back, on a map. */
  readonly inverse: Twin;

  constructor(
    readonly facet: Facet,
    private readonly size: Vec3,
    inverse?: Twin,
  ) {
    const back = facet.isSwapped ? { isSwapped: true, flipsX: facet.flipsZ, flipsZ: facet.flipsX } : facet;
    this.inverse = inverse ?? new Twin(back, size, this);
  }

  /** Of the twin of column (x, z). */
  x(x: number, z: number): number {
    const along = this.facet.isSwapped ? z : x;
    return this.facet.flipsX ? this.size.x - 1 - along : along;
  }

  z(x: number, z: number): number {
    const along = this.facet.isSwapped ? x : z;
    return this.facet.flipsZ ? this.size.z - 1 - along : along;
  }

  /** In metres. */
  point(point: Vec3): Vec3 {
    const { x, y, z } = this.vector(point);
    return vec3(
      this.facet.flipsX ? this.size.x * VOXEL_M + x : x,
      y,
      this.facet.flipsZ ? this.size.z * VOXEL_M + z : z,
    );
  }

  yaw(yaw: number): number {
    return this.facet === SAME ? yaw : yawOf(this.vector(direction(yaw)));
  }

  private vector({ x, y, z }: Vec3): Vec3 {
    const { isSwapped, flipsX, flipsZ } = this.facet;
    return vec3((isSwapped ? z : x) * (flipsX ? -1 : 1), y, (isSwapped ? x : z) * (flipsZ ? -1 : 1));
  }
}

/** The first is always the place itself. */
export function twinsOf(symmetry: SymmetryId, size: Vec3): Twin[] {
  const { facets } = SYMMETRIES[symmetriesFor(size).includes(symmetry) ? symmetry : 'halfTurn'];
  return facets.map((facet) => new Twin(facet, size));
}
