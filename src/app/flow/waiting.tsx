import type { MapId } from '../../content/maps.ts';
import type { ModeId } from '../../content/modes.ts';
import { mapPicture } from '../../ui/mapPicture.ts';
import { LoadingScreen } from '../../ui/screens/loadingScreen.tsx';
import type { Flow } from './flow.ts';

/** Shows the loading screen until `work` is done, and then goes on, unless the player has cancelled. */
export function waitFor<Result>(
  flow: Flow,
  { mapId, mapName, mode }: { mapId: MapId | null; mapName: string; mode: ModeId },
  work: Promise<Result>,
  onCancel: () => void,
  goOn: (result: Result) => void,
): void {
  const picture = mapId ? mapPicture(mapId) : undefined;
  const view = (
    <LoadingScreen mapName={mapName} picture={picture} mode={mode} stage="terrain" share={0} onCancel={onCancel} />
  );
  flow.screen.value = { name: 'loading', view };
  const isWaiting = (): boolean => flow.screen.value.view === view;
  flow.host.loading = work
    .then((result) => {
      if (!isWaiting()) return;
      const waited = flow.host.loading;
      goOn(result);
      // What follows may load in its turn, and a script that steps the clock waits for that too.
      return flow.host.loading === waited ? undefined : flow.host.loading;
    })
    .catch((error) => (isWaiting() ? flow.fail(error) : undefined));
}
