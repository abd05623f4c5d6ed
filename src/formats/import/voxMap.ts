import { MAP_VOXEL } from '../../content/mapPalette.ts';
import { THEMES } from '../../content/mapThemes.ts';
import { AIR, FIRST_SOLID, WATER } from '../../content/palette.ts';
import { VOXELS_PER_M } from '../../content/units.ts';
import { cellAt } from '../../terrain/grid.ts';
import { SKIN_DEPTH } from '../../terrain/layers.ts';
import { CHUNK_COLUMNS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, type Chunk } from '../../voxel/chunk.ts';
import { readColumn } from '../../voxel/columns.ts';
import { StackDraft } from '../../voxel/stackDraft.ts';
import { VoxelWorld, type WorldData } from '../../voxel/world.ts';
import type { VoxLayout } from './voxLand.ts';

/** Ground this near a wall was made as the foot of a cliff, and is turfed again. */
const WALL_REACH = 8;

/**
 * `made` is solid ground up to the scene's skyline, but for the pads and roads that the starts need. The scene's voxels
 * take its place wherever those left it alone.
 */
export function withScene(made: WorldData, scene: VoxLayout): WorldData {
  const world = new VoxelWorld(made);
  const { size, waterLevel } = world;
  const { baseY, voxelOf } = scene;
  const turf = MAP_VOXEL[THEMES[scene.theme].skins.ground];
  const draft = new StackDraft(size.y);
  const voxels = new Uint8Array(size.y);
  const chunks: Chunk[] = [];

  const rewrite = (x: number, z: number): void => {
    const cells = scene.cellsAt(x, z);
    const skyline = cellAt(scene.ground, x, z) * VOXELS_PER_M;
    if (voxels[skyline - 1] < FIRST_SOLID || voxels[skyline] >= FIRST_SOLID) {
      const top = voxels.findLastIndex((voxel) => voxel >= FIRST_SOLID);
      for (const cell of cells) if (baseY + (cell >> 8) < top) voxels[baseY + (cell >> 8)] = voxelOf[cell & 0xff];
      return;
    }
    if (cells.length > 0) voxels.fill(AIR, baseY).fill(WATER, baseY, waterLevel);
    if (!scene.isLand && baseY >= waterLevel && voxels[baseY - 1] !== turf && isNearScene(scene, x, z))
      voxels.fill(turf, baseY - SKIN_DEPTH, baseY);
    for (const cell of cells) voxels[baseY + (cell >> 8)] = voxelOf[cell & 0xff];
  };

  for (let firstZ = 0; firstZ < size.z; firstZ += CHUNK_SIZE) {
    for (let firstX = 0; firstX < size.x; firstX += CHUNK_SIZE) {
      for (let column = 0; column < CHUNK_COLUMNS; column++) {
        const [x, z] = [firstX + (column & CHUNK_MASK), firstZ + (column >> CHUNK_SHIFT)];
        readColumn(world, x, z, voxels);
        rewrite(x, z);
        for (let from = 0, y = 1; y <= size.y; y++) {
          if (y < size.y && voxels[y] === voxels[from]) continue;
          if (voxels[from] !== AIR) draft.write(column, from, y, voxels[from]);
          from = y;
        }
      }
      chunks.push(...draft.finish());
    }
  }
  return { ...made, chunks };
}

function isNearScene({ ground, baseY }: VoxLayout, x: number, z: number): boolean {
  for (let down = -WALL_REACH; down <= WALL_REACH; down += 2) {
    for (let across = -WALL_REACH; across <= WALL_REACH; across += 2) {
      if (cellAt(ground, x + across, z + down) * VOXELS_PER_M > baseY) return true;
    }
  }
  return false;
}
