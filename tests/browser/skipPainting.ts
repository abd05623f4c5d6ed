/** Otherwise the menus and the HUD go through the software GPU too, at many times the cost. */
export const PLAIN_COMPOSITING = [
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-rasterization',
  '--disable-gpu-compositing',
];

/** Runs in the page. All the page's own work is still done, and the shaders are linked; only the software renderer is spared. */
export function skipPainting(): void {
  const draws = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const;
  for (const name of [...draws, 'clear', 'blitFramebuffer'] as const) WebGL2RenderingContext.prototype[name] = () => {};
}
