import { VOXEL } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { GROUND_M, worldFromHeights } from './worlds.ts';

export const EAST = 90 * DEGREE;
export const WEST_END = { x: 20, z: 64, yaw: EAST, skill: 'regular', team: 0 };
export const EAST_END = { x: 108, z: 64, yaw: -EAST, skill: 'regular', team: 0 };

/** Level ground, with a band of another height right across it. */
export function bandWorld(heightM, halfWidthM, options = {}) {
  return worldFromHeights((x) => (Math.abs(x - 64) < halfWidthM ? heightM : GROUND_M), options);
}

export function tunnelWorld(yaw = EAST) {
  const world = bandWorld(30, 18);
  const position = vec3(64, GROUND_M + 2.25, 64);
  const volume = { shape: 'box', position, rotation: facing(yaw), halfSize: vec3(3, 2.25, 28) };
  applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
  return world;
}

export function bridgeWorld(yaw = EAST, halfWidthM = 3) {
  const world = bandWorld(2, 18);
  const position = vec3(64, GROUND_M - 0.5, 64);
  const volume = { shape: 'box', position, rotation: facing(yaw), halfSize: vec3(halfWidthM, 0.5, 28) };
  applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.deck });
  return world;
}
