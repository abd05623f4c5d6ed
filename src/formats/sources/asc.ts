import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../core/inputError.ts';
import { AscNumbers } from './ascNumbers.ts';
import { checkSampleCount, truncated } from './limits.ts';
import type { Progress, Raster } from './source.ts';
import { aspectAtLatitude, markVoids } from './survey.ts';

const HEADER_BYTES = 4096;
const HEADER_LINE =
  /^[ \t"',;]*(ncols|nrows|[xy]llcorner|[xy]llcenter|cellsize|dx|dy|nodata_?value|nodata)[ \t"',;:=]+([^\s"';]*?)["',;]*(?=\s|$)[^\r\n]*/gim;
/** No survey in metres has cells this small, so these are degrees. */
const MAX_DEGREES_A_CELL = 0.009;

/** An ESRI ASCII grid: a header of names and values, and then the heights, parted by spaces, commas or semicolons. */
export function readAsc(name: string, bytes: Uint8Array, onProgress?: Progress): Raster {
  const { header, bodyStart } = readHeader(name, bytes);
  const [width, height] = ['ncols', 'nrows'].map((key) => {
    const count = header.get(key);
    if (count === undefined) throw new InputError(`${name} is not an ESRI grid: its header has no ${key}.`);
    if (!Number.isInteger(count) || count < 1) throw new InputError(`${name} has ${key} ${count}, which is no count.`);
    return count;
  });
  checkSampleCount(name, width, height);
  const numbers = new AscNumbers(name, bytes, bodyStart);
  const found = numbers.settleCommas(width * height);
  const promise = `its header promises ${width} × ${height} = ${width * height} heights, and it holds ${found}`;
  if (found < width * height) throw truncated(name, promise);
  if (found > width * height) {
    numbers.checkWords();
    throw new InputError(`${name} has too many heights: ${promise}.`);
  }
  const voidMark = header.get('nodata') ?? null;
  const values = numbers.read(found, voidMark, onProgress);
  markVoids(values, voidMark);
  return { format: 'ESRI ASCII grid', width, height, values, isSurvey: true, aspect: aspectOf(header, height) };
}

function readHeader(name: string, bytes: Uint8Array): { header: Map<string, number>; bodyStart: number } {
  const header = new Map<string, number>();
  // A character a byte, so that places in the text are places in the file. The first three may be a byte order mark.
  const text = strFromU8(bytes.subarray(0, HEADER_BYTES), true).replace(/^\xef\xbb\xbf/, '   ');
  let bodyStart = 0;
  for (const { 0: line, 1: key, 2: wordBytes, index } of text.matchAll(HEADER_LINE)) {
    const word = strFromU8(strToU8(wordBytes, true));
    const isVoidMark = /^nodata/i.test(key);
    const value = Number(word.replace(',', '.').replace('\u2212', '-') || NaN);
    if (Number.isNaN(value) && !(isVoidMark && /^-?(nan?|null|\*)$/i.test(word))) {
      throw new InputError(`${name} has ${key} ${JSON.stringify(word.slice(0, 24))}, which is not a number.`);
    }
    header.set(isVoidMark ? 'nodata' : key.toLowerCase(), value);
    bodyStart = index + line.length;
  }
  return { header, bodyStart };
}

function aspectOf(header: ReadonlyMap<string, number>, rows: number): number {
  const [across, down] = ['dx', 'dy'].map((key) => header.get(key) ?? header.get('cellsize') ?? 1);
  const south = header.get('yllcorner') ?? header.get('yllcenter') ?? 0;
  const isInDegrees = down < MAX_DEGREES_A_CELL && Math.abs(south) <= 90;
  return (across / down) * (isInDegrees ? aspectAtLatitude(south + (rows * down) / 2) : 1);
}
