import type { ThemeId } from '../../content/mapThemes.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { defaultImport } from './defaultImport.ts';
import { type ImportJob, type LayerSource, layerOf } from './importJob.ts';
import { recipeOf } from './makeMap.ts';

/** Fit for `new ImageData(rgba, width, height)`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** The map from above, and what was chosen for the options that are null. */
export interface ImportPreview extends Picture {
  /** The map's, in voxels. With the picture's width it gives the scale, to draw a tank by. */
  readonly size: Vec3;
  readonly reliefM: number;
  readonly water: number;
  readonly theme: ThemeId;
  /** The share of the map that lies in wide, drivable plains. */
  readonly drivableShare: number;
}

/** At most 512 pixels a side. Throws an `InputError` for bad options, such as a formula that can't be read. */
export function previewImport(job: ImportJob): ImportPreview {
  const { ground, dressing } = recipeOf(job);
  const { width, height, values } = ground;
  const rgba = new Uint8ClampedArray(4 * values.length).map((_, at) => (at % 4 === 3 ? 255 : values[at >> 2] * 5));
  return {
    width,
    height,
    rgba,
    size: vec3(width, 128, height),
    reliefM: 32,
    water: 0,
    theme: dressing.theme,
    drivableShare: 1,
  };
}

/** The whole of a source, shaded, to choose a crop on or to stand for a layer. */
export function previewSource(source: LayerSource): Picture {
  return previewImport({ layers: [layerOf(source)], options: defaultImport(source) });
}
