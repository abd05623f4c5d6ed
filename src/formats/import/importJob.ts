import type { ThemeId } from '../../content/mapThemes.ts';
import type { Crop } from '../../terrain/import/resample.ts';
import type { ColourImage, Heightmap, VoxScene } from '../sources/source.ts';

/** What a layer's heights come from. A .vox scene is kept as voxels when it is the only layer, and else gives its top. */
export type LayerSource =
  Heightmap | VoxScene | { readonly kind: 'flat' } | { readonly kind: 'seed'; readonly seed: number };

export const BLENDS = {
  add: { name: 'Add', description: 'Piles the layer on those below.' },
  max: { name: 'Max', description: 'Keeps whichever is higher.' },
  mask: { name: 'Mask', description: 'Keeps the land where the layer is high, and sinks it where it is low.' },
} as const;
export type BlendId = keyof typeof BLENDS;

/** Each layer is stretched over the first, and its heights over 0 to 1. */
export interface Layer {
  readonly source: LayerSource;
  /** The first layer's means nothing. */
  readonly blend: BlendId;
  /** 0 to 1. */
  readonly strength: number;
}

export type { Crop };
export const NO_CROP: Crop = { left: 0, top: 0, width: 1, height: 1 };

/** Small plain data. A null is left to the importer, and a preview says what it chose. Ranges: content/importing.ts. */
export interface ImportOptions {
  readonly name: string;
  readonly crop: Crop;
  /** The map's longer side, in voxels. */
  readonly size: number;
  /** From the lowest ground to the highest. */
  readonly reliefM: number | null;
  /** How far up that range the water stands, from 0 (dry) to 1. */
  readonly water: number | null;
  /** 0 to 1. At 0 even the terraces of an 8-bit picture are kept. */
  readonly smoothing: number;
  readonly theme: ThemeId | null;
  /** Trees, rocks and ruins. */
  readonly hasProps: boolean;
  /** Unless blank, it replaces the blends: `a`, `b`, … are the layers, and `x` and `y` run from 0 to 1. */
  readonly formula: string;
}

/** All that makes a map. Keep the sources in the worker: they are large, and what is made of them is remembered. */
export interface ImportJob {
  readonly layers: readonly Layer[];
  readonly drape?: ColourImage;
  readonly options: ImportOptions;
}

export function layerOf<Source>(source: Source): Omit<Layer, 'source'> & { readonly source: Source } {
  return { source, blend: 'add', strength: 1 };
}
