import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MODE_IDS, MODES } from '../../content/modes.ts';
import { Icon } from '../icon.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { MenuPage, Notice, Panel } from '../menu/menuPage.tsx';
import type { BattleChoices } from './battleChoices.ts';
import { MapPanel } from './mapPanel.tsx';
import { PlayersPanel } from './playersPanel.tsx';
import { RulesPanel } from './rulesPanel.tsx';

interface Props {
  readonly choices: ReadonlySignal<BattleChoices>;
  /** Why the choices aren't being remembered. */
  readonly fault: ReadonlySignal<string | null>;
  readonly onChange: (change: Partial<BattleChoices>) => void;
  readonly onReset: () => void;
  readonly onStart: () => void;
  readonly onFile: (file: File) => void;
  readonly onBack: () => void;
}

export function SetupScreen({
  choices: current,
  fault,
  onChange,
  onReset,
  onStart,
  onFile,
  onBack,
}: Props): JSX.Element {
  const choices = current.value;
  const actions = (
    <>
      <MenuButton icon="restart" onPress={onReset}>
        Reset
      </MenuButton>
      <MenuButton icon="play" primary sound="start" onPress={onStart}>
        Start {MODES[choices.mode].name}
      </MenuButton>
    </>
  );
  return (
    <MenuPage kind="setup" title="Set-up" actions={actions} onBack={onBack}>
      <Notice text={fault.value} />
      <Panel title="Mode" kind="modes" note={MODES[choices.mode].goal}>
        <div class="cards">
          {MODE_IDS.map((mode) => (
            <button
              key={mode}
              type="button"
              class="card mode-card"
              aria-pressed={mode === choices.mode}
              onClick={() => mode === choices.mode || onChange({ mode, bots: null, skills: null, teams: null })}
            >
              <Icon name={mode} />
              {MODES[mode].name}
            </button>
          ))}
        </div>
      </Panel>
      <MapPanel choices={choices} onChange={onChange} onFile={onFile} />
      <RulesPanel choices={choices} onChange={onChange} />
      <PlayersPanel
        hasKits={choices.mode !== 'tournament'}
        players={choices.players}
        onChange={(players) => onChange({ players })}
      />
    </MenuPage>
  );
}
