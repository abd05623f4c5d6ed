import { type BufferGeometry, Mesh, type ShaderMaterial } from 'three';

/** One shape with several materials, of which one is drawn at a time. */
export class Variants {
  readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[];

  constructor(shape: BufferGeometry, materials: readonly ShaderMaterial[]) {
    this.meshes = materials.map((material) => Object.assign(new Mesh(shape, material), { frustumCulled: false }));
  }

  show(shown: number | 'all'): void {
    this.meshes.forEach((mesh, index) => {
      mesh.visible = shown === index || shown === 'all';
    });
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
