import {
  type BufferGeometry,
  DynamicDrawUsage,
  type InstancedInterleavedBuffer,
  InstancedMesh,
  type Material,
  type Matrix4,
} from 'three';
import { addInstanceVectors, uploadFirst } from '../instanceBuffer.ts';
import { INSTANCE_VECTORS } from './tankMaterial.ts';

/** Every copy of one part, in one draw. Copies added after `endVisible` only cast shadows. */
export class PartBatch {
  readonly mesh: InstancedMesh;
  private readonly vectors: InstancedInterleavedBuffer;
  /** It starts with one copy, for the draw that warms the shaders up. */
  private count = 1;
  private visibleCount = 1;

  constructor(geometry: BufferGeometry, material: Material, capacity: number, shadowMaterial?: Material) {
    this.vectors = addInstanceVectors(geometry, INSTANCE_VECTORS, capacity);
    this.mesh = Object.assign(new InstancedMesh(geometry, material, capacity), {
      frustumCulled: false,
      receiveShadow: true,
      castShadow: shadowMaterial !== undefined,
      customDepthMaterial: shadowMaterial,
    });
    this.mesh.count = this.visibleCount;
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.onBeforeShadow = () => {
      this.mesh.count = this.count;
    };
    this.mesh.onAfterShadow = () => {
      this.mesh.count = this.visibleCount;
    };
  }

  clear(): void {
    this.count = 0;
  }

  /** Copies past the capacity are dropped. */
  add(matrix: Matrix4, vectors: ArrayLike<number>): void {
    if (this.count === this.vectors.count) return;
    this.mesh.setMatrixAt(this.count, matrix);
    this.vectors.set(vectors, this.count * this.vectors.stride);
    this.count++;
  }

  endVisible(): void {
    this.visibleCount = this.count;
    this.mesh.count = this.count;
  }

  upload(): void {
    uploadFirst(this.mesh.instanceMatrix, this.count * 16);
    uploadFirst(this.vectors, this.count * this.vectors.stride);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}
