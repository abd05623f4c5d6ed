import { VOXELS_PER_M } from '../../content/units.ts';
import { seededNoise } from '../../terrain/noise.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import { LAND_OPTIONS, landBrush } from '../land/landBrush.ts';
import { metres } from '../options.ts';
import type { Tool } from '../tool.ts';

/** A full dab's height, as a share of the distance between crests. */
const RELIEF = 0.025;

export const NOISE: Tool = {
  name: 'Noise',
  hint: 'Hold or drag to roughen the land into hummocks or rolling hills.',
  shortcut: 'Digit5',
  options: [...LAND_OPTIONS, metres('featureM', 'Bump width', 4, 64, 1)],
  defaults: { sizeM: 20, strength: 0.4 },
  ...landBrush(({ values: { featureM, strength }, sign, seed }) => {
    const broad = seededNoise(seed, 'broad', featureM);
    const fine = seededNoise(seed, 'fine', featureM / 2.7);
    const relief = sign * strength * RELIEF * featureM * VOXELS_PER_M;
    return ({ values, width, firstX, firstZ }) =>
      values.map((height, at) => {
        const xM = centreM(firstX + (at % width));
        const zM = centreM(firstZ + Math.floor(at / width));
        return height + relief * (broad(xM, zM) + 0.25 * fine(xM, zM));
      });
  }),
};
