import { type BufferGeometry, Mesh, type ShaderMaterial } from 'three';

/** One shape with several materials, of which one is drawn at a time. */
export class Variants {
  readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[];
  /** The meshes whose shaders have been drawn with, which is when a driver finishes them. */
  private readonly warm = new Set<Mesh>();
  private isLoading = true;

  constructor(shape: BufferGeometry, materials: readonly ShaderMaterial[]) {
    this.meshes = materials.map((material) => {
      const mesh = new Mesh(shape, material);
      mesh.frustumCulled = false;
      mesh.onAfterRender = () => {
        this.warm.add(mesh);
        this.isLoading = false;
      };
      return mesh;
    });
  }

  /** The others are drawn once too, so that none is compiled in play; after loading that leaves no mark. */
  show(shown: number): void {
    this.meshes.forEach((mesh, index) => {
      mesh.visible = index === shown || !this.warm.has(mesh);
      mesh.material.colorWrite = index === shown || this.isLoading;
    });
  }

  /** To be called when the shaders have changed. */
  warmUp(): void {
    this.warm.clear();
  }

  reshape(shape: BufferGeometry): void {
    this.meshes[0].geometry.dispose();
    for (const mesh of this.meshes) mesh.geometry = shape;
  }

  dispose(): void {
    this.meshes[0].geometry.dispose();
    for (const { material } of this.meshes) material.dispose();
  }
}
