/** Browsers allow few contexts at once, and would keep this one and its memory until it is collected. */
export function releaseWebGl2(canvas: HTMLCanvasElement): void {
  canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Blocks until all that was drawn is done, which reading a pixel has to wait for. */
export function awaitGpu(canvas: HTMLCanvasElement): void {
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** As far as the browser will tell. Firefox names it outright, and warns of the extension by which others do. */
export function gpuNameOf(canvas: HTMLCanvasElement): string {
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const name: string = gl.getParameter(gl.RENDERER);
  const unmasked = name === 'WebKit WebGL' ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
}

export function hasWebGl2(): boolean {
  const canvas = document.createElement('canvas');
  if (!canvas.getContext('webgl2')) return false;
  releaseWebGl2(canvas);
  return true;
}
