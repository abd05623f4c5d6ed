import { fromArrayBuffer, type GeoTIFFImage } from 'geotiff';
import { MAX_FILE_MB } from '../../content/importing.ts';
import { InputError } from '../../core/inputError.ts';
import { checkSampleCount, damaged, truncated } from './limits.ts';
import type { Pixels } from './pixels.ts';
import type { Progress, Raster, Samples } from './source.ts';
import { aspectAtLatitude, markVoids } from './survey.ts';
import { COMPRESSIONS, capDecoders, Overflow } from './tiffDecoders.ts';

const OTHER_COMPRESSIONS: Record<number, string | undefined> = {
  6: 'JPEG',
  7: 'JPEG',
  34887: 'LERC',
  34925: 'LZMA',
  50000: 'ZSTD',
  50001: 'WebP',
};
const PHOTOMETRIC = { whiteIsZero: 0, rgb: 2, palette: 3 } as const;
const SAMPLE_FORMAT = { unsigned: 1, float: 3 } as const;
const GEOGRAPHIC_MODEL = 2;
/** The largest source has this many of the smallest tiles. */
const MAX_BLOCKS = 1 << 18;
const PIXELS_A_BAND = 1 << 20;

/** The first band of the first image, or its colours if it is a picture. */
export async function readTiff(name: string, bytes: Uint8Array, onProgress?: Progress): Promise<Raster | Pixels> {
  capDecoders();
  try {
    const isWhole = bytes.length === bytes.buffer.byteLength;
    const tiff = await fromArrayBuffer((isWhole ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer);
    const image = await tiff.getImage();
    await checkBlocks(name, image, bytes.length);
    const photometric = image.fileDirectory.getValue('PhotometricInterpretation');
    const isPicture = photometric === PHOTOMETRIC.rgb || photometric === PHOTOMETRIC.palette;
    return await (isPicture && image.getBitsPerSample() <= 16 ? readColours : readHeights)(image, onProgress);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    if (cause instanceof Overflow) throw damaged(name, 'it holds more data than pixels');
    throw damaged(name, 'it is cut short, or its pixels don’t fit its header', cause);
  }
}

async function checkBlocks(name: string, image: GeoTIFFImage, fileBytes: number): Promise<void> {
  const { fileDirectory: directory } = image;
  const [width, height] = [image.getWidth(), image.getHeight()];
  checkSampleCount(name, width, height);
  const method = directory.getValue('Compression') ?? 1;
  const mostRatio = COMPRESSIONS[method]?.mostRatio;
  if (!mostRatio) {
    const kind = OTHER_COMPRESSIONS[method] ?? `method ${method}`;
    throw new InputError(`${name} is compressed with ${kind}, which can’t be read. Save it with Deflate, LZW or none.`);
  }
  const planes = image.planarConfiguration === 2 ? image.getSamplesPerPixel() : 1;
  const blocks = Math.ceil(width / image.getTileWidth()) * Math.ceil(height / image.getTileHeight());
  const blockPixels = image.getTileWidth() * image.getTileHeight();
  if (!(blocks * planes <= MAX_BLOCKS && blocks * blockPixels * image.getBytesPerPixel() <= MAX_FILE_MB * 1e6)) {
    throw new InputError(
      `${name} is too large: it has over ${MAX_BLOCKS} tiles, or unpacks to over ${MAX_FILE_MB} MB.`,
    );
  }
  const blocksAcross = Math.ceil(width / image.getTileWidth());
  const [offsets, counts] = image.isTiled
    ? (['TileOffsets', 'TileByteCounts'] as const)
    : (['StripOffsets', 'StripByteCounts'] as const);
  let packedBytes = 0;
  for (let block = 0; block < blocks * planes; block++) {
    const count = Number(await directory.loadValueIndexed(counts, block));
    if (!(Number(await directory.loadValueIndexed(offsets, block)) + count <= fileBytes)) throw truncated(name);
    const rows = image.getBlockHeight(Math.floor((block % blocks) / blocksAcross));
    // A block of no bytes at all is how a sparse file says "all void".
    if (count > 0 && count * mostRatio < (image.getTileWidth() * rows * image.getBitsPerSample()) / 8) {
      throw damaged(name, `it holds too little data for ${width} × ${height} pixels`);
    }
    packedBytes += count;
  }
  if (packedBytes > Math.max(fileBytes, MAX_FILE_MB * 1e6)) throw damaged(name, 'its tiles overlap');
}

/** Whole rows of blocks at a time, so that the file is never all unpacked at once. */
async function readBands(
  image: GeoTIFFImage,
  samples: number[],
  into: Samples | Uint8Array | Uint16Array,
  onProgress?: Progress,
): Promise<void> {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const rows = image.getTileHeight() * Math.ceil(PIXELS_A_BAND / width / image.getTileHeight());
  for (let top = 0; top < height; top += rows) {
    onProgress?.(top / height);
    const window = [0, top, width, Math.min(height, top + rows)];
    into.set(await image.readRasters({ window, samples, interleave: true }), top * width * samples.length);
  }
}

async function readHeights(image: GeoTIFFImage, onProgress?: Progress): Promise<Raster> {
  const [width, height, bits] = [image.getWidth(), image.getHeight(), image.getBitsPerSample()];
  const sampleFormat = image.getSampleFormat();
  const isFloat = sampleFormat === SAMPLE_FORMAT.float;
  const values = new (bits > (isFloat ? 32 : 16) ? Float64Array : Float32Array)(width * height);
  await readBands(image, [0], values, onProgress);
  const declared = image.getGDALNoData();
  markVoids(values, declared !== null && values instanceof Float32Array ? Math.fround(declared) : declared);
  const geoKeys = image.getGeoKeys();
  if (!geoKeys && !isFloat && image.fileDirectory.getValue('PhotometricInterpretation') === PHOTOMETRIC.whiteIsZero) {
    for (let at = 0; at < values.length; at++) values[at] = (-1 >>> (32 - bits)) - values[at];
  }
  const format = `${bits}-bit ${isFloat ? 'float ' : ''}${geoKeys ? 'GeoTIFF' : 'TIFF'}`;
  const isSurvey = geoKeys !== null || sampleFormat !== SAMPLE_FORMAT.unsigned;
  const aspect = aspectOf(image, geoKeys?.GTModelTypeGeoKey === GEOGRAPHIC_MODEL);
  return { format, width, height, values, isSurvey, aspect };
}

function aspectOf(image: GeoTIFFImage, isInDegrees: boolean): number {
  const [across, down] = image.fileDirectory.getValue('ModelPixelScale') ?? [1, 1];
  const north = image.fileDirectory.getValue('ModelTiepoint')?.[4] ?? 0;
  return Math.abs(across / down) * (isInDegrees ? aspectAtLatitude(north - (down * image.getHeight()) / 2) : 1);
}

async function readColours(image: GeoTIFFImage, onProgress?: Progress): Promise<Pixels> {
  const [width, height, bits] = [image.getWidth(), image.getHeight(), image.getBitsPerSample()];
  const picture = { format: `${bits}-bit colour TIFF`, width, height, channels: 3 };
  const data = new (bits > 8 ? Uint16Array : Uint8Array)(3 * width * height);
  if (image.getSamplesPerPixel() >= 3) {
    await readBands(image, [0, 1, 2], data, onProgress);
    return { ...picture, white: (1 << bits) - 1, data };
  }
  // All the reds, then the greens, then the blues, in 16 bits.
  const palette = (await image.fileDirectory.loadValue('ColorMap')) as ArrayLike<number>;
  const indices = new Uint16Array(width * height);
  await readBands(image, [0], indices, onProgress);
  for (let at = 0; at < data.length; at++) {
    data[at] = palette[((at % 3) * palette.length) / 3 + indices[Math.floor(at / 3)]] >> 8;
  }
  return { ...picture, white: 0xff, data };
}
