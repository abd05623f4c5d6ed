import { DEFAULT_HOUR } from '../../content/daylight.ts';
import { MAPS } from '../../content/maps.ts';
import type { StationId } from '../../input/stations.ts';
import type { Resumption } from '../../match/resumption.ts';
import type { ShippedGround } from '../../protocol/recording.ts';
import type { BattleMap, MatchSetup } from '../../protocol/setup.ts';
import type { MapChoice } from '../loadMap.ts';

/** A suspended battle, read and checked, or a moment of a replay. */
interface Recalled extends Resumption {
  readonly id?: string;
  /** Its unscarred map, as it is stored. */
  readonly ground?: Uint8Array;
}

/** All that it takes to open a battle. */
export interface BattlePlan extends Omit<MatchSetup, 'map'> {
  readonly map: MapChoice | { readonly kind: 'ready'; readonly map: BattleMap };
  /** null is the map's best. */
  readonly hour: number | null;
  /** The local players' devices. Player n drives tank n. */
  readonly stations: readonly StationId[];
  /** The players' tanks, where they are not the first. */
  readonly tanks?: readonly number[];
  /** The shipped map that a ready one came from, which its replay then needn't embed. */
  readonly basis?: ShippedGround;
  /** Where it had got to, if it was suspended. */
  readonly recalled?: Recalled;
}

export function mapNameOf({ map }: BattlePlan): string {
  return map.kind === 'ready' ? map.map.name : MAPS[map.id].name;
}

export function startHourOf({ map, hour }: BattlePlan): number {
  return hour ?? (map.kind === 'shipped' ? MAPS[map.id].hour : (map.map.hour ?? DEFAULT_HOUR));
}
