import { BufferGeometry, Float32BufferAttribute, Group, type Texture, type WebGLRenderer } from 'three';
import type { Climate } from '../../../content/climates.ts';
import type { Graphics } from '../../../content/quality.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { MIRROR_STEPS } from '../../../content/waterLife.ts';
import type { Bounds } from '../../../core/box.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { rehearseBatch } from '../../instanceBatch.ts';
import { refreshInSlices, TILES_AT_ONCE } from '../columnTiles.ts';
import type { SharedShading } from '../sharedShading.ts';
import { Variants } from '../variants.ts';
import { Backdrop } from './backdrop.ts';
import { FloodFaces } from './floodFaces.ts';
import { FloodMesh } from './floodMesh.ts';
import { RimFalls } from './rimFalls.ts';
import { RingMesh } from './ringMesh.ts';
import type { Ring } from './ripples.ts';
import { WaterMap } from './waterMap.ts';
import { waterMaterial } from './waterMaterial.ts';
import { waterUniforms } from './waterShading.ts';

const SEA_REACH_M = 1500;
/** A mirrored ray's last step is this many times as long as its first. */
const MIRROR_SPAN = 70;

/** The water's surface and its rings, its front where it runs, and beyond the rim its falls or an open sea. */
export class Water {
  readonly object = new Group();
  private readonly surface: Variants;
  private isMirror = false;
  private readonly backdrop = new Backdrop();
  private readonly search = { mirrorSteps: { value: 0 }, mirrorStride: { value: 1 } };
  private readonly front: FloodMesh;
  private readonly falls: RimFalls;
  private readonly rings: RingMesh;
  private readonly faces: FloodFaces;
  private readonly map: WaterMap;

  constructor(
    private readonly world: VoxelWorld,
    shared: SharedShading,
    relief: Texture,
    climate: Climate,
    private readonly isOpenSea: boolean,
  ) {
    this.faces = new FloodFaces(world);
    this.map = new WaterMap(world);
    const uniforms = {
      ...shared.uniforms,
      ...waterUniforms(climate, this.map.texels.texture, relief),
      ...this.backdrop.uniforms,
      ...this.search,
    };
    const shading = { ...shared, uniforms };
    this.front = new FloodMesh(shading);
    this.falls = new RimFalls(world.size, this.map.patchColumns, shading);
    this.rings = new RingMesh(shading);
    this.surface = new Variants(
      this.geometry(),
      [false, true].map((FROM_BELOW) => waterMaterial(shading, { FROM_BELOW, OPEN_SEA: isOpenSea })),
    );
    for (const mesh of this.surface.meshes) {
      mesh.onBeforeRender = (renderer) => {
        if (this.isMirror && this.map.wetPatches.size > 0) this.backdrop.capture(renderer);
      };
    }
    // The front writes depth, to hide the surface behind it. All come before smoke and spray, which are mostly above.
    [this.front.mesh, ...this.surface.meshes, this.falls.mesh, this.rings.mesh].forEach((mesh, index, all) => {
      mesh.renderOrder = index - all.length;
      this.object.add(mesh);
    });
  }

  configure(detail: Graphics['water']): void {
    const steps = MIRROR_STEPS[detail];
    this.isMirror = steps > 0;
    this.search.mirrorSteps.value = steps;
    this.search.mirrorStride.value = MIRROR_SPAN ** (1 / (steps - 1));
    for (const { material } of this.surface.meshes) {
      material.defines.MIRROR = this.isMirror;
      material.needsUpdate = true;
    }
  }

  changed(voxels: Bounds): void {
    this.map.changed(voxels);
    this.faces.changed(voxels);
  }

  /** Resolves when the next frame has nothing left to work out. */
  settled(): Promise<void> {
    return refreshInSlices((mostTiles) => this.map.sound(mostTiles) && this.faces.search(mostTiles));
  }

  seenFrom(side: 'above' | 'below'): void {
    this.surface.show(Number(side === 'below'));
  }

  refresh(renderer: WebGLRenderer, rings: readonly Ring[], eye: Vec3): void {
    this.rings.show(rings);
    const faces = this.faces.refresh(TILES_AT_ONCE);
    if (faces) this.front.show(faces);
    const isReshaped = this.map.refresh(eye, TILES_AT_ONCE);
    this.map.texels.uploadPatches(renderer);
    if (!isReshaped) return;
    if (!this.isOpenSea) this.falls.show(this.map.wetPatches);
    this.surface.reshape(this.geometry());
  }

  rehearse(): void {
    this.surface.show('all');
    for (const { mesh } of [this.rings, this.falls]) rehearseBatch(mesh);
  }

  dispose(): void {
    for (const part of [this.surface, this.front, this.falls, this.rings, this.backdrop, this.map.texels.texture])
      part.dispose();
  }

  /** Flat: the shader lifts it to the water's level. */
  private geometry(): BufferGeometry {
    const { size, sizeM } = this.world;
    const { patchColumns } = this.map;
    const corners: number[] = [];
    const indices: number[] = [];
    const addQuad = (west: number, north: number, east: number, south: number): void => {
      const first = corners.length / 3;
      corners.push(west, 0, north, west, 0, south, east, 0, south, east, 0, north);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    };
    for (const patch of this.map.wetPatches) {
      const [x, z] = [patch % size.x, Math.floor(patch / size.x)];
      addQuad(x * VOXEL_M, z * VOXEL_M, (x + patchColumns) * VOXEL_M, (z + patchColumns) * VOXEL_M);
    }
    if (this.isOpenSea) {
      const [xs, zs] = [sizeM.x, sizeM.z].map((sideM) => [-SEA_REACH_M, 0, sideM, sideM + SEA_REACH_M]);
      for (let cell = 0; cell < 9; cell++) {
        const [i, row] = [cell % 3, Math.floor(cell / 3)];
        if (i !== 1 || row !== 1) addQuad(xs[i], zs[row], xs[i + 1], zs[row + 1]);
      }
    }
    return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3)).setIndex(indices);
  }
}
