import { BoxGeometry, type BufferGeometry, Color, CylinderGeometry, ShaderMaterial, SphereGeometry } from 'three';
import type { Box } from '../../core/box.ts';
import { InstanceBatch } from '../instanceBatch.ts';

const MOST_SOLIDS = 1024;

/** A see-through shape that fills a box. */
export interface Solid extends Box {
  readonly shape: 'sphere' | 'box' | 'cylinder';
  readonly colour: number;
  readonly opacity: number;
}

const VERTEX = /* glsl */ `
  attribute vec4 centre, turn, reach, tint;
  varying vec4 vTint;
  vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
  }
  void main() {
    vec3 place = centre.xyz + turned(position * reach.xyz);
    vec3 outward = turned(normal);
    float edgeOn = 1.0 - abs(dot(outward, normalize(cameraPosition - place)));
    vTint = vec4(tint.rgb * (0.82 + 0.18 * outward.y), tint.a * mix(1.0, 0.6 + 1.6 * edgeOn * edgeOn, reach.w));
    // Drawn a little toward the camera, so that a face flush with the ground doesn't flicker.
    gl_Position = projectionMatrix * vec4((viewMatrix * vec4(place, 1.0)).xyz * 0.997, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  varying vec4 vTint;
  void main() {
    gl_FragColor = vTint;
    #include <colorspace_fragment>
  }`;

function batchOf(shape: BufferGeometry): InstanceBatch {
  const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
  const material = new ShaderMaterial({ ...shaders, transparent: true, depthWrite: false });
  const batch = new InstanceBatch(shape, material, ['centre', 'turn', 'reach', 'tint'], MOST_SOLIDS);
  batch.mesh.renderOrder = 15;
  return batch;
}

/** The ground hides what is sunk in it, which shows how deep a brush will bite. */
export class GhostSolids {
  readonly batches = {
    sphere: batchOf(new SphereGeometry(1, 32, 16)),
    box: batchOf(new BoxGeometry(2, 2, 2)),
    cylinder: batchOf(new CylinderGeometry(1, 1, 2, 32)),
  };
  private readonly colour = new Color();

  show(solids: readonly Solid[]): void {
    for (const { shape, position, rotation, halfSize, colour, opacity } of solids) {
      const { r, g, b } = this.colour.set(colour);
      this.batches[shape]
        .put(position.x, position.y, position.z, 0)
        .put(rotation.x, rotation.y, rotation.z, rotation.w)
        .put(halfSize.x, halfSize.y, halfSize.z, Number(shape !== 'box'))
        .put(r, g, b, opacity);
    }
    for (const batch of Object.values(this.batches)) batch.flush();
  }

  dispose(): void {
    for (const batch of Object.values(this.batches)) batch.dispose();
  }
}
