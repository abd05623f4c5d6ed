import {
  BufferGeometry,
  Float32BufferAttribute,
  type IUniform,
  Mesh,
  OrthographicCamera,
  ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

const VERTEX_SHADER = /* glsl */ `
varying vec2 vAt;

void main() {
  vAt = 0.5 + 0.5 * position.xy;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const STILL = { matrixWorldAutoUpdate: false };
const CAMERA = Object.assign(new OrthographicCamera(), STILL);

/** Runs a fragment shader over a whole target. `vAt` runs from 0 to 1 across it. */
export class ScreenPass {
  readonly material: ShaderMaterial;
  private readonly mesh: Mesh;

  constructor(fragmentShader: string, uniforms: Record<string, IUniform>) {
    this.material = new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX_SHADER,
      fragmentShader: `varying vec2 vAt;\n${fragmentShader}`,
      depthTest: false,
      depthWrite: false,
      toneMapped: false,
    });
    const corners = new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
    this.mesh = new Mesh(new BufferGeometry().setAttribute('position', corners), this.material);
    Object.assign(this.mesh, STILL, { frustumCulled: false });
  }

  draw(renderer: WebGLRenderer, target: WebGLRenderTarget | null): void {
    renderer.setRenderTarget(target);
    renderer.autoClear = false;
    renderer.render(this.mesh, CAMERA);
    renderer.autoClear = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.material.dispose();
  }
}
