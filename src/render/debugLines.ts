import { BufferAttribute, BufferGeometry, Group, LineBasicMaterial, LineSegments } from 'three';
import type { MatchDebug } from '../protocol/frame.ts';
import { CHUNK_VOXELS } from '../voxel/chunk.ts';
import { CHUNK_M } from '../voxel/octree.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { forEachBoxEdge } from './boxEdges.ts';

export interface DebugLayers {
  readonly chunks: boolean;
  readonly colliders: boolean;
  readonly navmesh: boolean;
  readonly routes: boolean;
}

/** Each layer is lifted clear of the ground that it would flicker in. Routes show through everything. */
const STYLES: Record<keyof DebugLayers, { colour: number; liftM: number; depthTest: boolean }> = {
  chunks: { colour: 0xffffff, liftM: 0, depthTest: true },
  colliders: { colour: 0xff5ad2, liftM: 0.04, depthTest: true },
  navmesh: { colour: 0x30f0ff, liftM: 0.4, depthTest: true },
  routes: { colour: 0xffe030, liftM: 1, depthTest: false },
};
const LAYER_NAMES = Object.keys(STYLES) as (keyof DebugLayers)[];

/** The edges of each chunk that holds both ground and open space. */
function chunkLines(world: VoxelWorld): Float32Array {
  const lines: number[] = [];
  world.chunks.forEach(({ solidCount }, index) => {
    if (solidCount === 0 || solidCount === CHUNK_VOXELS) return;
    const { x, y, z } = world.chunkCoordinates(index);
    const corner = (bits: number): number[] => [x, y, z].map((start, axis) => (start + ((bits >> axis) & 1)) * CHUNK_M);
    forEachBoxEdge((from, to) => lines.push(...corner(from), ...corner(to)));
  });
  return new Float32Array(lines);
}

function routeLines({ bots }: MatchDebug): Float32Array {
  const ends = bots.flatMap(({ route }) => route.slice(1).flatMap((point, index) => [route[index], point]));
  return new Float32Array(ends.flatMap(({ x, y, z }) => [x, y, z]));
}

export class DebugLines {
  readonly object = new Group();
  private readonly layers = LAYER_NAMES.map((name) => {
    const { colour, liftM, depthTest } = STYLES[name];
    const material = new LineBasicMaterial({ color: colour, depthTest, transparent: true, opacity: 0.75 });
    const lines = Object.assign(new LineSegments(new BufferGeometry(), material), {
      frustumCulled: false,
      visible: false,
    });
    lines.position.y = liftM;
    this.object.add(lines);
    return { name, lines };
  });

  constructor(private readonly world: VoxelWorld) {}

  show(debug: MatchDebug | null, shown: DebugLayers): void {
    for (const { name, lines } of this.layers) {
      lines.visible = debug !== null && shown[name];
      if (!debug || !lines.visible) continue;
      lines.geometry.dispose();
      lines.geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(this.endsOf(name, debug), 3));
    }
  }

  dispose(): void {
    for (const { lines } of this.layers) {
      lines.geometry.dispose();
      lines.material.dispose();
    }
  }

  private endsOf(name: keyof DebugLayers, debug: MatchDebug): Float32Array {
    if (name === 'chunks') return chunkLines(this.world);
    if (name === 'routes') return routeLines(debug);
    return name === 'colliders' ? debug.colliderLines : debug.navLines;
  }
}
