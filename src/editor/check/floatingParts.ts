import { FALLING_GROUND } from '../../content/collapse.ts';
import { vec3 } from '../../core/vec3.ts';
import { LooseSearch } from '../../voxel/structure/looseSearch.ts';
import { PartGraph } from '../../voxel/structure/partGraph.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { MapWarning } from './report.ts';

/** What would fall as a match began, largest first. Crumbs that would only turn to dust are left out. */
export function floatingParts(world: VoxelWorld): MapWarning[] {
  const graph = new PartGraph(world);
  const search = new LooseSearch(graph, () => true);
  const groups = world.chunks.flatMap(({ solidCount }, index) => (solidCount > 0 ? search.around(index).groups : []));
  return groups
    .map((group) => {
      const runs = group.flatMap((part) => graph.runsOf(part));
      const sum = { x: 0, y: 0, z: 0, count: 0 };
      for (let at = 0; at < runs.length; at += 4) {
        const count = runs[at + 3] - runs[at + 2];
        sum.x += count * runs[at];
        sum.y += (count * (runs[at + 2] + runs[at + 3] - 1)) / 2;
        sum.z += count * runs[at + 1];
        sum.count += count;
      }
      return sum;
    })
    .filter(({ count }) => count >= FALLING_GROUND.minPieceVoxels)
    .sort((a, b) => b.count - a.count)
    .map(({ x, y, z, count }) => ({
      kind: 'floating',
      message: `${count} voxels hang in the air, and will fall as the battle begins. Join them to the ground.`,
      position: vec3(centreM(x / count), centreM(y / count), centreM(z / count)),
    }));
}
