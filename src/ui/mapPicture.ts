import type { MapId } from '../content/maps.ts';

const PICTURES = import.meta.glob<string>('../../assets/maps/*.webp', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

/** The address of a map's picture. Maps that no menu lists have none. */
export function mapPicture(id: MapId): string | undefined {
  return PICTURES[`../../assets/maps/${id}.webp`];
}
