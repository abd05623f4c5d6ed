import { BufferGeometry, Float32BufferAttribute, Mesh, type ShaderMaterial, type Texture } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import type { Bounds } from '../../../core/box.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { SharedShading } from '../sharedShading.ts';
import { FloodFaces } from './floodFaces.ts';
import { FloodMesh } from './floodMesh.ts';
import { PATCH_COLUMNS, WaterMap } from './waterMap.ts';
import { waterMaterial } from './waterMaterial.ts';

/** The surface lies a little under the water level, so that it doesn't fight with banks of just that height. */
const SURFACE_DIP_M = 0.12;
/** The cut side lies a little inside the map, behind the ground's own side. */
const SIDE_INSET_M = 0.1;

/** The water's surface, its cut side where it meets the map's edge, and its front where it runs. */
export class Water {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly surfaceM: number;
  readonly front: FloodMesh;
  private readonly faces: FloodFaces;
  private readonly map: WaterMap;

  constructor(
    private readonly world: VoxelWorld,
    shared: SharedShading,
    relief: Texture,
  ) {
    this.surfaceM = world.waterLevel * VOXEL_M - SURFACE_DIP_M;
    this.front = new FloodMesh(shared);
    this.faces = new FloodFaces(world);
    this.map = new WaterMap(world);
    this.mesh = new Mesh(this.geometry(), waterMaterial(shared, this.map.texels.texture, relief, this.surfaceM));
    // Before smoke and spray, which are mostly above it.
    this.mesh.renderOrder = -1;
  }

  changed(voxels: Bounds): void {
    this.map.changed(voxels);
    this.faces.changed(voxels);
  }

  refresh(): void {
    const faces = this.faces.refresh();
    if (faces) this.front.show(faces);
    if (!this.map.refresh()) return;
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.geometry();
  }

  contextRestored(): void {
    this.map.texels.uploadWhole();
  }

  dispose(): void {
    this.front.dispose();
    this.map.texels.texture.dispose();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private geometry(): BufferGeometry {
    const { size, sizeM } = this.world;
    const top = this.surfaceM;
    const corners: number[] = [];
    const indices: number[] = [];
    const addQuad = (...quad: number[]): void => {
      const first = corners.length / 3;
      corners.push(...quad);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    };
    for (const patch of this.map.wetPatches) {
      const x = patch % size.x;
      const z = Math.floor(patch / size.x);
      const west = Math.max(x * VOXEL_M, SIDE_INSET_M);
      const north = Math.max(z * VOXEL_M, SIDE_INSET_M);
      const east = Math.min((x + PATCH_COLUMNS) * VOXEL_M, sizeM.x - SIDE_INSET_M);
      const south = Math.min((z + PATCH_COLUMNS) * VOXEL_M, sizeM.z - SIDE_INSET_M);
      const addSide = (fromX: number, fromZ: number, toX: number, toZ: number): void =>
        addQuad(fromX, top, fromZ, fromX, 0, fromZ, toX, 0, toZ, toX, top, toZ);
      addQuad(west, top, north, west, top, south, east, top, south, east, top, north);
      if (x === 0) addSide(west, north, west, south);
      if (z === 0) addSide(east, north, west, north);
      if (x + PATCH_COLUMNS === size.x) addSide(east, south, east, north);
      if (z + PATCH_COLUMNS === size.z) addSide(west, south, east, south);
    }
    return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3)).setIndex(indices);
  }
}
