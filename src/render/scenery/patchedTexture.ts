import {
  Box2,
  DataTexture,
  LinearFilter,
  RedFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  Vector2,
  type WebGLRenderer,
} from 'three';

const CHANNELS = 4;
/** With more patches than these two allow, it is quicker to upload it whole. */
const LEAST_PATCHES = 64;
const BYTES_PER_PATCH = 16_384;

/** A texture whose texels live on in `data`, and of which only the changed parts are uploaded. */
export class PatchedTexture<Data extends Uint8Array | Uint32Array> {
  readonly texture: DataTexture;
  /** three uploads nothing but the listed ranges, even into a new texture, so none are listed until it is whole. */
  private isOnGpu = false;
  private readonly patches: Box2[] = [];
  /** The same texels. It is never drawn with, so three copies from its memory. */
  private readonly source: DataTexture;

  constructor(
    readonly data: Data,
    private readonly width: number,
    channels: 1 | 4 = 4,
  ) {
    this.texture = new DataTexture(data, width, data.length / channels / width);
    this.source = new DataTexture(data, width, this.texture.image.height);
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

  /** Notes a run of texels that was written to. It is uploaded when the texture is next used. */
  touchRow(x: number, y: number, width: number): void {
    if (!this.isOnGpu) return;
    if (this.texture.updateRanges.length > 4 * this.texture.image.height) {
      this.uploadWhole();
      return;
    }
    this.texture.addUpdateRange((y * this.width + x) * CHANNELS, width * CHANNELS);
    this.texture.needsUpdate = true;
  }

  /** Notes a rectangle that was written to, for `uploadPatches`. */
  touch(x: number, y: number, width: number, height: number): void {
    if (!this.isOnGpu) return;
    this.patches.push(new Box2(new Vector2(x, y), new Vector2(x + width, y + height)));
    if (this.patches.length > Math.max(LEAST_PATCHES, this.data.length / BYTES_PER_PATCH)) this.uploadWhole();
  }

  /** A call for each rectangle, where three's ranges would take three for each of its rows. */
  uploadPatches(renderer: WebGLRenderer): void {
    for (const patch of this.patches.splice(0))
      renderer.copyTextureToTexture(this.source, this.texture, patch, patch.min);
  }

  uploadWhole(): void {
    this.isOnGpu = false;
    this.patches.length = 0;
    this.texture.clearUpdateRanges();
    this.texture.needsUpdate = true;
  }
}
