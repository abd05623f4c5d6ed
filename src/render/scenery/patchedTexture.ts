import {
  DataTexture,
  FloatType,
  LinearFilter,
  RedFormat,
  RGBAIntegerFormat,
  UnsignedIntType,
  type WebGLRenderer,
} from 'three';

/** With more patches than these two allow, it is quicker to upload it whole. */
const LEAST_PATCHES = 512;
const BYTES_PER_PATCH = 16_384;

interface Patch {
  readonly x: number;
  readonly y: number;
  width: number;
  readonly height: number;
}

/** A texture whose texels live on in `data`, and of which only the changed parts are uploaded. */
export class PatchedTexture<Data extends Uint8Array | Uint32Array | Float32Array> {
  readonly texture: DataTexture;
  private readonly patches: Patch[] = [];

  constructor(
    readonly data: Data,
    private readonly width: number,
    private readonly channels: 1 | 4 = 4,
  ) {
    this.texture = new DataTexture(data, width, data.length / channels / width);
    if (channels === 1) this.texture.format = RedFormat;
    if (data instanceof Uint32Array) {
      this.texture.format = RGBAIntegerFormat;
      this.texture.type = UnsignedIntType;
    } else if (data instanceof Float32Array) {
      this.texture.type = FloatType;
    } else {
      this.texture.minFilter = this.texture.magFilter = LinearFilter;
    }
    this.texture.needsUpdate = true;
  }

  /** Notes a rectangle that was written to, for `uploadPatches`. */
  touch(x: number, y: number, width: number, height: number): void {
    const { patches } = this;
    const last = patches.at(-1);
    if (last && last.y === y && last.height === height && last.x + last.width === x) last.width += width;
    else patches.push({ x, y, width, height });
    if (patches.length > Math.max(LEAST_PATCHES, this.data.length / BYTES_PER_PATCH)) this.uploadWhole();
  }

  /** The same for the texels from `first` to `end - 1`, counted row after row. */
  touchRun(first: number, end: number): void {
    const { width } = this;
    for (let from = first; from < end; ) {
      const to = Math.min(end, from - (from % width) + width);
      this.touch(from % width, Math.floor(from / width), to - from, 1);
      from = to;
    }
  }

  /** For a list that is written afresh, whose last patches may never have been drawn. */
  forgetPatches(): void {
    this.patches.length = 0;
  }

  /**
   * One call for each patch. three's own ways take a dozen, since they set the texture up again. A texture that three
   * has yet to make, at first or for a restored context, it uploads whole.
   */
  uploadPatches(renderer: WebGLRenderer): void {
    const { patches, data, channels } = this;
    if (patches.length === 0) return;
    const { __webglTexture: made } = renderer.properties.get(this.texture) as { __webglTexture?: WebGLTexture };
    if (made) {
      const { state } = renderer;
      const gl = renderer.getContext() as WebGL2RenderingContext;
      const isWords = data instanceof Uint32Array;
      const format = isWords ? gl.RGBA_INTEGER : channels === 1 ? gl.RED : gl.RGBA;
      const type = isWords ? gl.UNSIGNED_INT : data instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
      state.bindTexture(gl.TEXTURE_2D, made);
      state.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      for (const { x, y, width, height } of patches) {
        state.pixelStorei(gl.UNPACK_ROW_LENGTH, height > 1 && width < this.width ? this.width : 0);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, format, type, data, (y * this.width + x) * channels);
      }
      state.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    }
    this.forgetPatches();
  }

  uploadWhole(): void {
    this.forgetPatches();
    this.texture.needsUpdate = true;
  }
}
