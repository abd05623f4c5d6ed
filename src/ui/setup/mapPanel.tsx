import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LISTED_MAP_IDS, MAPS, type MapId } from '../../content/maps.ts';
import { Icon } from '../icon.tsx';
import { mapPicture } from '../mapPicture.ts';
import { Panel } from '../menu/menuPage.tsx';

interface Props {
  readonly map: MapId;
  readonly onChange: (map: MapId) => void;
  readonly onFile: (file: File) => void;
}

export function MapPanel({ map, onChange, onFile }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onPicked = (): void => {
    const file = picker.current?.files?.[0];
    if (file) onFile(file);
  };
  return (
    <Panel title="Map" kind="maps" note={MAPS[map].description}>
      <div class="cards">
        {LISTED_MAP_IDS.map((id) => (
          <button key={id} type="button" class="card" aria-pressed={id === map} onClick={() => onChange(id)}>
            <img src={mapPicture(id)} alt="" draggable={false} />
            {id === 'random' && <Icon name="dice" />}
            <span>{MAPS[id].name}</span>
          </button>
        ))}
        <button type="button" class="card own-map" onClick={() => picker.current?.click()}>
          <Icon name="heightmap" />
          <span>Your PNG heightmap</span>
        </button>
      </div>
      <input ref={picker} type="file" accept=".png,image/png" hidden onChange={onPicked} />
    </Panel>
  );
}
