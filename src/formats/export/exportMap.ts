import type { BattleMap } from '../../protocol/setup.ts';
import type { Progress } from '../sources/source.ts';

export const EXPORT_FORMATS = {
  map: {
    name: 'Map file',
    extension: '.obmap',
    mediaType: 'application/octet-stream',
    description: 'All of the map, to play or to edit.',
  },
} as const;
export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Loads the writer when it is needed. Rejects with an `InputError` for a map too large for the format. */
export async function exportMap(map: BattleMap, format: ExportFormatId, onProgress?: Progress): Promise<Uint8Array> {
  onProgress?.(0);
  switch (format) {
    case 'map':
      return (await import('../mapFile.ts')).encodeMap(map);
  }
}
