import { strToU8, zlibSync } from 'fflate';
import type { BattleMap } from '../../protocol/setup.ts';
import { surfaceHeight, underTrees } from '../../voxel/columns.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { joinBytes, viewOf } from '../bytes.ts';
import { crc32 } from '../crc32.ts';
import type { Progress } from '../sources/source.ts';

/** The same for every map, so that white is the top of the tallest. */
const LEVELS_A_VOXEL = 256;
const FILTER_UP = 2;

/** A pixel a column: the top of what a tank can't drive through, so trees are left out. */
export function writeHeightmap(map: BattleMap, onProgress?: Progress): Uint8Array {
  const world = new VoxelWorld(map.world);
  const { x: width, z: height } = world.size;
  const scanlines = new Uint8Array((1 + 2 * width) * height);
  const above = new Uint16Array(width);
  for (let z = 0, at = 0; z < height; z++) {
    onProgress?.(z / height);
    scanlines[at++] = FILTER_UP;
    for (let x = 0; x < width; x++) {
      const top = underTrees(world, x, surfaceHeight(world, x, z), z);
      const level = Math.min(0xffff, top * LEVELS_A_VOXEL);
      scanlines[at++] = (level >> 8) - (above[x] >> 8);
      scanlines[at++] = level - above[x];
      above[x] = level;
    }
  }
  // 16 bits of grey, not interlaced.
  const header = joinBytes([word(width), word(height), Uint8Array.of(16, 0, 0, 0, 0)]);
  const chunks = [chunk('IHDR', header), chunk('IDAT', zlibSync(scanlines)), chunk('IEND', new Uint8Array())];
  return joinBytes([strToU8('\x89PNG\r\n\x1a\n', true), ...chunks]);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = joinBytes([strToU8(type), data]);
  return joinBytes([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Uint8Array {
  const bytes = new Uint8Array(4);
  viewOf(bytes).setUint32(0, value);
  return bytes;
}
