import { type ColourImage, ENCODINGS, type Encoding, type Raster } from './source.ts';

/** A decoded picture, top row first. Gamma and transparency mean nothing to heights, and are left out. */
export interface Pixels {
  readonly format: string;
  readonly width: number;
  readonly height: number;
  /** Numbers a pixel: 1 is grey, and more start with red, green and blue. */
  readonly channels: number;
  readonly white: number;
  readonly data: Uint8Array | Uint16Array;
  /** Its colours are only near those that were saved, so it can't be a tile of heights. */
  readonly isLossy?: boolean;
}

const DECODERS: Record<Encoding, (red: number, green: number, blue: number) => number> = {
  brightness: (red, green, blue) => (red + green + blue) / 3,
  'terrain-rgb': (red, green, blue) => (((red << 16) | (green << 8) | blue) - 100_000) / 10,
  terrarium: (red, green, blue) => red * 256 + green + blue / 256 - 32_768,
};
const TILE_NAMES = { 'terrain-rgb': 'Terrain-RGB', terrarium: 'Terrarium' } as const;

/** The reds of Terrarium's heights from the deepest trench to the highest peak. */
const TERRARIUM_REDS = { least: 85, most: 162 } as const;
const SURVEYED_PIXELS = 1 << 18;

export function heightsOfPixels(pixels: Pixels, asked?: Encoding): Raster {
  const { width, height, channels, white, data } = pixels;
  if (channels === 1) return { format: pixels.format, width, height, values: new Float32Array(data) };
  const isColour = white === 0xff && hasColour(pixels);
  const encoding = isColour ? (asked ?? guessEncoding(pixels)) : ENCODINGS[0];
  const decode = DECODERS[encoding];
  // Tenths of a metre are not whole in binary, and should read as the tile's maker wrote them.
  const values = encoding === 'terrain-rgb' ? new Float64Array(width * height) : new Float32Array(width * height);
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += channels) {
    values[pixel] = decode(data[at], data[at + 1], data[at + 2]);
  }
  const format = encoding === 'brightness' ? pixels.format : `${TILE_NAMES[encoding]} tile`;
  return { format, width, height, values, isColour, encoding, isSurvey: encoding !== 'brightness' };
}

export function coloursOfPixels(name: string, { width, height, channels, white, data }: Pixels): ColourImage {
  const colours = new Uint32Array(width * height);
  const [scale, next] = [0xff / white, channels === 1 ? 0 : 1];
  for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += channels) {
    const red = Math.round(data[at] * scale);
    colours[pixel] = (red << 16) | (Math.round(data[at + next] * scale) << 8) | Math.round(data[at + 2 * next] * scale);
  }
  return { name, width, height, colours };
}

function hasColour({ channels, data }: Pixels): boolean {
  for (let at = 0; at < data.length; at += channels) {
    if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return true;
  }
  return false;
}

/**
 * A tile's red is the top digit of a height on Earth, so it keeps to a narrow band, and where it steps up, green wraps
 * round. In a painting or a photograph red moves without that.
 */
function guessEncoding({ width, height, channels, data, isLossy }: Pixels): Encoding {
  if (isLossy) return 'brightness';
  let [leastRed, mostRed, mostGreen, steps, carries] = [0xff, 0, 0, 0, 0];
  const stride = 1 + 2 * Math.floor((width * height) / SURVEYED_PIXELS / 2);
  for (let pixel = 0; pixel < width * height; pixel += stride) {
    const at = pixel * channels;
    leastRed = Math.min(leastRed, data[at]);
    mostRed = Math.max(mostRed, data[at]);
    mostGreen = Math.max(mostGreen, data[at + 1]);
    const redStep = (pixel + 1) % width === 0 ? 0 : data[at + channels] - data[at];
    if (Math.abs(redStep) !== 1) continue;
    steps++;
    if (redStep * (data[at + channels + 1] - data[at + 1]) < -64) carries++;
  }
  if (carries < steps / 2) return 'brightness';
  if (mostRed >= 1 && mostRed <= 2 && mostGreen > 8) return 'terrain-rgb';
  return leastRed >= TERRARIUM_REDS.least && mostRed <= TERRARIUM_REDS.most ? 'terrarium' : 'brightness';
}
