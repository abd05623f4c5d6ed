import { DataTexture, LinearFilter, RedFormat, RGBAIntegerFormat, UnsignedIntType } from 'three';

/** three counts an update's range in quarters of a texel, whatever the format. */
const RANGE_UNITS = 4;

/** A texture whose texels live on in `data`, and of which only the changed parts are uploaded. */
export class PatchedTexture<Data extends Uint8Array | Uint32Array> {
  readonly texture: DataTexture;
  /** three uploads nothing but the listed ranges, even into a new texture, so none are listed until it is whole. */
  private isOnGpu = false;

  constructor(
    readonly data: Data,
    private readonly width: number,
    channels: 1 | 4 = 4,
  ) {
    this.texture = new DataTexture(data, width, data.length / channels / width);
    if (channels === 1) this.texture.format = RedFormat;
    if (data instanceof Uint32Array) {
      this.texture.format = RGBAIntegerFormat;
      this.texture.type = UnsignedIntType;
    } else {
      this.texture.minFilter = this.texture.magFilter = LinearFilter;
    }
    this.texture.onUpdate = () => {
      this.isOnGpu = true;
    };
    this.texture.needsUpdate = true;
  }

  /** Notes a rectangle of texels that was written to. */
  touch(x: number, y: number, width: number, height: number): void {
    if (!this.isOnGpu) return;
    if (this.texture.updateRanges.length > 4 * this.texture.image.height) {
      this.uploadWhole();
      return;
    }
    for (let row = y; row < y + height; row++) {
      this.texture.addUpdateRange((row * this.width + x) * RANGE_UNITS, width * RANGE_UNITS);
    }
    this.texture.needsUpdate = true;
  }

  uploadWhole(): void {
    this.isOnGpu = false;
    this.texture.clearUpdateRanges();
    this.texture.needsUpdate = true;
  }
}
