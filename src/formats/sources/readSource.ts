import { InputError } from '../../core/inputError.ts';
import { formatOf, unreadable } from '../fileKind.ts';
import { decodeMap } from '../mapFile.ts';
import { checkFileSize } from './limits.ts';
import { coloursOfPixels, heightsOfPixels, type Pixels } from './pixels.ts';
import { readPng } from './png.ts';
import type { ColourImage, FileSource, Heightmap, NeedsSize, Progress, Raster, ReadOptions } from './source.ts';
import { believableAspect } from './survey.ts';

type Reader<Result> = (name: string, bytes: Uint8Array, onProgress?: Progress) => Result | Promise<Result>;

/** Each is fetched when a file first needs it, but for the PNG reader, which the shipped maps use. */
const GRID_READERS = {
  png: async () => readPng,
  jpeg: async () => (await import('./jpeg.ts')).readJpeg,
  bmp: async () => (await import('./bmp.ts')).readBmp,
  tiff: async () => (await import('./tiff.ts')).readTiff,
  hgt: async () => (await import('./hgt.ts')).readHgt,
  asc: async () => (await import('./asc.ts')).readAsc,
} satisfies Record<string, () => Promise<Reader<Raster | Pixels>>>;

/** Rejects with an `InputError` that names the file and the cause. */
export async function readSource(
  name: string,
  bytes: Uint8Array,
  { raw = {}, encoding, onProgress }: ReadOptions = {},
): Promise<FileSource | NeedsSize> {
  checkFileSize(name, bytes.length);
  onProgress?.(0);
  const format = Object.values(raw).some((value) => value !== undefined) ? 'raw' : formatOf(name, bytes);
  if (format === null) throw unreadable(name, bytes);
  if (format === 'map') return { kind: 'map', name, map: decodeMap(name, bytes) };
  if (format === 'vox') return (await import('./vox.ts')).readVox(name, bytes, onProgress);
  const read =
    format === 'raw'
      ? (await import('./raw.ts')).readRaw(name, bytes, raw)
      : await (await GRID_READERS[format]())(name, bytes, onProgress);
  if ('kind' in read) return read;
  return heightmapOf(name, 'data' in read ? heightsOfPixels(read, encoding) : read);
}

/** A PNG, JPEG, BMP or TIFF, for draping. */
export async function readColourImage(name: string, bytes: Uint8Array, onProgress?: Progress): Promise<ColourImage> {
  checkFileSize(name, bytes.length);
  const format = formatOf(name, bytes);
  const isPicture = format === 'png' || format === 'jpeg' || format === 'bmp' || format === 'tiff';
  const read = isPicture && (await (await GRID_READERS[format]())(name, bytes, onProgress));
  if (read && 'data' in read) return coloursOfPixels(name, read);
  throw new InputError(`${name} has no colours to drape. Use a PNG, JPEG, BMP or colour TIFF.`);
}

function heightmapOf(name: string, raster: Raster): Heightmap {
  const { values } = raster;
  let [min, max, voids] = [Infinity, -Infinity, 0];
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (value < min) min = value;
    if (value > max) max = value;
    if (Number.isNaN(value)) voids++;
  }
  if (voids === values.length) throw new InputError(`${name} has no heights: every sample is marked as unknown.`);
  return { kind: 'heightmap', name, ...raster, aspect: believableAspect(raster.aspect), min, max, voids };
}
