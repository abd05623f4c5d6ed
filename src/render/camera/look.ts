import { DEGREE } from '../../core/angle.ts';

/** The direction of a camera's forward axis. Input owns it. */
export interface Look {
  yaw: number;
  pitch: number;
}

/** On level ground this puts the crosshair about 60 m ahead. */
export const RESTING_LOOK_PITCH = -5 * DEGREE;
export const MIN_LOOK_PITCH = -42 * DEGREE;
export const MAX_LOOK_PITCH = 38 * DEGREE;
