import { addTile, createNavMesh, getNodeByRef, type NavMesh, type NavMeshNode } from 'navcat';
import type { Vec3 } from '../core/vec3.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { AREA } from './heightfield.ts';
import { nearestSpot } from './polygons.ts';
import { makeTile, TILE_M } from './tile.ts';

const isDriven = (area: number): boolean => area !== AREA.deep;

/** The whole navmesh, sorted into the regions within which tracks can get anywhere without digging or building. */
export class Regions {
  private readonly mesh: NavMesh = { ...createNavMesh(), tileWidth: TILE_M, tileHeight: TILE_M };
  /** By node; -1 for deep water. */
  private readonly regionOf: Int32Array;

  constructor(world: VoxelWorld) {
    const { mesh } = this;
    for (let z = 0; z * TILE_M < world.sizeM.z; z++) {
      for (let x = 0; x * TILE_M < world.sizeM.x; x++) addTile(mesh, makeTile(world, x, z));
    }
    this.regionOf = new Int32Array(mesh.nodes.length).fill(-1);
    for (const first of mesh.nodes) {
      const reached: NavMeshNode[] = [first];
      for (let node = reached.pop(); node; node = reached.pop()) {
        if (this.regionOf[node.index] >= 0 || !isDriven(node.area)) continue;
        this.regionOf[node.index] = first.index;
        for (const link of node.links) reached.push(mesh.nodes[mesh.links[link].toNodeIndex]);
      }
    }
  }

  /** null if a tank can drive nowhere within `reachM`. */
  near(point: Vec3, reachM: number): number | null {
    const spot = nearestSpot(this.mesh, point, reachM, isDriven);
    return spot && this.regionOf[getNodeByRef(this.mesh, spot.ref).index];
  }

  /** Of the regions that `includes`: nine numbers a triangle, three corners in metres. */
  triangles(includes: (region: number) => boolean): Float32Array {
    const numbers: number[] = [];
    for (const { index, tileId, polyIndex } of this.mesh.nodes) {
      if (this.regionOf[index] < 0 || !includes(this.regionOf[index])) continue;
      const { polys, vertices } = this.mesh.tiles[tileId];
      const corners = polys[polyIndex].vertices;
      for (let last = 2; last < corners.length; last++) {
        for (const corner of [corners[0], corners[last - 1], corners[last]]) {
          numbers.push(vertices[3 * corner], vertices[3 * corner + 1], vertices[3 * corner + 2]);
        }
      }
    }
    return Float32Array.from(numbers);
  }
}
