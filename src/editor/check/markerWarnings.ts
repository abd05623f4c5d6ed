import { FOOTING } from '../../content/navigation.ts';
import { scale, type Vec3 } from '../../core/vec3.ts';
import type { Regions } from '../../nav/regions.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { waterDepthM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { MARKERS, type Marker, markersOf } from '../markers.ts';
import type { MapWarning, WarningKind } from './report.ts';

/** The navmesh keeps this far from a wall, and its polygons may cut this far through a hump. */
const REACH_M = FOOTING.headroomM;

/** The region with the most starts; null if no start is on any. */
export function mainRegion({ starts }: BattleMap, regions: Regions): number | null {
  const homes = starts.flatMap(({ position }) => regions.near(position, REACH_M) ?? []);
  const count = (region: number): number => homes.filter((home) => home === region).length;
  return homes.toSorted((a, b) => count(b) - count(a)).at(0) ?? null;
}

function nameOf({ kind, index }: Marker): string {
  const { name, hasTeams } = MARKERS[kind];
  return hasTeams ? `Team ${index + 1}’s ${kind === 'goal' ? 'base' : kind}` : `${name} ${index + 1}`;
}

export function markerWarnings(map: BattleMap, world: VoxelWorld, regions: Regions, main: number | null): MapWarning[] {
  const warnings: MapWarning[] = [];
  const warn = (kind: WarningKind, position: Vec3, message: string): void =>
    void warnings.push({ kind, position, message });
  if (map.starts.length < 2) {
    warn(
      'fewStarts',
      map.starts[0]?.position ?? scale(world.sizeM, 0.5),
      'A battle needs at least two starts. Place more.',
    );
  }
  const markers = markersOf(map);
  for (const marker of markers) {
    const { kind, position } = marker;
    const name = nameOf(marker);
    const region = regions.near(position, REACH_M);
    if (MARKERS[kind].hasTeams && markers.filter((other) => other.kind === kind).length < 2) {
      warn('unpaired', position, `${name} isn’t used until the other team has one too.`);
    }
    // A tank can wade away from a start, but the match avoids any that is wet.
    if (waterDepthM(world, position) > (kind === 'start' ? 0 : FOOTING.maxWaterDepthM)) {
      warn('drowned', position, `${name} is under water. Move it, raise the land or lower the water.`);
    } else if (region === null) {
      if (kind !== 'turret')
        warn('badFooting', position, `${name} is on ground too steep or cramped for a tank. Flatten it.`);
    } else if (main !== null && region !== main && kind !== 'turret') {
      warn('unreachable', position, `${name} can’t be driven to without digging or building. Lay a road or a bridge.`);
    }
  }
  return warnings;
}
