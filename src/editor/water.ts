import { AIR, WATER } from '../content/palette.ts';
import type { Bounds } from '../core/box.ts';
import { CHUNK_COLUMNS } from '../voxel/chunk.ts';
import { firstAbove } from '../voxel/columns.ts';
import type { EditorDocument } from './document.ts';
import type { Sweep } from './sweep.ts';

const BESIDE_X = [1, -1, 0, 0];
const BESIDE_Z = [0, 0, 1, -1];

/** Lets water into all of `changed` that has been opened to it. As in a battle, a sealed hollow under the level stays dry. */
export function* spreadWater(document: EditorDocument, changed: readonly Bounds[]): Sweep {
  const { world } = document;
  const level = Math.min(world.waterLevel, world.size.y);
  /** The x, y and z of dry voxels that water touches. */
  const breaches: number[] = [];
  for (const [nth, { min, max }] of changed.entries()) {
    yield nth / changed.length;
    const end = Math.min(level, max.y + 2);
    for (let z = Math.max(0, min.z - 1); z < Math.min(world.size.z, max.z + 2) && min.y <= level; z++) {
      for (let x = Math.max(0, min.x - 1); x < Math.min(world.size.x, max.x + 2); x++) {
        for (let y = firstAbove(world, x, min.y - 1, z, 'empty'); y < end; y++) {
          if (world.voxel(x, y, z) !== AIR) continue;
          let isBreached = world.voxel(x, y + 1, z) === WATER || world.voxel(x, y - 1, z) === WATER;
          for (let side = 0; side < 4; side++)
            isBreached ||= world.voxel(x + BESIDE_X[side], y, z + BESIDE_Z[side]) === WATER;
          if (isBreached) breaches.push(x, y, z);
        }
      }
    }
  }
  for (let count = 1; breaches.length > 0; count++) {
    if (count % CHUNK_COLUMNS === 0) yield 1;
    const [x, y, z] = breaches.splice(-3);
    if (world.voxel(x, y, z) !== AIR) continue;
    let [fromY, toY] = [y, y + 1];
    while (fromY > 0 && world.voxel(x, fromY - 1, z) === AIR) fromY--;
    while (toY < level && world.voxel(x, toY, z) === AIR) toY++;
    document.write(x, z, fromY, toY, WATER);
    for (let side = 0; side < 4; side++) {
      const [nextX, nextZ] = [x + BESIDE_X[side], z + BESIDE_Z[side]];
      if (!world.contains(nextX, 0, nextZ)) continue;
      for (let nextY = fromY, wasDry = false; nextY < toY; nextY++) {
        const isDry = world.voxel(nextX, nextY, nextZ) === AIR;
        if (isDry && !wasDry) breaches.push(nextX, nextY, nextZ);
        wasDry = isDry;
      }
    }
  }
}
