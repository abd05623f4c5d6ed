import { IMPORT_SIZE, MAX_LAYERS, MAX_RELIEF_M } from '../../content/importing.ts';
import { InputError } from '../../core/inputError.ts';
import { clamp } from '../../core/scalar.ts';
import type { Crop, ImportJob, LayerSource } from './importJob.ts';

/** The part of the sources that a map is made of, and its size in voxels. */
export interface Frame {
  readonly crop: Crop;
  readonly width: number;
  readonly height: number;
}

/** The source's width over its height, on the ground. */
export function aspectOf(source: LayerSource): number {
  if (source.kind === 'vox') return source.size.x / source.size.z;
  return source.kind === 'heightmap' ? (source.width * (source.aspect ?? 1)) / source.height : 1;
}

/**
 * The crop is scaled, equally along both sides, until its longer side is `size`. Its shorter side is trimmed to whole
 * chunks; a crop too thin to fight on is scaled further and gives only its middle.
 */
export function frameOf(aspect: number, crop: Crop, size: number): Frame {
  const [across, down] = [crop.width * aspect, crop.height];
  const zoom = Math.max(size / Math.max(across, down), IMPORT_SIZE.least / Math.min(across, down));
  const [width, height] = [across, down].map((side) =>
    Math.min(size, Math.floor(Math.round(side * zoom) / IMPORT_SIZE.step) * IMPORT_SIZE.step),
  );
  const [keptWidth, keptHeight] = [Math.min(crop.width, width / zoom / aspect), Math.min(crop.height, height / zoom)];
  const [left, top] = [crop.left + (crop.width - keptWidth) / 2, crop.top + (crop.height - keptHeight) / 2];
  return { crop: { left, top, width: keptWidth, height: keptHeight }, width, height };
}

export function roundUpToChunks(voxels: number): number {
  return Math.ceil(voxels / IMPORT_SIZE.step) * IMPORT_SIZE.step;
}

export function fittingSize(voxels: number): number {
  return clamp(roundUpToChunks(voxels), IMPORT_SIZE.least, IMPORT_SIZE.most);
}

export function checkJob({ layers, options: { crop, size, reliefM, water, smoothing } }: ImportJob): void {
  const isShare = (share: number): boolean => share >= 0 && share <= 1 + 1e-6;
  const { least, most, step } = IMPORT_SIZE;
  const faults = [
    [layers.length >= 1 && layers.length <= MAX_LAYERS, `A map is made of 1 to ${MAX_LAYERS} layers.`],
    [size === fittingSize(size), `A map’s size is a multiple of ${step} from ${least} to ${most}, not ${size}.`],
    [
      [crop.left, crop.top, crop.left + crop.width, crop.top + crop.height].every(isShare) &&
        crop.width > 1e-6 &&
        crop.height > 1e-6,
      'The crop is empty, or reaches outside the source.',
    ],
    [isShare((reliefM ?? 0) / MAX_RELIEF_M), `The height range is from 0 to ${MAX_RELIEF_M} m, not ${reliefM}.`],
    [
      [water ?? 0, smoothing, ...layers.map(({ strength }) => strength)].every(isShare),
      'Water, smoothing and strength go from 0 to 1.',
    ],
  ] as const;
  for (const [isRight, fault] of faults) if (!isRight) throw new InputError(fault);
}
