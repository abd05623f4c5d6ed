import { signal } from '@preact/signals';
import type { MapCard } from '../formats/mapCard.ts';
import { type ListedMap, listMaps } from './mapStore.ts';

export interface OwnMap {
  readonly id: string;
  readonly card: MapCard;
}

/** The library as of the last look, deleted and refused maps too; null before the first. */
export const listedMaps = signal<readonly ListedMap[] | null>(null);

/** Storage that can't be read holds nothing. The first write says that it is denied. */
export async function lookAtMaps(): Promise<readonly ListedMap[]> {
  const maps = await listMaps().catch(() => []);
  listedMaps.value = maps;
  return maps;
}

/** Those that can be played, the last changed first. */
export function ownMaps(): OwnMap[] {
  return (listedMaps.value ?? []).flatMap(({ id, card }) => (card && card.deletedAt === null ? [{ id, card }] : []));
}

export function ownMap(wanted: string | undefined): OwnMap | undefined {
  return ownMaps().find(({ id }) => id === wanted);
}
