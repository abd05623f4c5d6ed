import type { Loadout } from '../content/kits.ts';
import { FOOTING, TRUSTED_GRADE } from '../content/navigation.ts';
import { DRIVES } from '../content/parts.ts';
import type { Vec3 } from '../core/vec3.ts';

export interface Circle {
  readonly position: Vec3;
  readonly radiusM: number;
}

/** Who asks for a route, with what, and minding what. */
export interface Traveller {
  readonly team: number;
  readonly loadout: Loadout;
  readonly stock: number;
  readonly heading: number;
  /** Ground to keep off. A tunnel under it is safe. */
  readonly avoid: readonly Circle[];
  /** Where nothing is to be dug or built. */
  readonly failures: readonly Circle[];
  /** A taste for the work: at 1 it is judged by the clock, at 2 it seems half as long, and at 0 it is a last resort. */
  readonly digging: number;
  readonly building: number;
}

/** What a drive can cross. */
export interface Mobility {
  readonly maxGrade: number;
  readonly skims: boolean;
}

export const ON_TRACKS: Mobility = { maxGrade: FOOTING.maxGrade, skims: false };

export function mobilityOf({ drive }: Loadout): Mobility {
  return { maxGrade: TRUSTED_GRADE[drive], skims: DRIVES[drive].skims };
}
