import type { PowerSaving } from './power.ts';
import { type Comfort, DEFAULT_QUALITY, type Graphics, QUALITIES, type Quality } from './quality.ts';

export const VOLUME_NAMES = {
  master: 'All sound',
  effects: 'Effects',
  engines: 'Engines',
  ambience: 'Ambience',
} as const;
export const CAMERA_NAMES = { chase: 'Chase', overhead: 'Overhead' } as const;

/** Each is a slider's place, from 0 (silent) to 1. */
export type Volumes = Readonly<Record<keyof typeof VOLUME_NAMES, number>>;
export type CameraId = keyof typeof CAMERA_NAMES;

export interface Settings extends Comfort {
  readonly quality: Quality;
  /** The quality's parts, as the player has changed them. */
  readonly graphics: Graphics;
  readonly volumes: Volumes;
  readonly camera: CameraId;
  readonly powerSaving: PowerSaving;
}

export const DEFAULT_SETTINGS: Settings = {
  quality: DEFAULT_QUALITY,
  graphics: QUALITIES[DEFAULT_QUALITY].graphics,
  volumes: { master: 0.8, effects: 1, engines: 0.8, ambience: 0.8 },
  camera: 'chase',
  powerSaving: 'auto',
  reducedMotion: false,
  reducedFlashing: false,
};
