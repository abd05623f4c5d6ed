import { strToU8 } from 'fflate';
import { MAX_VOX_CELLS } from '../../content/importing.ts';
import { FIRST_SOLID, type Palette, paletteEntry } from '../../content/palette.ts';
import { lowestBit } from '../../core/bits.ts';
import { InputError } from '../../core/inputError.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { CHUNK_SHIFT } from '../../voxel/chunk.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { joinBytes, viewOf } from '../bytes.ts';
import type { Progress } from '../sources/source.ts';

const VERSION = 150;
/** The largest model that MagicaVoxel opens. */
const MODEL_SIDE = 256;

/**
 * A model for each square of 256 voxels, centred on the origin. A voxel's colour index is its own byte. A map with more
 * voxels than a scene may have keeps only those that show, and its floor.
 */
export function writeVox(map: BattleMap, onProgress?: Progress): Uint8Array {
  const world = new VoxelWorld(map.world);
  const { size } = world;
  const isHollow = world.chunks.reduce((sum, { solidCount }) => sum + solidCount, 0) > MAX_VOX_CELLS;
  const parts: Uint8Array[] = [];
  const offsets: string[] = [];
  let cellCount = 0;
  for (let firstZ = 0; firstZ < size.z; firstZ += MODEL_SIDE) {
    for (let firstX = 0; firstX < size.x; firstX += MODEL_SIDE) {
      onProgress?.((firstZ + (firstX / size.x) * Math.min(MODEL_SIDE, size.z - firstZ)) / size.z);
      const [across, down] = [Math.min(MODEL_SIDE, size.x - firstX), Math.min(MODEL_SIDE, size.z - firstZ)];
      const cells = cellsOf(world, firstX, firstZ, across, down, isHollow);
      cellCount += cells.length / 4;
      if (cellCount > MAX_VOX_CELLS)
        throw new InputError(`${map.name} is too large for a .vox file: over ${MAX_VOX_CELLS} of its voxels show.`);
      parts.push(...chunk('SIZE', ints(across, down, size.y)), ...chunk('XYZI', ints(cells.length / 4), cells));
      offsets.push(`${firstX + (across - size.x) / 2} ${(size.z - down) / 2 - firstZ} ${size.y / 2}`);
    }
  }
  parts.push(...sceneGraph(offsets), ...chunk('RGBA', coloursOf(world.palette)));
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return joinBytes([strToU8('VOX '), ints(VERSION), strToU8('MAIN'), ints(0, length), ...parts]);
}

/** x, y, z and colour index. MagicaVoxel's z is up, and its y runs against the game's z. */
function cellsOf(
  world: VoxelWorld,
  firstX: number,
  firstZ: number,
  across: number,
  down: number,
  isHollow: boolean,
): Uint8Array {
  const eachWord = (visit: (x: number, cy: number, z: number, bits: number) => void): void => {
    for (let z = firstZ; z < firstZ + down; z++) {
      for (let x = firstX; x < firstX + across; x++) {
        for (let cy = 0; cy < world.chunkCounts.y; cy++) {
          const solid = world.solidWord(x, cy, z);
          if (solid !== 0) visit(x, cy, z, isHollow ? solid & ~buriedBits(world, x, cy, z, solid) : solid);
        }
      }
    }
  };
  let cells = new Uint8Array(4 * across * down);
  let at = 0;
  eachWord((x, cy, z, bits) => {
    if (at + 4 * 32 > cells.length) cells = joinBytes([cells, new Uint8Array(cells.length)]) as typeof cells;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const y = (cy << CHUNK_SHIFT) + lowestBit(rest);
      cells[at++] = x - firstX;
      cells[at++] = firstZ + down - 1 - z;
      cells[at++] = y;
      cells[at++] = world.voxel(x, y, z);
    }
  });
  return cells.slice(0, at);
}

/** The voxels with solid on all six sides. */
function buriedBits(world: VoxelWorld, x: number, cy: number, z: number, solid: number): number {
  const underneath = (solid << 1) | (world.solidWord(x, cy - 1, z) >>> 31);
  const overhead = (solid >>> 1) | (world.solidWord(x, cy + 1, z) << 31);
  const alongX = world.solidWord(x - 1, cy, z) & world.solidWord(x + 1, cy, z);
  return underneath & overhead & alongX & world.solidWord(x, cy, z - 1) & world.solidWord(x, cy, z + 1);
}

/** A root, a group, and a transform and a shape for each model. A 0 stands for no attributes. */
function sceneGraph(offsets: readonly string[]): Uint8Array[] {
  const text = (value: string): Uint8Array => joinBytes([ints(value.length), strToU8(value)]);
  return [
    ...chunk('nTRN', ints(0, 0, 1, -1, -1, 1, 0)),
    ...chunk('nGRP', ints(1, 0, offsets.length, ...offsets.map((_, model) => 2 + 2 * model))),
    ...offsets.flatMap((offset, model) => [
      ...chunk('nTRN', ints(2 + 2 * model, 0, 3 + 2 * model, -1, 0, 1, 1), text('_t'), text(offset)),
      ...chunk('nSHP', ints(3 + 2 * model, 0, 1, model, 0)),
    ]),
    ...chunk('LAYR', ints(0, 0, -1)),
  ];
}

/** Entry n is the colour of index n + 1. */
function coloursOf(palette: Palette): Uint8Array {
  const rgba = new Uint8Array(4 * 256);
  for (let entry = 0; entry < 256; entry++) {
    const isUsed = entry + 1 >= FIRST_SOLID && entry + 1 < FIRST_SOLID + palette.length;
    viewOf(rgba).setUint32(4 * entry, ((isUsed ? paletteEntry(palette, entry + 1).colour : 0) << 8) | 0xff);
  }
  return rgba;
}

function chunk(type: string, ...content: Uint8Array[]): Uint8Array[] {
  return [
    strToU8(type),
    ints(
      content.reduce((sum, part) => sum + part.length, 0),
      0,
    ),
    ...content,
  ];
}

function ints(...values: number[]): Uint8Array {
  const bytes = new Uint8Array(4 * values.length);
  for (const [index, value] of values.entries()) viewOf(bytes).setInt32(4 * index, value, true);
  return bytes;
}
