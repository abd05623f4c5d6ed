import { AIR, FIRST_SOLID } from '../../src/content/palette.ts';
import { VOXELS_PER_M } from '../../src/content/units.ts';
import { scale } from '../../src/core/vec3.ts';
import { CHUNK_MASK, CHUNK_SIZE } from '../../src/voxel/chunk.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';
import type { Sphere } from '../../tests/scenes/landscapes.ts';
import type { Noa, NoaChunk, NoaMesh } from './noaTypes.ts';

export const NOA_NAME = 'noa-engine 0.33';

const IDS = Array.from({ length: 256 }, (_, id) => id);
const IS_SOLID = IDS.map((id) => id >= FIRST_SOLID);
const FACE_MATERIALS = IDS.flatMap((id) => Array<number>(6).fill(IS_SOLID[id] ? id : 0));
const OCCLUSION_SHADES = [0.93, 0.8, 0.5];

/** Terrain in noa's own chunks, meshed by noa's own mesher. One instance serves a whole run, as in a game. */
export class NoaTerrain {
  /** In the order of the world that was last loaded. */
  chunks: NoaChunk[] = [];
  private readonly dirty = new Set<NoaChunk>();
  private readonly mesher;
  private readonly builder;

  /** What noa's chunks and mesher ask of the engine. Reverse occlusion, which we lack, is off. */
  private readonly engine = {
    registry: {
      _solidityLookup: IS_SOLID,
      _opacityLookup: IS_SOLID,
      _blockIsPlainLookup: IS_SOLID,
      _objectLookup: IDS.map(() => false),
      _blockHandlerLookup: IDS.map(() => null),
      _matAtlasIndexLookup: IDS.map(() => -1),
      _materialColorLookup: IDS.map(() => [0.5, 0.5, 0.5]),
      getBlockFaceMaterial: (id: number, direction: number) => FACE_MATERIALS[id * 6 + direction],
    },
    rendering: { useAO: true, aoVals: OCCLUSION_SHADES, revAoVal: OCCLUSION_SHADES[0], getScene: () => null },
    world: { _queueChunkForRemesh: (chunk: NoaChunk) => this.dirty.add(chunk) },
    _terrainMesher: { initChunk() {} },
    _objectMesher: { initChunk() {} },
  };

  constructor(private readonly noa: Noa) {
    const oneMaterial = { getTerrainMatId: () => 1, getMaterial: () => null };
    this.mesher = new noa.GreedyMesher(this.engine, oneMaterial);
    this.builder = new noa.MeshBuilder(this.engine, oneMaterial);
  }

  load(world: VoxelWorld): void {
    this.chunks = world.chunks.map((_, index) => this.copyChunk(world, index));
    for (const chunk of this.chunks) {
      for (let n = 0; n < 27; n++) {
        const [i, j, k] = [(n % 3) - 1, (Math.floor(n / 3) % 3) - 1, Math.floor(n / 9) - 1];
        const [x, y, z] = [i, j, k].map((offset, axis) => chunk.pos[axis] + offset * CHUNK_SIZE);
        if (world.contains(x, y, z)) chunk._neighbors.set(i, j, k, this.chunks[world.chunkIndexAt(x, y, z)]);
      }
    }
  }

  mesh(chunk: NoaChunk): NoaMesh[] {
    return this.builder.buildMesh(chunk, this.mesher.mesh(chunk, false), false);
  }

  /** noa edits a voxel at a time. Returns the chunks that it then wants meshed again. */
  carve(layout: VoxelWorld, sphere: Sphere): Iterable<NoaChunk> {
    this.dirty.clear();
    const centre = scale(sphere.centre, VOXELS_PER_M);
    const radius = sphere.radius * VOXELS_PER_M;
    for (let x = Math.floor(centre.x - radius); x < centre.x + radius; x++) {
      for (let y = Math.floor(centre.y - radius); y < centre.y + radius; y++) {
        for (let z = Math.floor(centre.z - radius); z < centre.z + radius; z++) {
          const dx = x + 0.5 - centre.x;
          const dy = y + 0.5 - centre.y;
          const dz = z + 0.5 - centre.z;
          if (dx * dx + dy * dy + dz * dz >= radius * radius) continue;
          this.chunks[layout.chunkIndexAt(x, y, z)].set(x & CHUNK_MASK, y & CHUNK_MASK, z & CHUNK_MASK, AIR);
        }
      }
    }
    return this.dirty;
  }

  private copyChunk(world: VoxelWorld, index: number): NoaChunk {
    const at = world.chunkCoordinates(index);
    const origin = scale(at, CHUNK_SIZE);
    // New arrays would leave garbage for whichever side is timed next to collect.
    const voxels = this.chunks[index]?.voxels ?? this.noa.Chunk._createVoxelArray(CHUNK_SIZE);
    for (let i = 0; i < CHUNK_SIZE; i++) {
      for (let j = 0; j < CHUNK_SIZE; j++) {
        for (let k = 0; k < CHUNK_SIZE; k++) {
          const voxel = world.voxel(origin.x + i, origin.y + j, origin.z + k);
          voxels.set(i, j, k, voxel >= FIRST_SOLID ? voxel : AIR);
        }
      }
    }
    return new this.noa.Chunk(this.engine, String(index), at.x, at.y, at.z, CHUNK_SIZE, voxels);
  }
}
