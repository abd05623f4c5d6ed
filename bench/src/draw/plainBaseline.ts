import {
  BufferGeometry,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  type PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { hourAt } from '../../../src/content/daylight.ts';
import { paletteEntry } from '../../../src/content/palette.ts';
import { VOXEL_M } from '../../../src/content/units.ts';
import { length } from '../../../src/core/vec3.ts';
import { chunksAffectedBy } from '../../../src/meshing/meshJob.ts';
import { FACES } from '../../../src/meshing/quad.ts';
import { daylightAt } from '../../../src/render/scenery/light/daylight.ts';
import type { EditResult } from '../../../src/voxel/edit.ts';
import type { VoxelWorld } from '../../../src/voxel/world.ts';
import { readQuads } from '../../../tests/scenes/quads.ts';
import { meshOurs } from '../ourTerrain.ts';
import { type Contender, PICTURE, START_HOUR } from './contender.ts';

const SHADOW_TEXELS = 2048;
/** Its shadows cover only this much ground ahead of the camera, which spares it half the map's triangles. */
const SHADOW_SPAN_M = 110;
const SUN_DISTANCE_M = 150;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** Faces whose u × v points inward. */
const TURNED_FACES = [1, 2, 4];

/** Plain three.js: a Mesh a chunk, a quad a face, Lambert, and one shadow map. */
export class PlainBaseline implements Contender {
  readonly canvas = document.createElement('canvas');
  private readonly renderer = new WebGLRenderer({ canvas: this.canvas });
  private readonly scene = new Scene();
  private readonly sun = new DirectionalLight(0xffffff, 3);
  private readonly material = new MeshLambertMaterial({ vertexColors: true });
  private shadowsAll = false;
  private readonly meshes = new Map<number, Mesh>();

  constructor(private readonly world: VoxelWorld) {
    const { renderer, sun } = this;
    const half = SHADOW_SPAN_M / 2;
    renderer.setSize(PICTURE.width, PICTURE.height);
    renderer.shadowMap.enabled = true;
    renderer.info.autoReset = false;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(SHADOW_TEXELS);
    sun.shadow.normalBias = 0.1;
    Object.assign(sun.shadow.camera, { left: -half, right: half, bottom: -half, top: half, far: 2 * SUN_DISTANCE_M });
    this.scene.add(sun, sun.target, new HemisphereLight(0xb4cdff, 0xb5a892, 1.5));
    for (const chunk of world.chunks.keys()) this.mesh(chunk);
  }

  /** From now on it shadows the whole map, as the game does. */
  shadowAll(): void {
    const { camera } = this.sun.shadow;
    const half = length(this.world.sizeM) / 2;
    Object.assign(camera, {
      left: -half,
      right: half,
      bottom: -half,
      top: half,
      near: SUN_DISTANCE_M - half,
      far: SUN_DISTANCE_M + half,
    });
    camera.updateProjectionMatrix();
    this.shadowsAll = true;
  }

  async cratered(result: EditResult): Promise<void> {
    for (const chunk of chunksAffectedBy(this.world, result)) this.mesh(chunk);
  }

  draw(camera: PerspectiveCamera, tick: number): ReturnType<Contender['draw']> {
    const { renderer, sun } = this;
    camera
      .getWorldDirection(sun.target.position)
      .multiplyScalar(0.4 * SHADOW_SPAN_M)
      .add(camera.position);
    if (this.shadowsAll) sun.target.position.copy(this.world.sizeM).multiplyScalar(0.5);
    sun.position.copy(sun.target.position).addScaledVector(daylightAt(hourAt(START_HOUR, tick)).toSun, SUN_DISTANCE_M);
    renderer.info.reset();
    renderer.render(this.scene, camera);
    return { drawCalls: renderer.info.render.calls, triangles: renderer.info.render.triangles };
  }

  /** The game's quads, cut back into single faces: so both sides draw the same surface. */
  private mesh(chunk: number): void {
    this.meshes.get(chunk)?.removeFromParent().geometry.dispose();
    const made = meshOurs(this.world, chunk);
    if (!made?.quads.length) return;
    const lists = { position: [] as number[], normal: [] as number[], color: [] as number[] };
    const indices: number[] = [];
    for (const { cell, face, width, height, voxel } of readQuads(made)) {
      const { axis, sign, u, v } = FACES[face];
      const colour = new Color(paletteEntry(this.world.palette, voxel).colour).toArray();
      const normal = [0, 0, 0].with(axis, sign);
      const order = TURNED_FACES.includes(face) ? [0, 2, 1, 0, 3, 2] : [0, 1, 2, 0, 2, 3];
      for (let index = 0; index < width * height; index++) {
        for (const corner of order) indices.push(lists.position.length / 3 + corner);
        for (const [alongU, alongV] of CORNERS) {
          const at = cell.with(axis, cell[axis] + Number(sign > 0));
          at[u] += (index % width) + alongU;
          at[v] += Math.floor(index / width) + alongV;
          lists.position.push(at[0] * VOXEL_M, at[1] * VOXEL_M, at[2] * VOXEL_M);
          lists.normal.push(...normal);
          lists.color.push(...colour);
        }
      }
    }
    const geometry = new BufferGeometry().setIndex(indices);
    for (const [name, values] of Object.entries(lists))
      geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
    const mesh = Object.assign(new Mesh(geometry, this.material), { castShadow: true, receiveShadow: true });
    this.meshes.set(chunk, mesh);
    this.scene.add(mesh);
  }
}
