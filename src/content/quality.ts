export type Quality = 'saver' | 'balanced' | 'high';

/** What the settings let a player change. Each part's steps are named, cheapest first. */
export const GRAPHICS_PARTS = {
  resolution: { label: 'Resolution', steps: { low: 'Low', standard: 'Standard', sharp: 'Sharp', native: 'Sharpest' } },
  terrain: { label: 'Terrain detail', steps: { low: 'Low', medium: 'Medium', high: 'High' } },
  shadows: { label: 'Shadows', steps: { low: 'Low', medium: 'Medium', high: 'High' } },
  water: { label: 'Water and sky', steps: { plain: 'Plain', mirror: 'Reflecting', fine: 'Finest' } },
  effects: { label: 'Particles', steps: { low: 'Few', medium: 'Many', high: 'Most' } },
  antialias: { label: 'Smooth edges', steps: { off: 'Off', fast: 'Fast', full: 'Best' } },
  bloom: { label: 'Glow', steps: { off: 'Off', on: 'On' } },
} as const;

export type GraphicsPart = keyof typeof GRAPHICS_PARTS;
export type Graphics = { readonly [Part in GraphicsPart]: keyof (typeof GRAPHICS_PARTS)[Part]['steps'] };

export interface Comfort {
  readonly reducedMotion: boolean;
  readonly reducedFlashing: boolean;
}

export const QUALITIES: Readonly<Record<Quality, { readonly name: string; readonly graphics: Graphics }>> = {
  saver: {
    name: 'Saver',
    graphics: {
      resolution: 'standard',
      terrain: 'low',
      shadows: 'low',
      water: 'plain',
      effects: 'low',
      antialias: 'off',
      bloom: 'off',
    },
  },
  balanced: {
    name: 'Balanced',
    graphics: {
      resolution: 'sharp',
      terrain: 'medium',
      shadows: 'medium',
      water: 'mirror',
      effects: 'medium',
      antialias: 'fast',
      bloom: 'on',
    },
  },
  high: {
    name: 'High',
    graphics: {
      resolution: 'native',
      terrain: 'high',
      shadows: 'high',
      water: 'fine',
      effects: 'high',
      antialias: 'full',
      bloom: 'on',
    },
  },
};

export const DEFAULT_QUALITY: Quality = 'balanced';

/** The most device pixels drawn for each CSS pixel, along one side. */
export const MAX_PIXEL_RATIOS: Readonly<Record<Graphics['resolution'], number>> = {
  low: 0.75,
  standard: 1,
  sharp: 1.5,
  native: 2,
};

export interface TerrainDetail {
  /** Nearer than this, every voxel is drawn where it is. */
  readonly fullDetailM: number;
  /** Beyond, no corner is drawn further than this from its place, in a picture 720 pixels high. */
  readonly errorPx: number;
  /** The darkness in corners has faded away by here. */
  readonly occlusionM: number;
}

export const TERRAIN_DETAILS: Readonly<Record<Graphics['terrain'], TerrainDetail>> = {
  low: { fullDetailM: 28, errorPx: 9, occlusionM: 36 },
  medium: { fullDetailM: 40, errorPx: 4, occlusionM: 58 },
  high: { fullDetailM: 90, errorPx: 2, occlusionM: 130 },
};

/** On a map larger than this, most of a terrain shadow map's texels go to this much round each eye. */
export const SHADOW_FOCUS_M = { x: 256, y: 64, z: 256 } as const;

export interface ShadowDetail {
  /** The side of a shadow map that holds the whole terrain. */
  readonly terrainTexels: number;
  /** The side of the shadow map for tanks and whatever else moves, and the ground that it covers. */
  readonly moverTexels: number;
  readonly moverSpanM: number;
  /** How long the terrain's shadows take to fade from one place of the sun to the next. */
  readonly fadeS: number;
  /** Of the map that holds the light and shadow of open ground. */
  readonly groundTexelsPerM: number;
}

export const SHADOW_DETAILS: Readonly<Record<Graphics['shadows'], ShadowDetail>> = {
  low: { terrainTexels: 1024, moverTexels: 512, moverSpanM: 56, fadeS: 5, groundTexelsPerM: 2 },
  medium: { terrainTexels: 2048, moverTexels: 1024, moverSpanM: 88, fadeS: 2.5, groundTexelsPerM: 3 },
  high: { terrainTexels: 3072, moverTexels: 2048, moverSpanM: 150, fadeS: 1.2, groundTexelsPerM: 6 },
};
