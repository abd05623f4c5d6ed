import { defaultImport } from '../../src/formats/import/defaultImport.ts';
import { type ImportJob, type ImportOptions, layerOf } from '../../src/formats/import/importJob.ts';
import type { Heightmap } from '../../src/formats/sources/source.ts';
import type { Grid } from '../../src/terrain/grid.ts';

export function heightmapOf(grid: Grid, more: Partial<Heightmap> = {}): Heightmap {
  const known = grid.values.filter((value) => !Number.isNaN(value)).sort();
  const [min, max, voids] = [known[0], known[known.length - 1], grid.values.length - known.length];
  return { kind: 'heightmap', name: 'hills.png', format: 'PNG', ...grid, min, max, voids, ...more };
}

/** A job of one layer, by the default options but for `options`. */
export function jobOf(
  from: Grid | ImportJob['layers'][number]['source'],
  options: Partial<ImportOptions> = {},
): ImportJob {
  const source = 'kind' in from ? from : heightmapOf(from);
  return { layers: [layerOf(source)], options: { ...defaultImport(source), ...options } };
}
