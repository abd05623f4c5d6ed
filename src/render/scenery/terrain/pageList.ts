/** The list is a texture, of which this is a row. It is wide, so that most lists are uploaded in one call. */
export const LIST_ROW_PAGES = 8192;

/** The pool's pages that one draw is to show. */
export class PageList {
  /** Whole rows. It is replaced when it is full. */
  pages = new Uint32Array(LIST_ROW_PAGES);
  count = 0;

  add(pages: Uint32Array, first: number, end: number): void {
    if (this.count + end - first > this.pages.length) this.grow(this.count + end - first);
    const listed = this.pages;
    let at = this.count;
    for (let page = first; page < end; page++) listed[at++] = pages[page];
    this.count = at;
  }

  addAll(pages: Uint32Array): void {
    if (this.count + pages.length > this.pages.length) this.grow(this.count + pages.length);
    this.pages.set(pages, this.count);
    this.count += pages.length;
  }

  private grow(count: number): void {
    const larger = new Uint32Array(Math.ceil((1.25 * count) / LIST_ROW_PAGES) * LIST_ROW_PAGES);
    larger.set(this.pages);
    this.pages = larger;
  }
}
