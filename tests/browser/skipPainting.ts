/** Runs in the page. All the page's own work is still done, and the shaders are linked; only the software renderer is spared. */
export function skipPainting(): void {
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}
