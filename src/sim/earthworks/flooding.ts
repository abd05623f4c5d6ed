import { FLOOD } from '../../content/earthworks.ts';
import { AIR, WATER } from '../../content/palette.ts';
import type { Bounds } from '../../core/box.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { SIDE_STEPS } from '../../voxel/structure/pillars.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';

function touchesWater(world: VoxelWorld, x: number, y: number, z: number): boolean {
  if (world.voxel(x, y + 1, z) === WATER || world.voxel(x, y - 1, z) === WATER) return true;
  return SIDE_STEPS.some(([stepX, stepZ]) => world.voxel(x + stepX, y, z + stepZ) === WATER);
}

/** Queues the dry voxels within the bounds that water now touches: one for each dry stretch of a column. */
export function findBreaches({ world, state }: Battlefield, { min, max }: Bounds): void {
  const topY = Math.min(max.y, world.waterLevel - 1);
  if (min.y > topY) return;
  for (let z = Math.max(min.z, 0); z <= Math.min(max.z, world.size.z - 1); z++) {
    for (let x = Math.max(min.x, 0); x <= Math.min(max.x, world.size.x - 1); x++) {
      let isQueued = false;
      for (let y = min.y; y <= topY; y++) {
        if (world.voxel(x, y, z) !== AIR) isQueued = false;
        else if (!isQueued && touchesWater(world, x, y, z)) {
          state.floodFront.push(vec3(x, y, z));
          isQueued = true;
        }
      }
    }
  }
}

/** Water runs on by a counted number of columns, each filled up to the map's water level. */
export function spreadFlood(field: Battlefield): void {
  const { world, state } = field;
  if (state.tick % FLOOD.everyTicks !== 0) return;
  const runs: number[] = [];
  const filling = new Set<number>();
  const most = Math.min(FLOOD.mostColumns, FLOOD.columnsPerStep + state.floodFront.length / FLOOD.frontPerColumn);
  const points: Vec3[] = [];
  let taken = 0;
  for (; taken < state.floodFront.length && filling.size < most; taken++) {
    const { x, y, z } = state.floodFront[taken];
    if (world.voxel(x, y, z) !== AIR || !touchesWater(world, x, y, z)) continue;
    let bottom = y;
    let top = y + 1;
    while (bottom > 0 && world.voxel(x, bottom - 1, z) === AIR) bottom--;
    while (top < world.waterLevel && world.voxel(x, top, z) === AIR) top++;
    const key = (z * world.size.x + x) * world.size.y + bottom;
    if (filling.has(key)) continue;
    filling.add(key);
    runs.push(x, z, bottom, top);
    if (points.length < FLOOD.columnsPerStep)
      points.push(vec3(centreM(x), centreM((bottom + top - 1) / 2), centreM(z)));
  }
  state.floodFront.splice(0, taken);
  editTerrain(field, { kind: 'runs', runs, voxel: WATER }, null);
  if (points.length > 0) field.events.push({ type: 'flooded', points });
  for (let i = 0; i < runs.length; i += 4) {
    const [x, z, bottom, top] = runs.slice(i, i + 4);
    for (const [stepX, stepZ] of SIDE_STEPS) {
      findBreaches(field, { min: vec3(x + stepX, bottom, z + stepZ), max: vec3(x + stepX, top - 1, z + stepZ) });
    }
  }
}
