import type { PerspectiveCamera } from 'three';
import type { Vec3 } from '../../../src/core/vec3.ts';
import type { EditResult } from '../../../src/voxel/edit.ts';

export const PICTURE = { width: 1280, height: 720 } as const;
export const START_HOUR = 15;
/** The match's ticks between two frames: 30 frames a second. */
export const FRAME_TICKS = 2;

/** One way of drawing the world. */
export interface Contender {
  readonly canvas: HTMLCanvasElement;
  /** Meshes a crater that was dug. This is not timed; its upload, in the next frame, is. */
  cratered(result: EditResult, centre: Vec3, radiusM: number): Promise<void>;
  draw(camera: PerspectiveCamera, tick: number): { drawCalls: number; triangles: number };
}
