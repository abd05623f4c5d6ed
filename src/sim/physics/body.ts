import type { Quat } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vec3.ts';

/** A Rapier body as plain data. The game changes its velocities; `Physics.step` moves it. */
export interface Body {
  readonly handle: number;
  /** From its position to beyond its farthest corner. */
  readonly reachM: number;
  position: Vec3;
  rotation: Quat;
  /** Of the centre of mass. */
  velocity: Vec3;
  /** Angular velocity. */
  spin: Vec3;
}
