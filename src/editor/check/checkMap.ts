import { CHECK } from '../../content/editing.ts';
import { distance } from '../../core/vec3.ts';
import { Regions } from '../../nav/regions.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { floatingParts } from './floatingParts.ts';
import { mainRegion, markerWarnings } from './markerWarnings.ts';
import { narrowTunnels, surveyOverhangs, weakSpans } from './overhangs.ts';
import type { MapReport, MapWarning } from './report.ts';

/** Judges a map by the match's own rules: its navmesh, its search for loose ground and its strain. It changes nothing. */
export function checkMap(map: BattleMap): MapReport {
  const world = new VoxelWorld(map.world);
  const regions = new Regions(world);
  const main = mainRegion(map, regions);
  const overhangs = surveyOverhangs(world);
  return {
    warnings: [
      ...markerWarnings(map, world, regions, main),
      ...thinned(floatingParts(world)),
      ...thinned(weakSpans(world, overhangs, regions)),
      ...thinned(narrowTunnels(world, overhangs, regions)),
    ],
    drivable: {
      reached: regions.triangles((region) => main === null || region === main),
      cutOff: regions.triangles((region) => main !== null && region !== main),
    },
  };
}

/** One for each place, and no more than can be read. */
function thinned(warnings: Iterable<MapWarning>): MapWarning[] {
  const kept: MapWarning[] = [];
  for (const warning of warnings) {
    if (kept.every(({ position }) => distance(position, warning.position) > CHECK.mergeM)) kept.push(warning);
    if (kept.length === CHECK.mostOfAKind) break;
  }
  return kept;
}
