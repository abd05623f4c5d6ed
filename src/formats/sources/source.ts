import { InputError } from '../../core/inputError.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { BattleMap } from '../../protocol/setup.ts';

/** Told a share from 0 to 1. */
export type Progress = (share: number) => void;

export type Samples = Float32Array | Float64Array;

/** What a reader finds in a file: its own numbers, top row first, with NaN for a void. */
export interface Raster {
  /** For people, such as "16-bit grey PNG". */
  readonly format: string;
  readonly width: number;
  readonly height: number;
  readonly values: Samples;
  /** The values are heights above the sea, and not a picture's brightness. */
  readonly isSurvey?: boolean;
  /** A sample's width on the ground over its height; under 1 in a grid of degrees. 1 if left out. */
  readonly aspect?: number;
  /** A colour picture can be read again with another encoding than this. */
  readonly isColour?: boolean;
  readonly encoding?: Encoding;
  /** How a RAW file was read. */
  readonly raw?: RawLayout;
}

export interface Heightmap extends Raster {
  readonly kind: 'heightmap';
  /** The file's. */
  readonly name: string;
  /** Voids are left out. */
  readonly min: number;
  readonly max: number;
  readonly voids: number;
}

/** What is visible in a .vox file, in the game's axes (y up), moved so that its least corner is at 0. */
export interface VoxScene {
  readonly kind: 'vox';
  readonly name: string;
  readonly size: Vec3;
  /** The cells of column (x, z) start at `columnStarts[z * size.x + x]`, and end where the next column's start. */
  readonly columnStarts: Uint32Array;
  /** `y << 8 | colour index`, lowest first in each column, and no place twice. */
  readonly cells: Uint16Array;
  /** 0xRRGGBB for each colour index. */
  readonly colours: readonly number[];
}

export interface MapFileSource {
  readonly kind: 'map';
  readonly name: string;
  readonly map: BattleMap;
}

export type FileSource = Heightmap | VoxScene | MapFileSource;

/** A picture to drape over the ground: 0xRRGGBB for each pixel, top row first. */
export interface ColourImage {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly colours: Uint32Array;
}

export interface RawLayout {
  readonly width: number;
  readonly height: number;
  /** 32 is floats. */
  readonly bits: 8 | 16 | 32;
  readonly byteOrder: 'little' | 'big';
}

/** How a picture's colours hold heights. */
export const ENCODINGS = ['brightness', 'terrain-rgb', 'terrarium'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Whatever is left out is worked out from the file. */
export interface ReadOptions {
  /** Giving any of these reads the file as RAW. */
  readonly raw?: Partial<RawLayout>;
  readonly encoding?: Encoding;
  readonly onProgress?: Progress;
}

/** A RAW file whose shape can't be told. Read it again with one of `choices`, or a size from the user, as `raw`. */
export interface NeedsSize {
  readonly kind: 'needsSize';
  readonly name: string;
  readonly byteCount: number;
  /** The likeliest first. There may be none. */
  readonly choices: readonly RawLayout[];
}

/** For callers that can't ask. `advice` says how to give a size. */
export function sizeRefusal({ name, byteCount, choices }: NeedsSize, advice: string): InputError {
  const shapes = choices.slice(0, 4).map(({ width, height, bits }) => `${width} × ${height} at ${bits} bits`);
  const fits = shapes.length > 0 ? `could be ${shapes.join(', or ')}` : 'fit no likely shape, so it may be cut short';
  return new InputError(`${name} needs a size: its ${byteCount} bytes ${fits}. ${advice}`);
}
