import type { ReadonlySignal } from '@preact/signals';
import type { TankView, TeamView, TremorView } from '../../protocol/view.ts';
import type { Ring } from '../../rules/blastForce.ts';

/** Four bytes a pixel, top row first. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** The known terrain from above, a pixel a column, with x across and z down. Columns wrap round its edges. */
export interface ReliefPicture extends Picture {
  /** The first column that it holds. */
  readonly corner: { readonly x: number; readonly y: number };
  /** The squares that were repainted since the last call. */
  takeRepainted(): Patch[];
}

export interface MapReading {
  readonly view: TeamView;
  readonly relief: ReliefPicture;
  /** As it last was, while it is dead. */
  readonly own: TankView;
  readonly isAlive: boolean;
  readonly isSapping: boolean;
  readonly lookYaw: number;
  /** From the middle of the screen to its side. */
  readonly halfViewAngle: number;
  readonly rangeM: number;
  /** Where the team's charges would kill. */
  readonly rings: readonly Ring[];
}

/** A place in the section: along the tank's heading from its middle, and the height in the world. */
export interface Spot {
  readonly aheadM: number;
  readonly heightM: number;
}

/** Something near the section's plane. */
export interface Sighting extends Spot {
  readonly kind: 'tank' | 'sentry' | 'pad' | TremorView['kind'];
  readonly team: number | null;
  readonly leftM: number;
  /** How far off a reading may be; 0 for what is seen. */
  readonly errorM: number;
}

/** How the tunnel, dug on as it is now aimed, will pass under the enemy that is nearest to its line. */
export interface Approach {
  readonly target: Sighting;
  /** The tunnel's ceiling there, and the ground over that. null where it has none. */
  readonly roof: { readonly heightM: number; readonly thicknessM: number } | null;
  /** What a charge on that ceiling would do. `beneath` and `onCourse` kill. */
  readonly verdict: 'tooShallow' | 'tooDeep' | 'wide' | 'onCourse' | 'beneath';
}

export interface PlacedCharge extends Spot {
  readonly armed: boolean;
  /** The stretch of the surface on which it kills. */
  readonly kills: { readonly heightM: number; readonly radiusM: number } | null;
  readonly reachesOwnTank: boolean;
}

/** The known ground, cut upright along the tank's heading. */
export interface Section {
  readonly tick: number;
  /** The height of the top edge. */
  readonly topM: number;
  /** A pixel a voxel, and clear where there is sky. */
  readonly ground: Picture;
  /** The top left of `ground`. */
  readonly corner: Spot;
  /** The height of the earth in each of `ground`'s columns. */
  readonly surfaceM: readonly number[];
  readonly tank: { readonly heightM: number; readonly pitch: number; readonly team: number };
  readonly isDigging: boolean;
  readonly depthM: number;
  /** Over the tank's nose; 0 where it is open. */
  readonly roofM: number;
  /** The floor that the drill will cut. */
  readonly path: readonly Spot[];
  /** The first place on the path at which the bore would let water in. */
  readonly breach: (Spot & { readonly distanceM: number }) | null;
  readonly sightings: readonly Sighting[];
  readonly approach: Approach | null;
  readonly charge: PlacedCharge | null;
}

/** All that one player's minimap and cutaway show. */
export interface InstrumentSignals {
  /** null until the first picture. */
  readonly map: ReadonlySignal<MapReading | null>;
  /** null unless the tank is underground or digging in. */
  readonly section: ReadonlySignal<Section | null>;
}
