import { STANDARD_PALETTE, VOXEL } from '../content/palette.ts';
import { ticks } from '../content/units.ts';
import { facing } from '../core/pose.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { applyEdit } from '../voxel/edit.ts';
import type { Volume } from '../voxel/volume.ts';
import { VoxelWorld } from '../voxel/world.ts';
import { Match } from './match.ts';
import { skirmishRoster } from './roster.ts';

const GROUND_M = 8;

function box(position: Vec3, halfSize: Vec3): Volume {
  return { shape: 'box', position, rotation: facing(0), halfSize };
}

/**
 * Plays a few seconds of a throwaway match with a duel, a cave-in and a collapse in it. The engine compiles code as
 * it is first used, which would otherwise stall the first real collapse for several ticks.
 */
export async function rehearse(): Promise<void> {
  const world = new VoxelWorld({ size: vec3(128, 64, 128), palette: STANDARD_PALETTE, waterLevel: 0 });
  applyEdit(world, { kind: 'fill', volume: box(vec3(32, 0, 32), vec3(32, GROUND_M, 32)), voxel: VOXEL.soil });
  const starts = [8, 56].map((z) => ({ position: vec3(8, GROUND_M, z), yaw: 0 }));
  const map = { name: 'Rehearsal', world: world.snapshot(), starts };
  const match = await Match.create({ map, mode: 'skirmish', seed: 1, roster: skirmishRoster(0, 2, ['ace']) });
  match.stageEdit({ kind: 'carve', volume: box(vec3(44, 5, 16), vec3(11, 2, 11)), resistanceM: 0 });
  match.stageEdit({ kind: 'fill', volume: box(vec3(44, 16, 46), vec3(10, 3, 10)), voxel: VOXEL.rock });
  while (match.tick < ticks(3)) match.step();
  match.dispose();
}
