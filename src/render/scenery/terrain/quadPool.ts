import { QUAD_WORDS } from '../../../meshing/quad.ts';
import { PatchedTexture } from '../patchedTexture.ts';

/** Small pages waste few triangles at the ends of a face's run; large ones would shorten the draw list. */
export const PAGE_QUADS = 4;
/** A texel holds two quads. */
export const POOL_ROW_TEXELS = 2048;

const PAGE_WORDS = PAGE_QUADS * QUAD_WORDS;
const PAGE_TEXELS = PAGE_WORDS / 4;
const ROW_PAGES = POOL_ROW_TEXELS / PAGE_TEXELS;
const FIRST_ROWS = 16;

/** Every quad of the terrain, in one texture. A mesh's pages need not be neighbours, so the pool never fragments. */
export class QuadPool {
  storage = new PatchedTexture(new Uint32Array(FIRST_ROWS * ROW_PAGES * PAGE_WORDS), POOL_ROW_TEXELS);
  private readonly freePages: number[] = [];
  private pageCount = 0;

  /** Returns the pages that now hold the quads, in order. The last is padded with zeros, which draw nothing. */
  store(quads: Uint32Array): Uint32Array {
    const pages = new Uint32Array(Math.ceil(quads.length / PAGE_WORDS)).map(() => this.takePage());
    const { data } = this.storage;
    let runStart = 0;
    pages.forEach((page, index) => {
      const words = quads.subarray(index * PAGE_WORDS, (index + 1) * PAGE_WORDS);
      data.set(words, page * PAGE_WORDS);
      data.fill(0, page * PAGE_WORDS + words.length, (page + 1) * PAGE_WORDS);
      if (pages[index + 1] === page + 1 && (page + 1) % ROW_PAGES !== 0) return;
      const first = pages[runStart];
      const texels = (page + 1 - first) * PAGE_TEXELS;
      this.storage.touch((first % ROW_PAGES) * PAGE_TEXELS, Math.floor(first / ROW_PAGES), texels, 1);
      runStart = index + 1;
    });
    return pages;
  }

  /** The pages are handed out again in the same order, which keeps uploads in long runs. */
  release(pages: Uint32Array): void {
    for (let index = pages.length - 1; index >= 0; index--) this.freePages.push(pages[index]);
  }

  private takePage(): number {
    const reused = this.freePages.pop();
    if (reused !== undefined) return reused;
    const { data, texture } = this.storage;
    if (this.pageCount * PAGE_WORDS === data.length) {
      texture.dispose();
      this.storage = new PatchedTexture(new Uint32Array(2 * data.length), POOL_ROW_TEXELS);
      this.storage.data.set(data);
    }
    return this.pageCount++;
  }
}
