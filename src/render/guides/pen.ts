import { Color, PlaneGeometry, ShaderMaterial } from 'three';
import type { Vec3 } from '../../core/vec3.ts';
import { CAPSULE_CORNER, CAPSULE_DISTANCE } from '../capsuleShader.ts';
import { InstanceBatch } from '../instanceBatch.ts';

const MAX_LINES = 512;

export interface Ink {
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** As a share of the screen's height. */
  readonly width: number;
  readonly opacity: number;
}

const VERTEX = /* glsl */ `${CAPSULE_CORNER}
  attribute vec4 from, to, ink;
  varying vec3 vPlace;
  varying vec4 vInk;
  void main() {
    vec3 head = (viewMatrix * vec4(to.xyz, 1.0)).xyz;
    vec3 tail = (viewMatrix * vec4(from.xyz, 1.0)).xyz;
    gl_Position = flatClipPosition(capsuleCorner(head, tail, from.w / projectionMatrix[1][1], position.xy, vPlace) * 0.97);
    vInk = ink;
  }`;

const FRAGMENT = /* glsl */ `${CAPSULE_DISTANCE}
  uniform float strength;
  varying vec3 vPlace;
  varying vec4 vInk;
  void main() {
    float edge = fwidth(vPlace.y);
    gl_FragColor = vec4(vInk.rgb, strength * vInk.a * (1.0 - smoothstep(1.0 - edge, 1.0, capsuleDistance(vPlace))));
    #include <colorspace_fragment>
  }`;

/** Lines show at this strength through whatever stands before them. */
const HIDDEN_STRENGTH = 0.45;

function lineBatch(isHiddenPart: boolean): InstanceBatch {
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { strength: { value: isHiddenPart ? HIDDEN_STRENGTH : 1 } },
    transparent: true,
    depthWrite: false,
    depthTest: !isHiddenPart,
  });
  const batch = new InstanceBatch(new PlaneGeometry(2, 2), material, ['from', 'to', 'ink'], MAX_LINES);
  batch.mesh.renderOrder = 20;
  return batch;
}

/** Draws lines in the world that are equally wide on the screen at any distance. */
export class Pen {
  private readonly batches = [lineBatch(true), lineBatch(false)];
  readonly meshes = this.batches.map(({ mesh }) => mesh);
  private readonly colour = new Color();

  /** With both ends the same, it is a dot. */
  line(from: Vec3, to: Vec3, ink: Ink): void {
    const { r, g, b } = this.colour.set(ink.colour);
    for (const batch of this.batches) {
      batch.put(from.x, from.y, from.z, ink.width).put(to.x, to.y, to.z, 0).put(r, g, b, ink.opacity);
    }
  }

  path(points: readonly Vec3[], ink: Ink): void {
    for (let index = 1; index < points.length; index++) this.line(points[index - 1], points[index], ink);
  }

  flush(): void {
    for (const batch of this.batches) batch.flush();
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
  }
}
