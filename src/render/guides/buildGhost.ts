import { BoxGeometry, Color, Mesh, ShaderMaterial } from 'three';
import { toWorld } from '../../core/pose.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import type { BuildPlan } from '../../rules/buildPlan.ts';
import { forEachBoxEdge } from '../boxEdges.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Pen } from './pen.ts';

const VERTEX = /* glsl */ `
  varying vec3 vMetres;
  varying float vTop;
  void main() {
    vMetres = position * vec3(length(modelMatrix[0].xyz), length(modelMatrix[1].xyz), length(modelMatrix[2].xyz));
    vTop = normal.y;
    // Drawn a little toward the camera, so that a deck flush with its bank doesn't flicker.
    gl_Position = projectionMatrix * vec4((modelViewMatrix * vec4(position, 1.0)).xyz * 0.99, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform float refused;
  uniform float timeS;
  varying vec3 vMetres;
  varying float vTop;

  float stripes(float phase, float share) {
    float blur = fwidth(phase);
    return smoothstep(share + blur, share - blur, abs(fract(phase) - 0.5) * 2.0);
  }

  void main() {
    // Arrows run along what will be built; what is refused is crossed out with still bars.
    float arrows = stripes((vMetres.z + vMetres.y + 0.7 * abs(vMetres.x)) / 3.0 - timeS * 0.8, 0.25);
    float bars = stripes((vMetres.x + vMetres.y + vMetres.z) / 1.6, 0.5);
    gl_FragColor = vec4(colour, mix(0.3 + 0.1 * vTop + 0.5 * arrows, 0.06 + 0.4 * bars, refused));
    #include <colorspace_fragment>
  }`;

/** The structure that Build would make, see-through and outlined. */
export class BuildGhost {
  private readonly uniforms = { colour: { value: new Color() }, refused: { value: 0 }, timeS: { value: 0 } };
  readonly mesh = new Mesh(
    new BoxGeometry(2, 2, 2),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: this.uniforms,
      transparent: true,
      depthWrite: false,
    }),
  );

  constructor() {
    this.mesh.renderOrder = 15;
    this.mesh.frustumCulled = false;
  }

  show(plan: BuildPlan | null, pen: Pen, timeS: number): void {
    this.mesh.visible = plan !== null;
    if (!plan) return;
    const { box, refusal } = plan;
    const colour = refusal ? GUIDE_COLOURS.refused : GUIDE_COLOURS.build;
    this.uniforms.colour.value.set(colour);
    this.uniforms.refused.value = refusal ? 1 : 0;
    this.uniforms.timeS.value = timeS;
    this.mesh.position.copy(box.position);
    this.mesh.quaternion.set(box.rotation.x, box.rotation.y, box.rotation.z, box.rotation.w);
    this.mesh.scale.copy(box.halfSize);

    const { x, y, z } = box.halfSize;
    const corner = (bits: number): Vec3 => toWorld(box, vec3(bits & 1 ? x : -x, bits & 2 ? y : -y, bits & 4 ? z : -z));
    const ink = { colour, width: 0.004, opacity: 0.95 };
    forEachBoxEdge((from, to) => pen.line(corner(from), corner(to), ink));
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
