import { DEFAULT_SMOOTHING, VOX_MAP } from '../../content/importing.ts';
import { LIBRARY } from '../../content/library.ts';
import { MAP_SIDE } from '../../content/maps.ts';
import type { VoxScene } from '../sources/source.ts';
import { fittingSize } from './frame.ts';
import { type ImportOptions, type LayerSource, NO_CROP } from './importJob.ts';
import { cropToLand } from './sea.ts';
import { isLand } from './voxLand.ts';

/** Options that give a drivable map of any source. */
export function defaultImport(source: LayerSource): ImportOptions {
  return {
    name: nameOf(source),
    crop: source.kind === 'heightmap' ? cropToLand(source) : NO_CROP,
    size: source.kind === 'vox' ? sizeRound(source) : MAP_SIDE,
    reliefM: null,
    water: null,
    smoothing: DEFAULT_SMOOTHING,
    theme: null,
    hasProps: source.kind === 'heightmap' || source.kind === 'seed',
    formula: '',
  };
}

function nameOf(source: LayerSource): string {
  if (source.kind === 'flat') return 'New map';
  return source.kind === 'seed'
    ? `Random ${source.seed}`
    : source.name.replace(/(.)\.\w{1,5}$/, '$1').slice(0, LIBRARY.mostNameLength);
}

function sizeRound(scene: VoxScene): number {
  const side = Math.max(scene.size.x, scene.size.z);
  return fittingSize(isLand(scene) ? side : Math.max(VOX_MAP.leastSide, side + 2 * VOX_MAP.margin));
}
