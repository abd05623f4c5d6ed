import type { Bounds } from '../../core/box.ts';
import type { Pose } from '../../core/pose.ts';
import type { Lump } from '../../voxel/structure/lump.ts';
import type { WorldData } from '../../voxel/world.ts';
import type { Body } from '../physics/body.ts';

/** A lump out of the terrain. Its pose is that of the middle of its block. */
export interface PosedLump extends Pose {
  readonly lump: Lump;
}

export interface Culprit {
  /** Who brought it down. */
  readonly by: number | null;
  /** The handles of the hulls that it, or what it broke from, has already hit. */
  readonly struck: number[];
}

export type Rubble = PosedLump & Culprit;

/** Ground that falls as a body. */
export interface Piece extends Body, Culprit {
  readonly id: number;
  readonly lump: Lump;
  /** Its voxels, leaving out leaves and timber. */
  readonly bulk: number;
  ageTicks: number;
  restTicks: number;
  /** How fast it was sinking a tick ago. */
  fallMps: number;
}

/** A changed place whose overhangs have yet to be weighed. */
interface Doubt {
  voxels: Bounds;
  by: number | null;
  readonly dueTick: number;
  readonly hasCreaked: boolean;
}

export interface CollapseState {
  /** Chunks to be searched for loose ground, oldest first, each with who changed it. */
  readonly changedChunks: Map<number, number | null>;
  isBusy: boolean;
  /** Every chunk is queued once, a few at a time, so whatever floats on a map falls by the one rule. This is the next. */
  sweptChunks: number;
  /** By chunk: the version whose parts the match has paid to sort. */
  readonly sortedVersions: number[];
  /** By survey cell: the tank that last removed ground there, and so answers for a roof that gives way. */
  readonly lastDiggers: Map<number, number>;
  readonly doubts: Doubt[];
  pieces: Piece[];
  /** Waiting to be heaped up as terrain. */
  readonly rubble: Rubble[];
}

export function initialCollapseState({ chunks }: WorldData): CollapseState {
  return {
    changedChunks: new Map(),
    sweptChunks: 0,
    isBusy: true,
    sortedVersions: chunks.map(() => -1),
    lastDiggers: new Map(),
    doubts: [],
    pieces: [],
    rubble: [],
  };
}
