import { DRAPE_COLOURS } from '../../content/importing.ts';
import type { MaterialId } from '../../content/materials.ts';
import { FIRST_SOLID, type Palette } from '../../content/palette.ts';
import { quantise } from '../../terrain/import/quantise.ts';
import type { ColourImage } from '../sources/source.ts';
import type { Frame } from './frame.ts';
import { remembered } from './remembered.ts';

/** Colours are counted in five bits a channel. */
const COARSE = 0xf8_f8f8;
/** A column's colour is the mean of at most this many pixels each way. */
const MOST_TAPS = 4;

/** The picture, stretched over the sources: a few colours, and for each column the index of one. */
export const drapeOver = remembered((image: ColourImage, frame: Frame): { colours: number[]; indices: Uint8Array } => {
  const fine = coloursAt(image, frame);
  let counts = countsOf(fine, DRAPE_COLOURS);
  const keys = counts ? fine : fine.map((colour) => (colour & COARSE) | 0x04_0404);
  counts ??= countsOf(keys, Infinity) ?? new Map();
  const { colours, indexOf } = quantise(counts, DRAPE_COLOURS);
  return { colours, indices: new Uint8Array(keys.map((colour) => indexOf.get(colour) ?? 0)) };
});

/** `palette` with more entries, the first of which is voxel `firstVoxel`. */
export function extended(
  palette: Palette,
  colours: readonly number[],
  material: MaterialId,
): { palette: Palette; firstVoxel: number } {
  return {
    palette: [...palette, ...colours.map((colour) => ({ material, colour }))],
    firstVoxel: FIRST_SOLID + palette.length,
  };
}

/** null if there are over `most` colours. */
function countsOf(colours: Uint32Array, most: number): Map<number, number> | null {
  const counts = new Map<number, number>();
  for (let at = 0; at < colours.length && counts.size <= most; at++)
    counts.set(colours[at], (counts.get(colours[at]) ?? 0) + 1);
  return counts.size <= most ? counts : null;
}

function coloursAt(image: ColourImage, { crop, width, height }: Frame): Uint32Array {
  const colours = new Uint32Array(width * height);
  const taps = Math.min(MOST_TAPS, Math.ceil((crop.width * image.width) / width));
  const pixelAt = (share: number, pixels: number): number => Math.min(pixels - 1, Math.floor(share * pixels));
  for (let z = 0, column = 0; z < height; z++) {
    for (let x = 0; x < width; x++, column++) {
      let [red, green, blue] = [0, 0, 0];
      for (let tap = 0; tap < taps * taps; tap++) {
        const across = pixelAt(crop.left + ((x + ((tap % taps) + 0.5) / taps) / width) * crop.width, image.width);
        const down = pixelAt(
          crop.top + ((z + (Math.floor(tap / taps) + 0.5) / taps) / height) * crop.height,
          image.height,
        );
        const colour = image.colours[down * image.width + across];
        red += colour >> 16;
        green += (colour >> 8) & 0xff;
        blue += colour & 0xff;
      }
      colours[column] = ((red / taps / taps) << 16) | ((green / taps / taps) << 8) | (blue / taps / taps);
    }
  }
  return colours;
}
