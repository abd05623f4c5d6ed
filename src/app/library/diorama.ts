import { CLIMATES, DEFAULT_CLIMATE } from '../../content/climates.ts';
import { LIBRARY } from '../../content/library.ts';
import { FIRST_SOLID, paletteEntry, WATER } from '../../content/palette.ts';
import { clamp } from '../../core/scalar.ts';
import type { Picture } from '../../formats/import/preview.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { surfaceHeight } from '../../voxel/columns.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { blankPicture, mixColours, setPixel } from '../instruments/pixels.ts';

/** On the picture, against a step across it: a step away from the eye, and a step upward. */
const DEPTH_SCALE = 0.5;
const HEIGHT_SCALE = 1.25;
const MARGIN = 0.96;
/** Slopes are taken across this many voxels either side, or each step would show as a stripe. */
const SLOPE_REACH = 3;
const FULLY_DEEP = 10;
const SIDE_LIGHT = { south: 0.85, east: 0.6 };

function highestOf(world: VoxelWorld): number {
  let highest = world.waterLevel;
  for (let z = 0; z < world.size.z; z += 4) {
    for (let x = 0; x < world.size.x; x += 4) highest = Math.max(highest, surfaceHeight(world, x, z));
  }
  return highest;
}

/**
 * The map as a block of land seen from the south-east, on a clear ground. Each column of pixels is a walk away from the
 * eye, which paints whatever shows above all that was nearer.
 */
export function drawDiorama(map: BattleMap): Picture {
  const world = new VoxelWorld(map.world);
  const { size, palette, waterLevel } = world;
  const { shallows, depths } = CLIMATES[map.climate ?? DEFAULT_CLIMATE];
  const picture = blankPicture(LIBRARY.picture.width, LIBRARY.picture.height);
  const { width, height, pixels } = picture;
  const across = size.x + size.z;
  const tall = across * DEPTH_SCALE + highestOf(world) * HEIGHT_SCALE * 0.6;
  const scale = MARGIN * Math.min(width / across, height / tall);
  const foot = (height + tall * scale) / 2;
  const heightAt = (x: number, z: number): number =>
    surfaceHeight(world, clamp(x, 0, size.x - 1), clamp(z, 0, size.z - 1));

  for (let column = 0; column < width; column++) {
    const offset = Math.round((column - width / 2) / scale + (size.x - size.z) / 2);
    const nearest = Math.min(size.z - 1, size.x - 1 - offset);
    let row = height;
    for (let z = nearest; z >= Math.max(0, -offset); z--) {
      const x = z + offset;
      const floorRow = foot - (across - x - z) * DEPTH_SCALE * scale;
      if (z === nearest) row = Math.min(row, Math.floor(floorRow));
      const ground = surfaceHeight(world, x, z);
      const isWet = world.voxel(x, ground, z) === WATER;
      const top = isWet ? waterLevel : ground;
      const topRow = Math.max(0, Math.round(floorRow - top * HEIGHT_SCALE * scale));
      if (topRow >= row || top === 0) continue;
      const rise = heightAt(x + SLOPE_REACH, z) - heightAt(x - SLOPE_REACH, z);
      const sunlight = isWet ? 1 : clamp(1.05 + (0.55 * rise) / (2 * SLOPE_REACH), 0.55, 1.3);
      const light = z === nearest ? SIDE_LIGHT[z === size.z - 1 ? 'south' : 'east'] : sunlight;
      let colour = isWet
        ? mixColours(shallows, depths, clamp(0.35 + (top - ground) / FULLY_DEEP, 0, 0.9))
        : paletteEntry(palette, world.voxel(x, top - 1, z)).colour;
      for (let at = topRow; at < row; at++) {
        const voxel = world.voxel(x, top - 1 - Math.floor((at - topRow) / (HEIGHT_SCALE * scale)), z);
        if (voxel >= FIRST_SOLID && (z === nearest || !isWet)) colour = paletteEntry(palette, voxel).colour;
        setPixel(picture, at * width + column, colour, light);
      }
      row = topRow;
    }
  }
  return { width, height, rgba: pixels };
}
