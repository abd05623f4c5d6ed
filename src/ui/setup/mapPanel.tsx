import type { JSX } from 'preact';
import { LISTED_MAP_IDS, MAPS } from '../../content/maps.ts';
import { ownMap, ownMaps } from '../../platform/ownMaps.ts';
import { Icon } from '../icon.tsx';
import { Thumbnail } from '../library/thumbnail.tsx';
import { mapPicture } from '../mapPicture.ts';
import { FilePicker } from '../menu/filePicker.tsx';
import { Panel } from '../menu/menuPage.tsx';
import { type BattleChoices, chosenMap } from './battleChoices.ts';

interface Props {
  readonly choices: BattleChoices;
  readonly onChange: (change: Partial<BattleChoices>) => void;
  readonly onFile: (file: File) => void;
}

export function MapPanel({ choices, onChange, onFile }: Props): JSX.Element {
  const ownId = ownMap(choices.ownMap)?.id;
  return (
    <Panel title="Map" kind="maps" note={chosenMap(choices).description}>
      <div class="cards">
        {LISTED_MAP_IDS.map((map) => (
          <button
            key={map}
            type="button"
            class="card"
            aria-pressed={!ownId && map === choices.map}
            onClick={() => onChange({ map, ownMap: undefined })}
          >
            <img src={mapPicture(map)} alt="" draggable={false} />
            {map === 'random' && <Icon name="dice" />}
            <span>{MAPS[map].name}</span>
          </button>
        ))}
        <FilePicker onFile={onFile}>
          {(pick) => (
            <button type="button" class="card own-map" onClick={pick}>
              <Icon name="upload" />
              <span>From a file</span>
            </button>
          )}
        </FilePicker>
        {ownMaps().map(({ id, card }) => (
          <button
            key={id}
            type="button"
            class="card"
            aria-pressed={id === ownId}
            onClick={() => onChange({ ownMap: id })}
          >
            <Thumbnail id={id} card={card} />
            <span>{card.name}</span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
