import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { FilePicker } from '../menu/filePicker.tsx';
import { Menu } from '../menu/menu.tsx';
import { MenuEntries, type MenuEntry } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { PowerOffer } from './powerSaving.tsx';

interface Props {
  readonly notice: string | null;
  readonly entries: readonly MenuEntry[];
  readonly onFile: (file: File) => void;
}

export function TitleScreen({ notice, entries, onFile }: Props): JSX.Element {
  return (
    <Menu kind="title" label="Title">
      <div class="title-column">
        <header>
          <h1 class="wordmark">Overburden</h1>
          <p class="tagline">The ground is the weapon. Blast,&nbsp;tunnel,&nbsp;bridge.</p>
        </header>
        <Notice text={notice} />
        <nav aria-label="Main menu">
          <MenuEntries entries={entries} />
        </nav>
        <FilePicker onFile={onFile}>
          {(pick) => (
            <button type="button" class="open-file" onClick={pick}>
              <Icon name="upload" /> Open a map or heightmap
            </button>
          )}
        </FilePicker>
      </div>
      <PowerOffer />
    </Menu>
  );
}
