import { Color, PlaneGeometry, ShaderMaterial } from 'three';
import type { Vec3 } from '../../core/vec3.ts';
import { CAPSULE_CORNER, CAPSULE_DISTANCE } from '../capsuleShader.ts';
import { InstanceBatch } from '../instanceBatch.ts';

const MAX_LINES = 2048;

export interface Ink {
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** As a share of the screen's height. */
  readonly width: number;
  readonly opacity: number;
}

const VERTEX = /* glsl */ `${CAPSULE_CORNER}
  uniform float widening;
  attribute vec4 from, to, ink;
  varying vec3 vPlace;
  varying vec4 vInk;
  void main() {
    vec3 head = (viewMatrix * vec4(to.xyz, 1.0)).xyz;
    vec3 tail = (viewMatrix * vec4(from.xyz, 1.0)).xyz;
    vec3 corner = capsuleCorner(head, tail, widening * from.w / projectionMatrix[1][1], position.xy, vPlace);
    // Drawn a little toward the camera, so that the steps of the ground don't chop it up.
    gl_Position = flatClipPosition(corner * 0.97);
    vInk = ink;
  }`;

const FRAGMENT = /* glsl */ `${CAPSULE_DISTANCE}
  uniform float shade, strength;
  varying vec3 vPlace;
  varying vec4 vInk;
  void main() {
    float edge = fwidth(vPlace.y);
    gl_FragColor = vec4(vInk.rgb * shade, strength * vInk.a * (1.0 - smoothstep(1.0 - edge, 1.0, capsuleDistance(vPlace))));
    #include <colorspace_fragment>
  }`;

interface Pass {
  readonly depthTest: boolean;
  readonly widening: number;
  readonly shade: number;
  readonly strength: number;
}

/** Each line is drawn faintly through whatever stands before it, then as a dark edge, then in full. */
export const IN_THE_WORLD: readonly Pass[] = [
  { depthTest: false, widening: 1, shade: 1, strength: 0.45 },
  { depthTest: true, widening: 1.7, shade: 0, strength: 0.4 },
  { depthTest: true, widening: 1, shade: 1, strength: 1 },
];

export const THROUGH_GROUND: readonly Pass[] = [
  { depthTest: false, widening: 1.7, shade: 0, strength: 0.3 },
  { depthTest: false, widening: 1, shade: 1, strength: 1 },
];

/** All that a guide needs of a pen. */
export type Lines = Pick<Pen, 'line' | 'path'>;

function lineBatch({ depthTest, widening, shade, strength }: Pass, order: number): InstanceBatch {
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { widening: { value: widening }, shade: { value: shade }, strength: { value: strength } },
    transparent: true,
    depthWrite: false,
    depthTest,
  });
  const batch = new InstanceBatch(new PlaneGeometry(2, 2), material, ['from', 'to', 'ink'], MAX_LINES);
  batch.mesh.renderOrder = 20 + order;
  return batch;
}

/** Draws lines in the world that are equally wide on the screen at any distance. */
export class Pen {
  private readonly batches: InstanceBatch[];
  readonly meshes: InstanceBatch['mesh'][];
  private readonly colour = new Color();

  constructor(passes: readonly Pass[]) {
    this.batches = passes.map(lineBatch);
    this.meshes = this.batches.map(({ mesh }) => mesh);
  }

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
