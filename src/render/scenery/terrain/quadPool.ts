import { QUAD_WORDS } from '../../../meshing/quad.ts';
import { PatchedTexture } from '../patchedTexture.ts';

/** Small pages waste few triangles at the ends of a face's run; large ones would shorten the draw list. */
export const PAGE_QUADS = 4;
/** A texel holds two quads. */
export const POOL_ROW_TEXELS = 2048;

const PAGE_WORDS = PAGE_QUADS * QUAD_WORDS;
const PAGE_TEXELS = PAGE_WORDS / 4;
const ROW_PAGES = POOL_ROW_TEXELS / PAGE_TEXELS;
const LEAST_ROWS = 16;
const GROWTH = 1.5;

function storageFor(pages: number): PatchedTexture<Uint32Array> {
  const rows = Math.max(LEAST_ROWS, Math.ceil(pages / ROW_PAGES));
  return new PatchedTexture(new Uint32Array(rows * ROW_PAGES * PAGE_WORDS), POOL_ROW_TEXELS);
}

/** Every quad of the terrain, in one texture. A mesh's pages need not be neighbours, so the pool never fragments. */
export class QuadPool {
  storage: PatchedTexture<Uint32Array>;
  private readonly freePages: number[] = [];
  private pageCount = 0;

  /** Growing uploads it all again, so it starts with room for the quads that are expected. */
  constructor(expectedQuads = 0) {
    this.storage = storageFor(expectedQuads / PAGE_QUADS);
  }

  /** Returns the pages that now hold the quads, in order. The last is padded with zeros, which draw nothing. */
  store(quads: Uint32Array): Uint32Array {
    const pages = new Uint32Array(Math.ceil(quads.length / PAGE_WORDS));
    for (let index = 0; index < pages.length; index++) pages[index] = this.takePage();
    const { storage } = this;
    // Neighbouring pages are written and uploaded together.
    for (let start = 0, end = 1; start < pages.length; end++) {
      if (pages[end] === pages[end - 1] + 1) continue;
      const first = pages[start];
      const words = quads.subarray(start * PAGE_WORDS, end * PAGE_WORDS);
      storage.data.set(words, first * PAGE_WORDS);
      storage.data.fill(0, first * PAGE_WORDS + words.length, (first + end - start) * PAGE_WORDS);
      storage.touchRun(first * PAGE_TEXELS, (first + end - start) * PAGE_TEXELS);
      start = end;
    }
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
      this.storage = storageFor(GROWTH * this.pageCount);
      this.storage.data.set(data);
    }
    return this.pageCount++;
  }
}
