import { hasTextAt } from '../fileKind.ts';
import { decodeMap } from '../mapFile.ts';
import { readPngHeightmap } from '../pngHeightmap.ts';
import type { ColourImage, FileSource, NeedsSize, Progress, ReadOptions } from './source.ts';

/** For a file picker's `accept`. Files are told apart by their content wherever the format allows. */
export const SOURCE_EXTENSIONS = ['.png'];
export const PICTURE_EXTENSIONS = ['.png'];

/** Rejects with an `InputError` that names the file and the cause. */
export async function readSource(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<FileSource | NeedsSize> {
  if (hasTextAt(bytes, 0, 'OBMP')) return { kind: 'map', name, map: decodeMap(name, bytes) };
  const grid = await readPngHeightmap(name, bytes);
  options.onProgress?.(1);
  const min = grid.values.reduce((a, b) => Math.min(a, b));
  const max = grid.values.reduce((a, b) => Math.max(a, b));
  return { kind: 'heightmap', name, format: 'PNG', ...grid, min, max, voids: 0 };
}

/** A PNG, JPEG, BMP or TIFF, for draping. */
export async function readColourImage(name: string, bytes: Uint8Array, onProgress?: Progress): Promise<ColourImage> {
  const { width, height, values } = await readPngHeightmap(name, bytes);
  onProgress?.(1);
  return { name, width, height, colours: Uint32Array.from(values, (grey) => (grey & 0xff) * 0x01_0101) };
}
