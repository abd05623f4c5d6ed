import {
  type BufferGeometry,
  InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type Material,
  Mesh,
} from 'three';
import { addInstanceVectors, uploadFirst } from './instanceBuffer.ts';

/** Gives a batch's shader something to draw, until its next flush. */
export function rehearseBatch(mesh: InstanceBatch['mesh']): void {
  mesh.geometry.instanceCount ||= 1;
  mesh.visible = true;
}

/** Copies of one shape, which the material's own shader places. It is refilled for each picture and is one draw. */
export class InstanceBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  private readonly buffer: InstancedInterleavedBuffer;
  private used = 0;

  constructor(shape: BufferGeometry, material: Material, vectorNames: readonly string[], capacity: number) {
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    geometry.setAttribute('position', shape.getAttribute('position'));
    geometry.setAttribute('normal', shape.getAttribute('normal'));
    // One instance of no size, for the draw that warms the shader up.
    geometry.instanceCount = 1;
    this.buffer = addInstanceVectors(geometry, vectorNames, capacity);
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** An instance is one call for each of its vectors, in order. Those past the capacity are dropped. */
  put(x: number, y: number, z: number, w: number): this {
    const { array } = this.buffer;
    if (this.used === array.length) return this;
    array[this.used++] = x;
    array[this.used++] = y;
    array[this.used++] = z;
    array[this.used++] = w;
    return this;
  }

  /** Shows what was put since the last call. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.used / this.buffer.stride;
    // three would set its shader up even for no instances.
    this.mesh.visible = this.used > 0;
    uploadFirst(this.buffer, this.used);
    this.used = 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
