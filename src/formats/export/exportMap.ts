import type { BattleMap } from '../../protocol/setup.ts';
import { encodeMap } from '../mapFile.ts';
import type { Progress } from '../sources/source.ts';

export const EXPORT_FORMATS = {
  map: {
    name: 'Map file',
    extension: '.obmap',
    mediaType: 'application/octet-stream',
    description: 'All of the map, to play or to edit.',
  },
  png: {
    name: 'Heightmap',
    extension: '.png',
    mediaType: 'image/png',
    description: 'The ground from above, as a 16-bit grey PNG.',
  },
  vox: {
    name: 'MagicaVoxel scene',
    extension: '.vox',
    mediaType: 'application/octet-stream',
    description: 'The voxels and their colours.',
  },
  glb: {
    name: 'glTF model',
    extension: '.glb',
    mediaType: 'model/gltf-binary',
    description: 'A coloured mesh in metres, for Blender or another engine.',
  },
} as const;
export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Loads the writer when it is needed. Rejects with an `InputError` for a map too large for the format. */
export async function exportMap(map: BattleMap, format: ExportFormatId, onProgress?: Progress): Promise<Uint8Array> {
  onProgress?.(0);
  switch (format) {
    case 'map':
      return encodeMap(map);
    case 'png':
      return (await import('./png.ts')).writeHeightmap(map, onProgress);
    case 'vox':
      return (await import('./vox.ts')).writeVox(map, onProgress);
    case 'glb':
      return (await import('./gltf.ts')).writeGlb(map, onProgress);
  }
}
