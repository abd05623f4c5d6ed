import { DEFAULT_SMOOTHING } from '../../content/importing.ts';
import { MAP_SIDE } from '../../content/maps.ts';
import { type ImportOptions, type LayerSource, NO_CROP } from './importJob.ts';

/** Options that give a drivable map of any source. */
export function defaultImport(source: LayerSource): ImportOptions {
  return {
    name: source.kind === 'flat' ? 'New map' : source.kind === 'seed' ? `Random ${source.seed}` : source.name,
    crop: NO_CROP,
    size: MAP_SIDE,
    reliefM: null,
    water: null,
    smoothing: DEFAULT_SMOOTHING,
    theme: null,
    hasProps: source.kind !== 'flat' && source.kind !== 'vox',
    formula: '',
  };
}
