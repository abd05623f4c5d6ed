export interface PngLayout {
  readonly width: number;
  readonly height: number;
  readonly bits: number;
  /** A pixel's, with alpha. */
  readonly samples: number;
  readonly isInterlaced: boolean;
}

type Pass = readonly [firstX: number, firstY: number, stepX: number, stepY: number];
// biome-ignore format: a row of the table a pass would hide its pattern
const ADAM7: readonly Pass[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
const FILTER = { none: 0, left: 1, up: 2, average: 3, paeth: 4 } as const;

/** Turns a PNG's inflated bytes into samples as they arrive. Alpha is dropped. */
export class PngScanlines {
  readonly channels: number;
  readonly data: Uint8Array | Uint16Array;
  private readonly passes: Pass[];
  private y = 0;
  private columns = 0;
  /** Each starts with its filter's number. */
  private row = new Uint8Array();
  private above = new Uint8Array();
  private filled = 0;
  private pixelsDone = 0;

  constructor(private readonly layout: PngLayout) {
    const { width, height, bits, samples, isInterlaced } = layout;
    this.channels = samples < 3 ? 1 : 3;
    this.data = new (bits === 16 ? Uint16Array : Uint8Array)(width * height * this.channels);
    this.passes = isInterlaced ? ADAM7.filter(([x, y]) => x < width && y < height) : [[0, 0, 1, 1]];
    this.startPass();
  }

  get isFull(): boolean {
    return this.passes.length === 0;
  }

  get share(): number {
    return this.pixelsDone / (this.layout.width * this.layout.height);
  }

  /** Returns what is wrong with them, if anything. */
  take(bytes: Uint8Array): string | null {
    for (let at = 0; at < bytes.length; ) {
      if (this.isFull) return 'it holds more data than pixels';
      const part = bytes.subarray(at, at + this.row.length - this.filled);
      this.row.set(part, this.filled);
      at += part.length;
      this.filled += part.length;
      if (this.row[0] > FILTER.paeth) return 'its pixels can’t be unpacked';
      if (this.filled === this.row.length) this.finishRow();
    }
    return null;
  }

  private startPass(): void {
    const { width, bits, samples } = this.layout;
    const [firstX, firstY, stepX] = this.passes[0];
    this.y = firstY;
    this.columns = Math.ceil((width - firstX) / stepX);
    this.row = new Uint8Array(1 + Math.ceil((this.columns * bits * samples) / 8));
    this.above = new Uint8Array(this.row.length);
  }

  private finishRow(): void {
    unfilter(this.row, this.above, Math.ceil((this.layout.bits * this.layout.samples) / 8));
    this.storeRow();
    [this.row, this.above] = [this.above, this.row];
    this.filled = 0;
    this.pixelsDone += this.columns;
    this.y += this.passes[0][3];
    if (this.y < this.layout.height) return;
    this.passes.shift();
    if (!this.isFull) this.startPass();
  }

  private storeRow(): void {
    const { row, data, channels, columns } = this;
    const { width, bits, samples } = this.layout;
    const [firstX, , stepX] = this.passes[0];
    const step = stepX * channels;
    for (let channel = 0; channel < channels; channel++) {
      let to = (this.y * width + firstX) * channels + channel;
      const end = columns * samples;
      if (bits === 16) {
        for (let n = channel; n < end; n += samples, to += step) data[to] = (row[1 + 2 * n] << 8) | row[2 + 2 * n];
      } else if (bits === 8) {
        for (let n = channel; n < end; n += samples, to += step) data[to] = row[1 + n];
      } else {
        for (let bit = 0; bit < end * bits; bit += bits, to += step) {
          data[to] = (row[1 + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
        }
      }
    }
  }
}

/** Each byte was saved as its difference from a guess, made of the bytes a pixel to the left and above. */
function unfilter(row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  const filter = row[0];
  if (filter === FILTER.none) return;
  // The first pixel has nothing to its left.
  if (filter !== FILTER.left) {
    for (let at = 1; at <= pixelBytes; at++) row[at] += filter === FILTER.average ? above[at] >> 1 : above[at];
  }
  const second = 1 + pixelBytes;
  if (filter === FILTER.left) for (let at = second; at < row.length; at++) row[at] += row[at - pixelBytes];
  else if (filter === FILTER.up) for (let at = second; at < row.length; at++) row[at] += above[at];
  else if (filter === FILTER.average) {
    for (let at = second; at < row.length; at++) row[at] += (row[at - pixelBytes] + above[at]) >> 1;
  } else {
    for (let at = second; at < row.length; at++)
      row[at] += paeth(row[at - pixelBytes], above[at], above[at - pixelBytes]);
  }
}

/** Whichever of the three is nearest to `left + up - corner`. */
function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner);
  const offUp = Math.abs(left - corner);
  const offCorner = Math.abs(left + up - 2 * corner);
  if (offLeft <= offUp && offLeft <= offCorner) return left;
  return offUp <= offCorner ? up : corner;
}
