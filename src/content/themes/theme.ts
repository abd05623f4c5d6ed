import type { ClimateId } from '../climates.ts';
import type { MapColours, MapVoxelName } from '../mapPalette.ts';
import type { StructureKind } from '../maps/structures.ts';

type Tree = 'oak' | 'maple' | 'cherry' | 'birch' | 'poplar' | 'pine' | 'larch' | 'palm' | 'cactus' | 'acacia' | 'snag';
export type Species = Tree | 'bush' | 'flowers' | 'fern' | 'agave' | 'vent' | 'coral';

/** The beds under the topsoil, from the bedrock up, each with its thickness in voxels. They repeat to the sky. */
export type Strata = readonly (readonly [MapVoxelName, number])[];

/** What the ground's surface is made of. */
export interface Skins {
  readonly ground: MapVoxelName;
  readonly drifts: MapVoxelName;
  /** How high above the water the beach reaches. */
  readonly shoreM: number;
  /** Each takes over from its height above the water; lowest first. */
  readonly heights: readonly (readonly [aboveWaterM: number, MapVoxelName])[];
}

export interface Theme {
  readonly climate: ClimateId;
  readonly colours: MapColours;
  readonly strata: Strata;
  readonly skins: Skins;
  /** Each grove is mostly of one of these. Name a species twice to make it commoner. */
  readonly lowlandSpecies: readonly Species[];
  readonly uplandSpecies: readonly Species[];
  readonly undergrowth: readonly Species[];
  /** The counts are for a standard map. */
  readonly groves: number;
  readonly boulderClusters: number;
  readonly reefs?: number;
  /** For a map that plans no structures of its own. */
  readonly landmarks: readonly StructureKind[];
}
