import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MODES, type ModeId } from '../../content/modes.ts';
import type { Device } from '../../input/controls.ts';
import { ControlsCard } from '../controlsCard.tsx';
import { Choice } from '../menu/fields.tsx';
import { Menu } from '../menu/menu.tsx';
import { MenuEntries, type MenuEntry } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { type BattleSaving, BattleSavingStatus } from './battleSaving.tsx';
import { PowerSavingChoice } from './powerSaving.tsx';

interface Props {
  readonly mapName: string;
  readonly mode: ModeId;
  /** One for each local player. */
  readonly devices: readonly Device[];
  readonly entries: readonly MenuEntry[];
  readonly link: string | null;
  /** null for a battle that isn't kept. */
  readonly saving: BattleSaving | null;
  readonly notice: string | null;
}

/** The pause key, Escape among them, resumes: the input desk sees to that. */
export function PauseScreen({ mapName, mode, devices, entries, link, saving, notice }: Props): JSX.Element {
  const [player, setPlayer] = useState('0');
  const players = Object.fromEntries(devices.map((_, index) => [`${index}`, `${index + 1}`]));
  return (
    <Menu kind="veil" label="Paused">
      <div class="sheet two-columns">
        <div class="stack">
          <header>
            <p class="caption">
              {MODES[mode].name} · {mapName}
            </p>
            <h1>Paused</h1>
          </header>
          <Notice text={notice} />
          <MenuEntries entries={entries} />
          {link && (
            <a class="battle-link" href={link}>
              Link to this battle
            </a>
          )}
        </div>
        <div class="stack">
          <p class="aside">{MODES[mode].goal}</p>
          {devices.length > 1 && <Choice label="Player" options={players} value={player} onChange={setPlayer} />}
          <ControlsCard device={devices[Number(player)]} />
          <PowerSavingChoice />
          {saving && <BattleSavingStatus saving={saving} />}
        </div>
      </div>
    </Menu>
  );
}
