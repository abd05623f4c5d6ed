import { DataTexture, LinearFilter, RGBAIntegerFormat, UnsignedIntType } from 'three';

const CHANNELS = 4;

/** A four-channel texture whose texels live on in `data`, and of which only the changed parts are uploaded. */
export class PatchedTexture<Data extends Uint8Array | Uint32Array> {
  readonly texture: DataTexture;
  /** three uploads nothing but the listed ranges, even into a new texture, so none are listed until it is whole. */
  private isOnGpu = false;

  constructor(
    readonly data: Data,
    private readonly width: number,
  ) {
    this.texture = new DataTexture(data, width, data.length / CHANNELS / width);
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
      this.texture.addUpdateRange((row * this.width + x) * CHANNELS, width * CHANNELS);
    }
    this.texture.needsUpdate = true;
  }

  uploadWhole(): void {
    this.isOnGpu = false;
    this.texture.clearUpdateRanges();
    this.texture.needsUpdate = true;
  }
}
