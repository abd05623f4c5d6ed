import { PatchedTexture } from '../scenery/patchedTexture.ts';
import { ROW_TEXELS } from './modelMaterial.ts';
import { MODEL_QUAD_WORDS } from './modelQuads.ts';

const FIRST_ROWS = 8;

/** The quads of every model that has been drawn, a texel each. */
export class QuadStore {
  private texels = new PatchedTexture(new Uint32Array(4 * FIRST_ROWS * ROW_TEXELS), ROW_TEXELS);
  readonly uniform = { value: this.texels.texture };
  private readonly places = new Map<Uint32Array, number>();
  /** The first is a quad of no size. */
  private count = 1;

  /** The number of the first of these quads, which the others follow. */
  placeOf(words: Uint32Array): number {
    return this.places.get(words) ?? this.add(words);
  }

  dispose(): void {
    this.texels.texture.dispose();
  }

  private add(words: Uint32Array): number {
    const place = this.count;
    this.places.set(words, place);
    while (4 * (place + words.length / MODEL_QUAD_WORDS) > this.texels.data.length) this.grow();
    for (let at = 0; at < words.length; at += MODEL_QUAD_WORDS, this.count++) {
      for (let word = 0; word < MODEL_QUAD_WORDS; word++) this.texels.data[4 * this.count + word] = words[at + word];
    }
    this.texels.uploadWhole();
    return place;
  }

  private grow(): void {
    const data = new Uint32Array(2 * this.texels.data.length);
    data.set(this.texels.data);
    this.dispose();
    this.texels = new PatchedTexture(data, ROW_TEXELS);
    this.uniform.value = this.texels.texture;
  }
}
