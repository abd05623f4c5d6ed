export interface Material {
  /** 0 to 1: how much smaller a blast's crater is in it. At Infinity nothing removes it. */
  readonly hardness: number;
  /** The share of road speed at which a drill advances through it. */
  readonly drillSpeed: number;
  /** The share of full traction that tracks get on it. */
  readonly grip: number;
  /** Tanks drive through it, and nothing is founded on it. */
  readonly crushable?: boolean;
}

export const MATERIALS = {
  foliage: { hardness: 0, drillSpeed: 1, grip: 0.9, crushable: true },
  sand: { hardness: 0, drillSpeed: 0.5, grip: 0.9 },
  grass: { hardness: 0.1, drillSpeed: 0.45, grip: 1 },
  soil: { hardness: 0.1, drillSpeed: 0.45, grip: 1 },
  clay: { hardness: 0.25, drillSpeed: 0.36, grip: 0.92 },
  wood: { hardness: 0.2, drillSpeed: 0.5, grip: 1, crushable: true },
  masonry: { hardness: 0.35, drillSpeed: 0.32, grip: 1 },
  rock: { hardness: 0.55, drillSpeed: 0.24, grip: 1 },
  concrete: { hardness: 0.75, drillSpeed: 0.14, grip: 1.1 },
  steel: { hardness: 1, drillSpeed: 0.08, grip: 0.95 },
  bedrock: { hardness: Infinity, drillSpeed: 0, grip: 1 },
} as const satisfies Record<string, Material>;

export type MaterialId = keyof typeof MATERIALS;
