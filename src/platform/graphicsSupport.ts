/** Browsers allow few contexts at once, and would keep this one and its memory until it is collected. */
export function releaseWebGl2(canvas: HTMLCanvasElement): void {
  canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
}

export function hasWebGl2(): boolean {
  const canvas = document.createElement('canvas');
  if (!canvas.getContext('webgl2')) return false;
  releaseWebGl2(canvas);
  return true;
}
