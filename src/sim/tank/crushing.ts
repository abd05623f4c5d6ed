import { MATERIALS } from '../../content/materials.ts';
import { VOXEL } from '../../content/palette.ts';
import { HULL_BOX } from '../../content/tankShape.ts';
import { ticks } from '../../content/units.ts';
import { toLocal, toWorld } from '../../core/pose.ts';
import { length, vec3 } from '../../core/vec3.ts';
import type { Volume } from '../../voxel/volume.ts';
import { centreM, forEachRun } from '../../voxel/volumeRuns.ts';
import type { Battlefield } from '../battlefield.ts';
import { crumble } from '../collapse/crumbling.ts';
import type { Tank } from '../state.ts';

const EVERY_TICKS = 4;
const PROP_MISSED_M = HULL_BOX.halfSize.x + 0.2;
const ROOT_VOXELS = 3;
const LIP_AFTER_TICKS = ticks(0.5);
const LIP_EVERY_TICKS = 3 * EVERY_TICKS;
const LIP_HARDNESS = MATERIALS.rock.hardness;

function aroundHull(tank: Tank, fromM: number, toM: number, marginM: number): Volume {
  const { x, z } = HULL_BOX.halfSize;
  const position = toWorld(tank, vec3(0, (fromM + toM) / 2, 0));
  return {
    shape: 'box',
    position,
    rotation: tank.rotation,
    halfSize: vec3(x + marginM, (toM - fromM) / 2, z + marginM),
  };
}

/** A moving tank flattens the trees in its way; a stalled one grinds down the lips that hold it. */
export function crushObstacles(field: Battlefield, tank: Tank): void {
  const { world } = field;
  const beat = field.state.tick + tank.id;
  if (beat % EVERY_TICKS !== 0) return;
  const runs: number[] = [];
  if (tank.stalledTicks > LIP_AFTER_TICKS && beat % LIP_EVERY_TICKS === 0) {
    forEachRun(world, aroundHull(tank, 0.6, 1.7, 0.4), 'ground', (x, z, fromY, toY) => {
      // Only a column that ends beside the hull is a lip. A wall goes on up, and needs the drill.
      let top = toY;
      while (top > fromY && !world.isSolid(x, top - 1, z)) top--;
      if (top === fromY || world.isSolid(x, top, z)) return;
      if (world.materialOf(world.voxel(x, top - 1, z)).hardness <= LIP_HARDNESS) runs.push(x, z, top - 1, top);
    });
  } else if (tank.stalledTicks > 0 || length(tank.velocity) + length(tank.spin) > 0.2) {
    // The box clears the ground, which keeps it cheap; a trunk that it meets goes down to its root.
    forEachRun(world, aroundHull(tank, 0.7, 3.2, 0.8), 'crushable', (x, z, fromY, toY) => {
      const isCrushable = (y: number): boolean => world.isSolid(x, y, z) && world.isCrushable(world.voxel(x, y, z));
      // A tank has to pass its own props in a tunnel, so only one square in its way is knocked out.
      const isBeside = (): boolean =>
        Math.abs(toLocal(tank, vec3(centreM(x), centreM(fromY), centreM(z))).x) > PROP_MISSED_M;
      if (world.voxel(x, fromY, z) === VOXEL.prop && tank.stalledTicks < LIP_AFTER_TICKS && isBeside()) return;
      for (let y = fromY; y < toY; y++) if (isCrushable(y)) runs.push(x, z, y, y + 1);
      if (!isCrushable(fromY)) return;
      for (let y = fromY - 1; y >= fromY - ROOT_VOXELS && isCrushable(y); y--) runs.push(x, z, y, y + 1);
    });
  }
  crumble(field, runs, tank.id);
}
