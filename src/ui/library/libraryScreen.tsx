import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIBRARY } from '../../content/library.ts';
import { LISTED_MAP_IDS, MAPS } from '../../content/maps.ts';
import { changeCard, duplicateMap, eraseMap } from '../../platform/mapStore.ts';
import { listedMaps, lookAtMaps, type OwnMap, ownMap, ownMaps } from '../../platform/ownMaps.ts';
import { Icon } from '../icon.tsx';
import { mapPicture } from '../mapPicture.ts';
import { Dialog } from '../menu/dialog.tsx';
import { FilePicker } from '../menu/filePicker.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { MenuPage, Notice, Panel } from '../menu/menuPage.tsx';
import { causeOf } from './job.tsx';
import { MapDialog } from './mapDialog.tsx';
import { freeName, tidyName } from './mapNames.ts';
import { UnsavedNotice } from './mapSaveStatus.tsx';
import type { MapShelf } from './mapShelf.ts';
import { MapTile } from './mapTile.tsx';

interface Props {
  readonly shelf: MapShelf;
  readonly onBack: () => void;
}

export function LibraryScreen({ shelf, onBack }: Props): JSX.Element {
  const [fault, setFault] = useState<string | null>(null);
  const [chosenId, setChosenId] = useState<string>();
  const [deleted, setDeleted] = useState<OwnMap | null>(null);
  const [doomed, setDoomed] = useState<{ id: string; name: string } | null>(null);
  const listed = listedMaps.value ?? [];
  const chosen = ownMap(chosenId);
  const act = async (writing: Promise<unknown>): Promise<boolean> => {
    for (const close of [setDeleted, setDoomed]) close(null);
    setChosenId(undefined);
    const cause = await writing.then(() => null, causeOf);
    setFault(cause);
    await lookAtMaps();
    return cause === null;
  };
  const remove = async (map: OwnMap): Promise<void> => {
    // A disk may be too full even to mark it, and then only erasing makes room.
    if (await act(changeCard(map.id, { deletedAt: Date.now() }))) setDeleted(map);
    else setDoomed({ id: map.id, name: map.card.name });
  };
  const bringBack = (id: string): void => void act(changeCard(id, { deletedAt: null }));
  const erase = async (id: string): Promise<void> => {
    await act(eraseMap(id));
    for (const map of shelf.unsaved.value) void map.flush();
  };
  const actions = (
    <>
      <FilePicker onFile={(file) => shelf.openFile(file)}>
        {(pick) => (
          <MenuButton icon="upload" onPress={pick}>
            Import
          </MenuButton>
        )}
      </FilePicker>
      <MenuButton icon="plus" primary onPress={() => shelf.newMap()}>
        New map
      </MenuButton>
    </>
  );
  const setAside = listed.filter(({ card }) => card?.deletedAt !== null);
  return (
    <MenuPage kind="library" title="Maps" actions={actions} onBack={onBack}>
      <Notice text={fault} />
      {shelf.unsaved.value.map((map) => (
        <UnsavedNotice key={map} map={map} shelf={shelf} />
      ))}
      {deleted && (
        <p class="notice save-notice quiet" role="status">
          <Icon name="erase" />
          <span>Deleted “{deleted.card.name}”.</span>
          <MenuButton icon="undo" onPress={() => bringBack(deleted.id)}>
            Undo
          </MenuButton>
        </p>
      )}
      <Panel title="Your maps" note="Kept in this browser. Settings has a backup of them all.">
        {ownMaps().length === 0 && <p class="aside">None yet. Make one, or drop a heightmap anywhere on the page.</p>}
        <ul class="map-tiles">
          {ownMaps().map((map) => (
            <MapTile
              key={map.id}
              map={map}
              onEdit={() => shelf.edit(map.id)}
              onPlay={() => shelf.play(map.id)}
              onMore={() => setChosenId(map.id)}
            />
          ))}
        </ul>
      </Panel>
      <Panel title="Start from a copy" kind="maps shipped">
        <div class="cards">
          {LISTED_MAP_IDS.filter((id) => id !== 'random').map((id) => (
            <button key={id} type="button" class="card" onClick={() => shelf.editShipped(id)}>
              <img src={mapPicture(id)} alt="" draggable={false} />
              <span>{MAPS[id].name}</span>
            </button>
          ))}
        </div>
      </Panel>
      {setAside.length > 0 && (
        <Panel title="Set aside" note={`Deleted maps are erased after ${LIBRARY.deletedForDays} days.`}>
          <ul class="set-aside">
            {setAside.map(({ id, card, refusal }) => (
              <li key={id}>
                <span>{card?.name ?? `${refusal} It is left as it is.`}</span>
                {card && (
                  <MenuButton icon="undo" onPress={() => bringBack(id)}>
                    Bring back
                  </MenuButton>
                )}
                <MenuButton icon="erase" onPress={() => setDoomed({ id, name: card?.name ?? 'This map' })}>
                  Erase
                </MenuButton>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {chosen && (
        <MapDialog
          map={chosen}
          exportAs={shelf.exportAs}
          onRename={(name) => act(changeCard(chosen.id, { name: tidyName(name) }))}
          onDuplicate={() => act(duplicateMap(chosen.id, freeName(chosen.card.name, listed)))}
          onDelete={() => remove(chosen)}
          onClose={() => setChosenId(undefined)}
        />
      )}
      {doomed && (
        <Dialog title={doomed.name} kind="named" onClose={() => setDoomed(null)}>
          <p class="aside">Erasing frees its room, and can’t be undone.</p>
          <div class="pair">
            <MenuButton icon="back" primary sound="back" onPress={() => setDoomed(null)}>
              Keep it
            </MenuButton>
            <MenuButton icon="erase" onPress={() => erase(doomed.id)}>
              Erase for good
            </MenuButton>
          </div>
        </Dialog>
      )}
    </MenuPage>
  );
}
