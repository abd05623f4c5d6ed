import type { Start } from '../protocol/setup.ts';
import type { MapSettings } from './document.ts';

/** Those that `hasTeams` are one a side, in the teams' order. */
export const MARKERS = {
  start: { name: 'Start', field: 'starts', hasTeams: false },
  core: { name: 'Core', field: 'cores', hasTeams: true },
  jewel: { name: 'Jewel', field: 'jewels', hasTeams: true },
  turret: { name: 'Turret', field: 'turrets', hasTeams: false },
  pad: { name: 'Repair pad', field: 'pads', hasTeams: false },
  goal: { name: 'Team base', field: 'goals', hasTeams: true },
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
