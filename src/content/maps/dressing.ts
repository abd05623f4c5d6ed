import type { MapVoxelName } from '../mapPalette.ts';
import type { ThemeId } from '../mapThemes.ts';
import type { Species } from '../themes/theme.ts';
import type { StructureKind } from './structures.ts';

/** A place on a map: x and z, in metres. */
export type Spot = readonly [x: number, z: number];

interface PlannedStart {
  readonly at: Spot;
  readonly facing: Spot;
}

export type Heading = 'x' | 'z' | '-x' | '-z';

export interface PlannedStructure {
  readonly kind: StructureKind;
  readonly at: Spot;
  readonly along: Heading;
  /** The height of its floor or deck above the water. If left out it stands on the ground. */
  readonly levelM?: number;
}

export interface Grove {
  readonly at: Spot;
  readonly species: Species;
  readonly trees: number;
}

/** Crops or paving. */
export interface Field {
  /** Its least and greatest corners, in whole metres. */
  readonly from: Spot;
  readonly to: Spot;
  /** These alternate. */
  readonly rows: readonly [MapVoxelName, MapVoxelName];
}

export type WideCurve = readonly (readonly [x: number, z: number, halfWidthM: number])[];

/** What a map holds besides its heights. More starts and groves are placed by rule, and so are structures if it has none. */
export interface MapDressing {
  readonly theme: ThemeId;
  readonly starts: readonly PlannedStart[];
  /** No start is added, and no road is cut to those that a tank can't reach. */
  readonly keepsToItsStarts?: boolean;
  /** Chosen by rule if left out. */
  readonly goals?: readonly [Spot, Spot];
  /** Each is a curve through its spots. */
  readonly roads: readonly (readonly Spot[])[];
  readonly structures: readonly PlannedStructure[];
  readonly groves: readonly Grove[];
  readonly fields: readonly Field[];
  readonly lavaFlows?: readonly WideCurve[];
}

export const NO_DRESSING: MapDressing = {
  theme: 'meadow',
  starts: [],
  roads: [],
  structures: [],
  groves: [],
  fields: [],
};

/** A standard map's side. */
const SIDE_M = 256;
const OPPOSITE_HEADINGS = { x: '-x', z: '-z', '-x': 'x', '-z': 'z' } as const;

/** A point turned half way round the middle of a standard map. Fair maps are the same from both ends. */
export function opposite<Point extends readonly number[]>(point: Point): Point {
  return point.map((value, axis) => (axis < 2 ? SIDE_M - value : value)) as readonly number[] as Point;
}

export function onBothSides(structures: readonly PlannedStructure[]): PlannedStructure[] {
  return structures.flatMap((one) => [one, { ...one, at: opposite(one.at), along: OPPOSITE_HEADINGS[one.along] }]);
}

export function roadsOnBothSides(roads: readonly (readonly Spot[])[]): (readonly Spot[])[] {
  return roads.flatMap((road) => [road, road.map(opposite)]);
}
