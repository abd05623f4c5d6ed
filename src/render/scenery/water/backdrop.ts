import { DepthTexture, Vector4, type WebGLRenderer, WebGLRenderTarget } from 'three';

/** For a fragment shader. A clip position's w is its distance ahead of the eye, and so is a depth here. */
export const BACKDROP_GLSL = /* glsl */ `
uniform sampler2D backdropColour;
uniform highp sampler2D backdropDepth;
// The pane's middle and half its size, in the textures.
uniform vec4 backdropPane;
uniform mat4 projectionMatrix;

vec2 inBackdrop(vec2 onScreen) {
  return backdropPane.xy + backdropPane.zw * clamp(onScreen, -0.997, 0.997);
}

float depthAt(vec2 onScreen) {
  return projectionMatrix[3][2] / (2.0 * textureLod(backdropDepth, inBackdrop(onScreen), 0.0).r - 1.0 + projectionMatrix[2][2]);
}

vec3 colourAt(vec2 onScreen) {
  return textureLod(backdropColour, inBackdrop(onScreen), 0.0).rgb;
}
`;

/** A copy of the picture so far, with its depths, in which water finds what it bends and mirrors. */
export class Backdrop {
  private readonly copy = new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });
  private readonly pane = new Vector4();
  readonly uniforms = {
    backdropColour: { value: this.copy.texture },
    backdropDepth: { value: this.copy.depthTexture },
    backdropPane: { value: new Vector4() },
  };

  /** To be called in the middle of a draw into a target of bytes, with 24 bits of depth and no stencil. */
  capture(renderer: WebGLRenderer): void {
    const picture = renderer.getRenderTarget();
    if (!picture) return;
    const { width, height } = picture;
    const { x, y, z: paneWidth, w: paneHeight } = renderer.getCurrentViewport(this.pane);
    this.uniforms.backdropPane.value.set(
      (x + paneWidth / 2) / width,
      (y + paneHeight / 2) / height,
      paneWidth / 2 / width,
      paneHeight / 2 / height,
    );
    this.copy.setSize(width, height);
    // three can copy neither depths nor multisampled pixels out of a target that is still being drawn.
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const source = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    renderer.setRenderTarget(this.copy);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    const area = [x, y, x + paneWidth, y + paneHeight] as const;
    gl.blitFramebuffer(...area, ...area, gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    renderer.setRenderTarget(picture);
  }

  dispose(): void {
    this.copy.dispose();
  }
}
