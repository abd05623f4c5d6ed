import type { MapVoxelName, Species, ThemeId } from '../mapThemes.ts';

/** A place on a map: x and z, in metres. */
export type Spot = readonly [x: number, z: number];

export interface PlannedStart {
  readonly at: Spot;
  readonly facing: Spot;
}

export interface PlannedRuin {
  readonly kind: 'house' | 'tower' | 'chapel' | 'wall' | 'mill';
  readonly at: Spot;
  readonly along: 'x' | 'z';
}

export interface Grove {
  readonly at: Spot;
  readonly species: Species;
  readonly trees: number;
}

export interface Field {
  /** Its least and greatest corners, in whole metres. */
  readonly from: Spot;
  readonly to: Spot;
  /** These alternate. */
  readonly rows: readonly [MapVoxelName, MapVoxelName];
}

/** What a map holds besides its heights. More starts and groves are placed by rule, and so are ruins if it has none. */
export interface MapDressing {
  readonly theme: ThemeId;
  readonly starts: readonly PlannedStart[];
  /** Chosen by rule if left out. */
  readonly goals?: readonly [Spot, Spot];
  /** Each is a curve through its spots. */
  readonly roads: readonly (readonly Spot[])[];
  readonly ruins: readonly PlannedRuin[];
  readonly groves: readonly Grove[];
  readonly fields: readonly Field[];
}

export const NO_DRESSING: MapDressing = { theme: 'meadow', starts: [], roads: [], ruins: [], groves: [], fields: [] };
