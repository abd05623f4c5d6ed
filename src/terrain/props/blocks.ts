import { add, subtract } from '../../core/vec3.ts';
import { CHUNK_SHIFT } from '../../voxel/chunk.ts';
import { boundsOf, crossing } from '../../voxel/volume.ts';
import { centreM, firstCentreFrom } from '../../voxel/volumeRuns.ts';
import { type PropPart, UPRIGHT } from './part.ts';

/**
 * Props go to the workers as blocks of voxels, each within one stack of chunks and each these numbers.
 * A map has thousands of parts, and as objects they take longer to send than to lay.
 */
export const BLOCK = { firstX: 0, endX: 1, firstZ: 2, endZ: 3, fromY: 4, toY: 5, voxel: 6, fit: 7 } as const;
export const BLOCK_NUMBERS = 8;
export const FITS: readonly PropPart['fit'][] = ['over', 'footed', 'inset'];

/** For each stack of a map of so many columns, in the world's order, its blocks in the order of the parts. */
export function blocksByStack(parts: readonly PropPart[], width: number, depth: number): number[][] {
  const stacks = Array.from({ length: (width * depth) >> (2 * CHUNK_SHIFT) }, (): number[] => []);
  for (const part of parts) {
    const { volume } = part;
    const isBlock = volume.shape === 'box' && volume.rotation === UPRIGHT;
    const { min, max } = isBlock
      ? { min: subtract(volume.position, volume.halfSize), max: add(volume.position, volume.halfSize) }
      : boundsOf(volume);
    const firstX = Math.max(0, firstCentreFrom(min.x));
    const firstZ = Math.max(0, firstCentreFrom(min.z));
    const endX = Math.min(width, firstCentreFrom(max.x));
    const endZ = Math.min(depth, firstCentreFrom(max.z));
    if (isBlock) addBlock(stacks, width, part, firstX, endX, firstZ, endZ, min.y, max.y);
    for (let z = firstZ; !isBlock && z < endZ; z++) {
      for (let x = firstX; x < endX; x++) {
        const { enter, exit } = crossing(volume, centreM(x), centreM(z));
        if (enter <= exit) addBlock(stacks, width, part, x, x + 1, z, z + 1, enter, exit);
      }
    }
  }
  return stacks;
}

function addBlock(
  stacks: number[][],
  width: number,
  part: PropPart,
  firstX: number,
  endX: number,
  firstZ: number,
  endZ: number,
  fromM: number,
  toM: number,
): void {
  const [fromY, toY] = [firstCentreFrom(fromM), firstCentreFrom(toM)];
  for (let z = firstZ; z < endZ; z = nextStackFrom(z)) {
    for (let x = firstX; x < endX; x = nextStackFrom(x)) {
      const stack = stacks[(z >> CHUNK_SHIFT) * (width >> CHUNK_SHIFT) + (x >> CHUNK_SHIFT)];
      stack.push(x, Math.min(endX, nextStackFrom(x)), z, Math.min(endZ, nextStackFrom(z)));
      stack.push(fromY, toY, part.voxel, FITS.indexOf(part.fit));
    }
  }
}

function nextStackFrom(coordinate: number): number {
  return ((coordinate >> CHUNK_SHIFT) + 1) << CHUNK_SHIFT;
}
