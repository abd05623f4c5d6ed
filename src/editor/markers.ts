import { VOXEL_M } from '../content/units.ts';
import type { Bounds } from '../core/box.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { firstAbove, floorBelow, surfaceHeight, underTrees } from '../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';
import type { EditorDocument, MapSettings } from './document.ts';

/** Those that `hasTeams` are one a side, in the teams' order. A marker's nose, by which it is turned, is `noseM` ahead. */
export const MARKERS = {
  start: { name: 'Start', field: 'starts', hasTeams: false, noseM: 7 },
  core: { name: 'Core', field: 'cores', hasTeams: true, noseM: 7 },
  jewel: { name: 'Jewel', field: 'jewels', hasTeams: true, noseM: 7 },
  turret: { name: 'Turret', field: 'turrets', hasTeams: false, noseM: 7 },
  pad: { name: 'Repair pad', field: 'pads', hasTeams: false, noseM: 7 },
  goal: { name: 'Team base', field: 'goals', hasTeams: true, noseM: 12.5 },
} as const;

export type MarkerKind = keyof typeof MARKERS;
export const MARKER_KINDS = Object.keys(MARKERS) as readonly MarkerKind[];

export interface Marker extends Start {
  readonly kind: MarkerKind;
  /** Among those of its kind. It is the team, where the kind has teams. */
  readonly index: number;
}

export function markersOf(settings: Pick<MapSettings, (typeof MARKERS)[MarkerKind]['field']>): Marker[] {
  return MARKER_KINDS.flatMap((kind) =>
    (settings[MARKERS[kind].field] ?? []).map((place, index) => ({ ...place, kind, index })),
  );
}

export function placesOf(settings: MapSettings, kind: MarkerKind): readonly Start[] {
  return settings[MARKERS[kind].field] ?? [];
}

/** Goals come as a pair or not at all. */
export function setPlaces(document: EditorDocument, kind: MarkerKind, places: readonly Start[]): void {
  const isKept = kind === 'start' || places.length >= (kind === 'goal' ? 2 : 1);
  document.update({ [MARKERS[kind].field]: isKept ? places : undefined });
}

/** On the floor at a point: out of whatever buries it, down whatever was dug from under it, and never up a tree. */
export function standingAt(world: VoxelWorld, point: Vec3, yaw: number): Start {
  const { x, y, z } = cellOf(point);
  const floorUnder = (from: number): number => underTrees(world, x, floorBelow(world, x, from, z), z);
  const floor = floorUnder(firstAbove(world, x, y, z, 'empty'));
  const place = { position: { ...point, y: floor * VOXEL_M }, yaw };
  return floorUnder(surfaceHeight(world, x, z)) > floor ? { ...place, isIndoors: true } : place;
}

/** Markers ride the ground that has just changed under them. */
export function reseatMarkers(document: EditorDocument, changed: readonly Bounds[]): void {
  if (changed.length === 0) return;
  const seated = (place: Start): Start => {
    const { x, z } = cellOf(place.position);
    if (!changed.some(({ min, max }) => x >= min.x && x <= max.x && z >= min.z && z <= max.z)) return place;
    const now = standingAt(document.world, place.position, place.yaw);
    return now.position.y === place.position.y && now.isIndoors === place.isIndoors ? place : now;
  };
  for (const kind of MARKER_KINDS) {
    const places = placesOf(document.settings, kind);
    const moved = places.map(seated);
    if (moved.some((place, index) => place !== places[index])) setPlaces(document, kind, moved);
  }
}
