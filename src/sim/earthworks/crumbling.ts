import { AIR } from '../../content/palette.ts';
import type { Bounds } from '../../core/box.ts';
import { vec3 } from '../../core/vec3.ts';
import { findLoosePieces } from '../../voxel/loosePieces.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';

/** The most places that an event names for the page's debris. */
const MAX_SAMPLES = 80;

/** Removes runs of voxels (as in a `runs` edit), and has the page show them falling as debris. */
export function crumble(field: Battlefield, runs: readonly number[]): void {
  if (runs.length === 0) return;
  const cells = [];
  const stride = 4 * Math.ceil(runs.length / 4 / MAX_SAMPLES);
  for (let i = 0; i < runs.length; i += stride) {
    const [x, z, fromY, toY] = runs.slice(i, i + 4);
    const y = (fromY + toY) >> 1;
    cells.push({ position: vec3(centreM(x), centreM(y), centreM(z)), voxel: field.world.voxel(x, y, z) });
  }
  field.events.push({ type: 'crumbled', cells });
  editTerrain(field, { kind: 'runs', runs, voxel: AIR });
}

/** Crumbles whatever a change to these voxels left with no way to the ground. */
export function crumbleLoosePieces(field: Battlefield, changedVoxels: Bounds): void {
  crumble(field, findLoosePieces(field.world, changedVoxels));
}
