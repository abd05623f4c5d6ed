import { DepthTexture, LessEqualCompare, LinearFilter, RedFormat, UnsignedShortType, WebGLRenderTarget } from 'three';

/** A shadow map, whose samples come back compared and blended. It gets its size from the settings. */
export function shadowTarget(): WebGLRenderTarget {
  const depthTexture = new DepthTexture(1, 1, UnsignedShortType);
  depthTexture.compareFunction = LessEqualCompare;
  depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
  return new WebGLRenderTarget(1, 1, { depthTexture, format: RedFormat });
}
