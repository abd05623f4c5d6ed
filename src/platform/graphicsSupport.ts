export function hasWebGl2(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  // Browsers allow few contexts at once, and would keep this one until it is collected.
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}
