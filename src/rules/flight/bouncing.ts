import { addScaled, dot, length, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { slopeNormal } from '../slope.ts';
import { levelHeading } from './rolling.ts';
import type { Impact, Shot } from './shot.ts';

/** A shell leaves a face from this far off it. */
const CLEARANCE_M = 0.05;
/** Slower than this, it only rattles on the step that it lies on. */
export const RATTLING_MPS = 3;

function reflect(velocity: Vec3, normal: Vec3): Vec3 {
  return addScaled(velocity, normal, -2 * Math.min(0, dot(velocity, normal)));
}

function leave(shot: Shot, { point, normal }: Impact<unknown>, velocity: Vec3): void {
  shot.position = addScaled(point, normal, CLEARANCE_M);
  shot.velocity = reflect(velocity, normal);
  shot.bounces++;
}

/** Off the lie of the wall, since the notches that a slanting one is made of would send it straight back. */
export function bounce(world: VoxelWorld, shot: Shot, impact: Impact<unknown>, keeps: number): void {
  const normal = length(shot.velocity) < RATTLING_MPS ? impact.normal : slopeNormal(world, impact.point, impact.normal);
  leave(shot, impact, scale(reflect(shot.velocity, normal), keeps));
}

/** It keeps its heading, however the ground lies. */
export function hop(shot: Shot, impact: Impact<unknown>, { onMps, upMps }: { onMps: number; upMps: number }): void {
  shot.position = addScaled(impact.point, impact.normal, CLEARANCE_M);
  shot.velocity = addScaled(vec3(0, upMps, 0), levelHeading(shot.velocity), onMps);
  shot.bounces++;
}
