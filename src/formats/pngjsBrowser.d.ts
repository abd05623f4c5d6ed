// The build of pngjs that brings its own zlib and Buffer, and so runs in a worker and in Node alike.
declare module 'pngjs/browser.js' {
  interface BundledBuffer extends Uint8Array {
    readonly constructor: { from(bytes: Uint8Array): BundledBuffer };
  }

  const pngjs: {
    readonly PNG: {
      new (size: { width: number; height: number }): { readonly data: BundledBuffer };
      readonly sync: {
        /** `data` is red, green, blue and alpha for each pixel, whatever the file holds. */
        read(
          file: BundledBuffer,
          options: { skipRescale: true },
        ): { width: number; height: number; data: ArrayLike<number> };
      };
    };
  };
  export default pngjs;
}
