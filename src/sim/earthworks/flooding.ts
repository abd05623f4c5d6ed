import { FLOOD } from '../../content/earthworks.ts';
import { AIR, WATER } from '../../content/palette.ts';
import type { Bounds } from '../../core/box.ts';
import { distance, vec3 } from '../../core/vec3.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { type Pillar, pillarKey, SIDE_STEPS } from '../../voxel/structure/pillars.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import { type Breach, livingTanks } from '../state.ts';

function touchesWater(world: VoxelWorld, x: number, y: number, z: number): boolean {
  if (world.voxel(x, y + 1, z) === WATER || world.voxel(x, y - 1, z) === WATER) return true;
  return SIDE_STEPS.some(([stepX, stepZ]) => world.voxel(x + stepX, y, z + stepZ) === WATER);
}

/** Queues the dry voxels within the bounds that water now touches: one for each dry stretch of a column. */
export function findBreaches({ world, state }: Battlefield, { min, max }: Bounds, by: number | null): void {
  const topY = Math.min(max.y, world.waterLevel - 1);
  if (min.y > topY) return;
  for (let z = Math.max(min.z, 0); z <= Math.min(max.z, world.size.z - 1); z++) {
    for (let x = Math.max(min.x, 0); x <= Math.min(max.x, world.size.x - 1); x++) {
      let isQueued = false;
      for (let y = min.y; y <= topY; y++) {
        if (world.voxel(x, y, z) !== AIR) isQueued = false;
        else if (!isQueued && touchesWater(world, x, y, z)) {
          state.floodFront.push({ x, y, z, by });
          isQueued = true;
        }
      }
    }
  }
}

/** The dry stretch of a column that holds a breach, up to the map's water level. */
function dryStretch(world: VoxelWorld, { x, y, z }: Breach): Pillar {
  let bottom = y;
  let top = y + 1;
  while (bottom > 0 && world.voxel(x, bottom - 1, z) === AIR) bottom--;
  while (top < world.waterLevel && world.voxel(x, top, z) === AIR) top++;
  return { x, z, bottom, top };
}

/** Takes as many stretches off the front as one step may fill. */
function takeStretches({ world, state }: Battlefield): (Pillar & Pick<Breach, 'by'>)[] {
  const stretches = new Map<number, Pillar & Pick<Breach, 'by'>>();
  const most = Math.min(FLOOD.mostColumns, FLOOD.columnsPerStep + state.floodFront.length / FLOOD.frontPerColumn);
  let taken = 0;
  for (; taken < state.floodFront.length && stretches.size < most; taken++) {
    const breach = state.floodFront[taken];
    const { x, y, z, by } = breach;
    if (world.voxel(x, y, z) !== AIR || !touchesWater(world, x, y, z)) continue;
    const stretch = dryStretch(world, breach);
    stretches.set(pillarKey(world, stretch), { by, ...stretch });
  }
  state.floodFront.splice(0, taken);
  return [...stretches.values()];
}

/** Water runs on by a counted number of columns. Whoever let it in answers for the tanks that it reaches. */
export function spreadFlood(field: Battlefield): void {
  const { world, state } = field;
  if (state.tick % FLOOD.everyTicks !== 0 || state.floodFront.length === 0) return;
  const stretches = takeStretches(field);
  // An edit for each chunk: one edit for floods far apart would mark all the ground between them as changed.
  const runsByChunk = new Map<number, number[]>();
  for (const { x, z, bottom, top } of stretches) {
    const chunk = world.chunkIndexAt(x, bottom, z);
    const runs = runsByChunk.get(chunk) ?? [];
    runs.push(x, z, bottom, top);
    runsByChunk.set(chunk, runs);
  }
  for (const runs of runsByChunk.values()) editTerrain(field, { kind: 'runs', runs, voxel: WATER }, null);

  const tanks = livingTanks(state);
  const points = stretches.map(({ x, z, bottom, top, by }) => {
    for (const [stepX, stepZ] of SIDE_STEPS) {
      findBreaches(field, { min: vec3(x + stepX, bottom, z + stepZ), max: vec3(x + stepX, top - 1, z + stepZ) }, by);
    }
    const point = vec3(centreM(x), centreM((bottom + top - 1) / 2), centreM(z));
    for (const tank of tanks) {
      if (by !== null && by !== tank.id && distance(tank.position, point) < TANK_RADIUS_M)
        tank.blame = { by, tick: state.tick };
    }
    return point;
  });
  if (points.length > 0) field.events.push({ type: 'flooded', points: points.slice(0, FLOOD.columnsPerStep) });
}
