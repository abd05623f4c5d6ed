import { inOneShape } from '../core/oneShape.ts';

export interface Material {
  /** 0 to 1: how much smaller a blast's crater is in it. At Infinity nothing removes it. */
  readonly hardness: number;
  /** The share of road speed at which a drill advances through it. */
  readonly drillSpeed: number;
  /** The share of full traction that tracks get on it. */
  readonly grip: number;
  /** The span in metres across which a metre's thickness of it bears a tank. */
  readonly strength: number;
  /** Tanks drive through it, and nothing is founded on it. */
  readonly crushable?: boolean;
  /** A tank under it is underground. */
  readonly isEarth?: boolean;
  /** What tanks build bridges of. */
  readonly isDeck?: boolean;
}

const ENTRIES = {
  foliage: { hardness: 0, drillSpeed: 1, grip: 0.9, strength: 2, crushable: true },
  sand: { hardness: 0, drillSpeed: 0.5, grip: 0.85, strength: 2.5, isEarth: true },
  grass: { hardness: 0.12, drillSpeed: 0.43, grip: 1, strength: 4.5, isEarth: true },
  soil: { hardness: 0.1, drillSpeed: 0.45, grip: 0.97, strength: 4, isEarth: true },
  clay: { hardness: 0.25, drillSpeed: 0.36, grip: 0.9, strength: 6, isEarth: true },
  wood: { hardness: 0.2, drillSpeed: 0.5, grip: 1.02, strength: 16, crushable: true },
  masonry: { hardness: 0.35, drillSpeed: 0.32, grip: 1, strength: 18 },
  decking: { hardness: 0.35, drillSpeed: 0.32, grip: 1.1, strength: 44, isDeck: true },
  rock: { hardness: 0.55, drillSpeed: 0.24, grip: 1.05, strength: 10, isEarth: true },
  concrete: { hardness: 0.75, drillSpeed: 0.14, grip: 1.1, strength: 30 },
  steel: { hardness: 1, drillSpeed: 0.08, grip: 0.8, strength: 80 },
  bedrock: { hardness: Infinity, drillSpeed: 0, grip: 1, strength: 1000, isEarth: true },
} as const satisfies Record<string, Material>;

export type MaterialId = keyof typeof ENTRIES;
export const MATERIALS: Readonly<Record<MaterialId, Material>> = inOneShape(ENTRIES);
