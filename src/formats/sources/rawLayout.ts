import { MAX_SOURCE_SIDE } from '../../content/importing.ts';
import { viewOf } from '../bytes.ts';
import type { RawLayout } from './source.ts';

type Depth = Pick<RawLayout, 'bits' | 'byteOrder'>;
type Reader = (index: number) => number;

const PROBES = 4096;
/** Shapes thinner than this are not offered. */
const MOST_ELONGATED = 16;
const MOST_CHOICES = 8;
/** A square is doubted when rows of another length lie this much more smoothly on each other. */
const DOUBTFUL_ROUGHNESS = 1.6;

export function sampleReader(view: DataView, { bits, byteOrder }: Depth): Reader {
  const isLittle = byteOrder === 'little';
  if (bits === 8) return (index) => view.getUint8(index);
  return bits === 16 ? (index) => view.getUint16(2 * index, isLittle) : (index) => view.getFloat32(4 * index, isLittle);
}

/**
 * Land is smooth, so the right depth, byte order and width are those at which neighbours differ least. Only a square,
 * or a size that was given or is in the name, is taken without asking.
 */
export function guessRawLayout(
  name: string,
  bytes: Uint8Array,
  given: Partial<RawLayout>,
): { sure?: RawLayout; choices: RawLayout[] } {
  const view = viewOf(bytes);
  const depthOf = (bits: Depth['bits']): Depth => ({ bits, byteOrder: given.byteOrder ?? likelyOrder(view, bits) });
  const likely = given.bits ? [given.bits] : likelyBits(name, bytes);
  const sized = (width?: number, height?: number): RawLayout | undefined => {
    for (const bits of given.bits ? likely : ([...likely, 16, 8, 32] as const)) {
      const count = (8 * bytes.length) / bits;
      const [across, down] = [width ?? count / (height ?? NaN), height ?? count / (width ?? NaN)];
      const isWhole = Number.isInteger(across) && Number.isInteger(down);
      if (isWhole && across * down === count) return { width: across, height: down, ...depthOf(bits) };
    }
  };
  if (given.width !== undefined || given.height !== undefined)
    return { sure: sized(given.width, given.height), choices: [] };
  const named = /(\d+) ?[x×] ?(\d+)/i.exec(name);
  const asNamed = named && sized(Number(named[1]), Number(named[2]));
  if (asNamed) return { sure: asNamed, choices: [] };

  const shapes = likely.flatMap((bits) => shapesOf(view, depthOf(bits)));
  const square = shapes.find(({ layout }) => layout.width === layout.height);
  const rivals = shapes.filter(({ layout }) => layout.bits === square?.layout.bits);
  const isSure = square && rivals.every(({ roughness }) => square.roughness <= roughness * DOUBTFUL_ROUGHNESS);
  const choices = shapes.sort((a, b) => a.roughness - b.roughness).map(({ layout }) => layout);
  return { sure: isSure ? square.layout : undefined, choices: choices.slice(0, MOST_CHOICES) };
}

function shapesOf(view: DataView, depth: Depth): { layout: RawLayout; roughness: number }[] {
  const count = (8 * view.byteLength) / depth.bits;
  const read = sampleReader(view, depth);
  const shapes: { layout: RawLayout; roughness: number }[] = [];
  for (let short = Math.floor(Math.sqrt(count)); short * short * MOST_ELONGATED >= count && short > 0; short--) {
    if (count % short !== 0) continue;
    for (const width of new Set([count / short, short])) {
      const roughness = meanDifference(read, count, width) / (depth.bits === 16 ? 256 : 1);
      shapes.push({ layout: { width, height: count / width, ...depth }, roughness });
    }
  }
  // A square that is too large is kept, so that it is refused as such.
  return count > MAX_SOURCE_SIDE * MAX_SOURCE_SIDE
    ? shapes.filter(({ layout }) => layout.width === layout.height)
    : shapes;
}

/** A byte is most like the one that lies a whole sample on. */
function likelyBits(name: string, bytes: Uint8Array): Depth['bits'][] {
  const named = /\.(?:r|raw|f)(8|16|32)$/i.exec(name);
  if (named) return [Number(named[1]) as Depth['bits']];
  if (bytes.length % 2 === 1) return [8];
  const [one, two, four] = [1, 2, 4].map((apart) => meanDifference((at) => bytes[at], bytes.length, apart));
  if (bytes.length % 4 === 0 && four < 0.8 * two && holdsFloats(viewOf(bytes))) return [32];
  if (two < 0.75 * one) return [16];
  // 8-bit heights that were widened to 16 have each byte twice.
  const isDoubled = meanOver(bytes.length / 2, (pair) => Math.abs(bytes[2 * pair] - bytes[2 * pair + 1])) === 0;
  return one < 0.8 * two && !isDoubled ? [8] : [16, 8];
}

function holdsFloats(view: DataView): boolean {
  const isHeight = (value: number): boolean => value === 0 || (value > 1e-9 && value < 1e6);
  return meanOver(view.byteLength / 4, (at) => Number(isHeight(Math.abs(view.getFloat32(4 * at, true))))) > 0.95;
}

function likelyOrder(view: DataView, bits: Depth['bits']): Depth['byteOrder'] {
  const count = Math.floor(view.byteLength / 2);
  // With every first byte 0, it is 8-bit heights moved up, the commoner way round.
  if (bits !== 16 || meanOver(count, (at) => view.getUint8(2 * at)) === 0) return 'little';
  const [little, big] = (['little', 'big'] as const).map((byteOrder) =>
    meanDifference(sampleReader(view, { bits, byteOrder }), count, 1),
  );
  return big < 0.8 * little ? 'big' : 'little';
}

function meanDifference(read: Reader, count: number, apart: number): number {
  return meanOver(count - apart, (at) => Math.abs(read(at + apart) - read(at)) || 0);
}

/** Over all places if they are few, and else over some, spread by the golden ratio so as to miss no column. */
function meanOver(count: number, valueAt: Reader): number {
  const probes = Math.min(count, PROBES);
  let sum = 0;
  for (let probe = 0; probe < probes; probe++) {
    sum += valueAt(count <= PROBES ? probe : Math.floor(((probe * 0.618_033_988_75) % 1) * count));
  }
  return probes > 0 ? sum / probes : 0;
}
