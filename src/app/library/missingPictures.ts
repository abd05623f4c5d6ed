import { readPicture } from '../../platform/mapStore.ts';
import { lookAtMaps, ownMaps } from '../../platform/ownMaps.ts';
import { inLibraryWorker } from './libraryWorker.ts';

/** A picture is written a while after its map, so a tab that was killed in between has left none. */
export async function drawMissingPictures(): Promise<void> {
  await lookAtMaps();
  for (const { id, card } of ownMaps()) {
    if (await readPicture(id)) continue;
    await inLibraryWorker(async (tasks) => {
      await tasks.takeStored(id);
      await tasks.writePicture(id, card.stamp);
    });
    await lookAtMaps();
  }
}
