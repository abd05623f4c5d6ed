import { BoxGeometry, Color, Mesh, ShaderMaterial } from 'three';
import { SPANS } from '../../content/collapse.ts';
import { toWorld } from '../../core/pose.ts';
import { add, mix, vec3 } from '../../core/vec3.ts';
import type { BuildPlan } from '../../rules/buildPlan.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Pen } from './pen.ts';
import { levelRing } from './rings.ts';
import { drawBox, drawDashed } from './shapes.ts';

/** It fades near the camera, where it would fill the picture. */
const FADE_M = { gone: 3, whole: 8 };

const VERTEX = /* glsl */ `
  varying vec3 vMetres;
  varying float vTop;
  varying vec3 vFromEye;
  void main() {
    vMetres = position * vec3(length(modelMatrix[0].xyz), length(modelMatrix[1].xyz), length(modelMatrix[2].xyz));
    vTop = normal.y;
    vFromEye = (modelViewMatrix * vec4(position, 1.0)).xyz;
    // Drawn a little toward the camera, so that a deck flush with its bank doesn't flicker.
    gl_Position = projectionMatrix * vec4(vFromEye * 0.99, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform float refused;
  uniform float weak;
  uniform float timeS;
  varying vec3 vMetres;
  varying float vTop;
  varying vec3 vFromEye;

  float stripes(float phase, float share) {
    float blur = fwidth(phase);
    return smoothstep(share + blur, share - blur, abs(fract(phase) - 0.5) * 2.0);
  }

  void main() {
    // Arrows run along what will be built; what is refused is crossed out with still bars.
    float arrows = stripes((vMetres.z + vMetres.y + 0.7 * abs(vMetres.x)) / 3.0 - timeS * 0.8, 0.25);
    float bars = stripes((vMetres.x + vMetres.y + vMetres.z) / 1.6, 0.5);
    // What won't bear a tank has dark cracks across it.
    float cracks = weak * stripes((vMetres.z + 2.5 * abs(fract(vMetres.x / 2.0) - 0.5)) / 5.0, 0.3);
    float cover = mix(0.3 + 0.1 * vTop + 0.5 * mix(arrows, 0.4 + 0.6 * cracks, weak), 0.06 + 0.4 * bars, refused);
    cover *= smoothstep(${FADE_M.gone}.0, ${FADE_M.whole}.0, length(vFromEye));
    gl_FragColor = vec4(colour * (1.0 - 0.97 * cracks), cover);
    #include <colorspace_fragment>
  }`;

const SAG = { depthM: 3, points: 25, beatsPerS: 0.8 };

/** The edges of a deck that is too long, giving way over and over, and a warning sign over its middle. */
function drawSag(pen: Pen, { box, from, to }: BuildPlan, timeS: number): void {
  const ink = { colour: GUIDE_COLOURS.tooWeak, width: 0.006, opacity: 1 };
  const dropM = SAG.depthM * Math.sqrt((timeS * SAG.beatsPerS) % 1);
  for (const side of [1, -1]) {
    const edge = Array.from({ length: SAG.points }, (_, index) => {
      const along = (2 * index) / (SAG.points - 1) - 1;
      return toWorld(box, vec3(side * box.halfSize.x, -dropM * (1 - Math.abs(along)), along * box.halfSize.z));
    });
    drawDashed(pen, edge, ink);
  }
  const sign = { position: add(mix(from, to, 0.5), vec3(0, 1, 0)), rotation: box.rotation };
  const at = (x: number, y: number) => toWorld(sign, vec3(x, y, 0));
  pen.path([at(-2, 0), at(2, 0), at(0, 3.4), at(-2, 0)], ink);
  pen.line(at(0, 1.2), at(0, 2.3), ink);
  pen.line(at(0, 0.55), at(0, 0.55), ink);
}

/** The structure that Build would make, see-through and outlined. */
export class BuildGhost {
  private readonly uniforms = {
    colour: { value: new Color() },
    refused: { value: 0 },
    weak: { value: 0 },
    timeS: { value: 0 },
  };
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
    const isWeak = plan.isTooWeak && !refusal;
    const colour = GUIDE_COLOURS[refusal ? 'refused' : isWeak ? 'tooWeak' : 'build'];
    this.uniforms.weak.value = Number(isWeak);
    this.uniforms.colour.value.set(colour);
    this.uniforms.refused.value = refusal ? 1 : 0;
    this.uniforms.timeS.value = timeS;
    this.mesh.position.copy(box.position);
    this.mesh.quaternion.set(box.rotation.x, box.rotation.y, box.rotation.z, box.rotation.w);
    this.mesh.scale.copy(box.halfSize);
    this.mesh.updateMatrixWorld();

    const ink = { colour, width: 0.004, opacity: 0.95 };
    drawBox(pen, box, ink);
    if (isWeak) drawSag(pen, plan, timeS);
    // A post holds all that is within the ring round its head.
    if (plan.kind === 'prop' || plan.kind === 'pier') drawDashed(pen, levelRing(plan.to, SPANS.propHoldM), ink, 2);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
