import type { Vec3 } from '../../core/vec3.ts';

/** All that decides where a shell goes next. The match and the crosshair move it with the same code. */
export interface Shot {
  position: Vec3;
  velocity: Vec3;
  /** What a guided or burrowing shot makes for. */
  goal: Vec3;
  stage: 'flying' | 'rolling' | 'burrowing' | 'clinging';
  ageTicks: number;
  /** The ticks since its stage last changed. */
  stageTicks: number;
  bounces: number;
  readonly isFragment: boolean;
}

export function newShot(position: Vec3, velocity: Vec3, goal: Vec3, isFragment = false): Shot {
  return { position, velocity, goal, stage: 'flying', ageTicks: 0, stageTicks: 0, bounces: 0, isFragment };
}
