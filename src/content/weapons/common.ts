import { DEGREE } from '../../core/angle.ts';

/** It marks where a shot ends, and harms nothing. */
export const NO_BLAST = { craterRadiusM: 0.5, craterDepthM: 0, reachM: 0.5, damage: 0, shoveMps: 0 } as const;

export const FROM_GUN = { mount: 'gun', trigger: { kind: 'impact' }, minRangeM: 0 } as const;

export const FROM_MORTAR = {
  mount: 'mortar',
  flight: { kind: 'lob', elevation: 55 * DEGREE, gravityMps2: 34 },
  trigger: { kind: 'impact' },
  recoilMps: 0.6,
} as const;
