import { EXPORT_FORMATS } from '../../formats/export/exportMap.ts';
import { download } from '../../platform/download.ts';
import type { Exporter } from '../../ui/library/exportDialog.tsx';
import { fileNameOf } from '../../ui/library/mapNames.ts';
import { handOver, inLibraryWorker } from './libraryWorker.ts';
import { telling } from './telling.ts';

export const exportAs: Exporter = async (map, format, watch) => {
  const { extension, mediaType } = EXPORT_FORMATS[format];
  const content = await inLibraryWorker(async (tasks) => {
    await ('id' in map ? tasks.takeStored(map.id) : handOver(tasks, map, null));
    return tasks.export(format, telling(watch, 'Writing the file'));
  }, watch.signal);
  const name = fileNameOf(map.name, extension);
  download(name, new Blob([content], { type: mediaType }));
  return name;
};
