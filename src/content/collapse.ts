import { ticks } from './units.ts';

/**
 * The rule of spans. A roof or deck bears a tank across `strength × thickness` metres between two supports.
 * Strain is the span as a share of that.
 */
export const SPANS = {
  /** A length held at one end only counts as this many times itself. */
  cantileverFactor: 3,
  /** With nothing on it, it stands up to this strain. */
  ownWeightStrain: 1.7,
  /** From this strain a tank's weight makes it creak. */
  creakStrain: 0.85,
  /** A strip one voxel wide counts as this many times its length. */
  neckWeakness: 2,
  /** A prop or pier holds all within this distance of it. */
  propHoldM: 4,
  /** How long it creaks under a tank at a strain of just 1. Twice the strain takes a quarter of the time. */
  creakTicks: ticks(1.6),
  /** How long it creaks before it fails under its own weight. */
  ownWeightCreakTicks: ticks(0.5),
  /** How much gives way around a tank. */
  breakRadiusM: 5.5,
} as const;

export const FALLING_GROUND = {
  /** The most pieces that fall as bodies at once. Beyond this, ground drops straight into a heap. */
  maxPieces: 24,
  /** Rubble that is heaped over a tank without having struck it counts as meeting it at this speed. */
  buryingMps: 8,
  /** Anything smaller, or nowhere more than a voxel thick, crumbles to dust. */
  minPieceVoxels: 24,
  /** Damage is this × √voxels × the speed at which a piece meets a tank. */
  crushDamage: 0.4,
  /** The share of that which a tank takes from ground that it brought down itself, as from its own thin roof. */
  ownShare: 0.15,
  harmlessMps: 2.5,
  /** A piece is heavier than this to look at, but the solver stays calm when masses are alike. */
  maxMassKg: 60_000,
  kgPerVoxel: 200,
} as const;
