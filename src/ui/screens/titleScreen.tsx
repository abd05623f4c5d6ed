import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { KITS, type KitId } from '../../content/kits.ts';
import { MAPS, type MapId } from '../../content/maps.ts';
import { TOOLS } from '../../content/tools.ts';
import { Icon } from '../icon.tsx';
import type { ScreenActions } from '../screen.ts';
import { goalLine } from '../wording.ts';
import { Menu, MenuButton } from './menu.tsx';

interface Props {
  readonly notice: string | null;
  readonly chosenMap: MapId;
  readonly chosenKit: KitId;
  readonly dragging: boolean;
  readonly actions: ScreenActions;
}

export function TitleScreen({ notice, chosenMap, chosenKit, dragging, actions }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onPicked = (): void => {
    const file = picker.current?.files?.[0];
    if (file) actions.startOnHeightmap(file);
  };
  return (
    <Menu kind="title backdrop">
      <div class="title-column">
        <header>
          <h1 class="wordmark">Overburden</h1>
          <p class="tagline">{goalLine('skirmish')}</p>
        </header>
        {notice && (
          <p class="notice" role="alert">
            <Icon name="warning" />
            <span>{notice}</span>
          </p>
        )}
        <MenuButton icon="play" primary onPress={() => actions.start()}>
          Play skirmish
        </MenuButton>
        <fieldset class="choice">
          <legend class="caption">Map</legend>
          <div class="options">
            {(Object.keys(MAPS) as MapId[]).map((id) => (
              <button key={id} type="button" aria-pressed={id === chosenMap} onClick={() => actions.chooseMap(id)}>
                {MAPS[id].name}
              </button>
            ))}
          </div>
          <p>{MAPS[chosenMap].description}</p>
        </fieldset>
        <fieldset class="choice">
          <legend class="caption">Kit</legend>
          <div class="options">
            {(Object.keys(KITS) as KitId[]).map((id) => (
              <button key={id} type="button" aria-pressed={id === chosenKit} onClick={() => actions.chooseKit(id)}>
                <Icon name={KITS[id].loadout.tools[0]} /> {KITS[id].name}{' '}
                <small>{KITS[id].loadout.tools.map((tool) => TOOLS[tool].name.toLowerCase()).join(', ')}</small>
              </button>
            ))}
          </div>
        </fieldset>
        <button type="button" class="own-map" onClick={() => picker.current?.click()}>
          <Icon name="heightmap" />
          <span>
            Drop or <u>pick a PNG heightmap</u> to fight on it
          </span>
        </button>
        <input ref={picker} type="file" accept=".png,image/png" hidden onChange={onPicked} />
      </div>
      {dragging && (
        <div class="drop-veil">
          <Icon name="heightmap" />
          Drop it to fight on it
        </div>
      )}
    </Menu>
  );
}
