import { proxy } from 'comlink';
import { EXPORT_FORMATS } from '../../formats/export/exportMap.ts';
import { download } from '../../platform/download.ts';
import type { Exporter } from '../../ui/library/exportDialog.tsx';
import { fileNameOf } from '../../ui/library/mapNames.ts';
import { handOver, inLibraryWorker } from './libraryWorker.ts';

export const exportAs: Exporter = async (map, format, { signal, progress }) => {
  const { extension, mediaType } = EXPORT_FORMATS[format];
  const onProgress = proxy((share: number) => progress('Writing the file', share));
  const content = await inLibraryWorker(async (tasks) => {
    await ('id' in map ? tasks.takeStored(map.id) : handOver(tasks, map, null));
    return tasks.export(format, onProgress);
  }, signal);
  const name = fileNameOf(map.name, extension);
  download(name, new Blob([content], { type: mediaType }));
  return name;
};
