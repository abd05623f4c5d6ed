import { AIR, WATER } from '../content/palette.ts';
import { type Bounds, boundsOverlap } from '../core/box.ts';
import { add, atHeight, subtract, vec3 } from '../core/vec3.ts';
import { cellsWithin } from '../rules/surveyCells.ts';
import { voxelWritten } from '../voxel/edit.ts';
import { cellOf } from '../voxel/world.ts';
import type { Battlefield } from './battlefield.ts';
import { doubtOverhangs } from './collapse/spans.ts';
import { findBreaches } from './earthworks/flooding.ts';
import { noteChange } from './sensing/survey.ts';
import { livingTanks } from './state.ts';

/** The ground that a tank stands on, in voxels about its origin. */
const FOOTING = vec3(7, 4, 7);

function blameUnderminer({ state }: Battlefield, removed: Bounds, by: number): void {
  for (const tank of livingTanks(state)) {
    const cell = cellOf(tank.position);
    const footing = { min: subtract(cell, FOOTING), max: add(cell, atHeight(FOOTING, -1)) };
    if (tank.id !== by && boundsOverlap(footing, removed)) tank.blame = { by, tick: state.tick };
  }
}

/** Queues what each of this tick's edits may lead to: a collapse, a flood, a fall, or being noticed. */
export function followUpEdits(field: Battlefield): void {
  const { changedChunks, lastDiggers } = field.state.collapse;
  field.edits.forEach((edit, index) => {
    const { changedVoxels, chunks } = field.changes[index];
    const by = field.authors[index];
    const voxel = voxelWritten(edit);
    noteChange(field, changedVoxels, by);
    if (voxel === WATER) return;
    for (const chunk of chunks) changedChunks.set(chunk, by ?? changedChunks.get(chunk) ?? null);
    doubtOverhangs(field, changedVoxels, by);
    if (voxel !== AIR) return;
    findBreaches(field, changedVoxels, by);
    if (by === null) return;
    blameUnderminer(field, changedVoxels, by);
    for (const cell of cellsWithin(field.world.size, changedVoxels)) lastDiggers.set(cell, by);
  });
}
