import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GRAPHICS_PARTS, type GraphicsPart, QUALITIES, type Quality } from '../../content/quality.ts';
import { CAMERA_NAMES, VOLUME_NAMES, type Volumes } from '../../content/settings.ts';
import {
  changeSettings,
  chosenSettings,
  isSavingPower,
  resetSettings,
  settings,
  settingsFault,
} from '../../platform/settings.ts';
import { ControlsScreen } from '../controls/controlsScreen.tsx';
import { Choice, Slider, Switch } from '../menu/fields.tsx';
import { MenuButton, MenuEntries, type MenuEntry } from '../menu/menuButton.tsx';
import { MenuPage, Notice, Panel } from '../menu/menuPage.tsx';
import { PowerSavingChoice } from './powerSaving.tsx';

const PARTS = Object.keys(GRAPHICS_PARTS) as GraphicsPart[];
const QUALITY_NAMES = Object.fromEntries(Object.entries(QUALITIES).map(([id, { name }]) => [id, name])) as Record<
  Quality,
  string
>;

function PicturePanel(): JSX.Element {
  const { quality, graphics } = chosenSettings.value;
  const { name, graphics: usual } = QUALITIES[quality];
  const isChanged = PARTS.some((part) => graphics[part] !== usual[part]);
  const changedNote = isChanged ? `${name}, with your changes` : undefined;
  return (
    <Panel title="Picture" kind="picture" note={isSavingPower.value ? 'Held to Saver by power saving' : changedNote}>
      <PowerSavingChoice />
      <Choice
        label="Quality"
        options={QUALITY_NAMES}
        value={quality}
        onChange={(id) => changeSettings({ quality: id })}
      />
      {PARTS.map((part) => (
        <Choice<string>
          key={part}
          label={GRAPHICS_PARTS[part].label}
          options={GRAPHICS_PARTS[part].steps}
          value={graphics[part]}
          onChange={(step) => changeSettings({ graphics: { [part]: step } })}
        />
      ))}
    </Panel>
  );
}

export function CameraChoice(): JSX.Element {
  const { camera } = settings.value;
  return (
    <Choice label="Camera" options={CAMERA_NAMES} value={camera} onChange={(id) => changeSettings({ camera: id })} />
  );
}

interface Props {
  /** More buttons. */
  readonly entries?: readonly MenuEntry[];
  readonly onBack: () => void;
}

export function SettingsScreen({ entries = [], onBack }: Props): JSX.Element {
  const { volumes, reducedMotion, reducedFlashing } = settings.value;
  const [isOnControls, setOnControls] = useState(false);
  if (isOnControls) return <ControlsScreen onBack={() => setOnControls(false)} />;
  const actions = (
    <>
      <MenuButton icon="gamepad" onPress={() => setOnControls(true)}>
        Controls
      </MenuButton>
      <MenuEntries entries={entries} />
      <MenuButton icon="restart" onPress={resetSettings}>
        Reset
      </MenuButton>
    </>
  );
  return (
    <MenuPage kind="settings" title="Settings" actions={actions} onBack={onBack}>
      <Notice text={settingsFault.value} />
      <PicturePanel />
      <Panel title="Sound">
        {(Object.keys(VOLUME_NAMES) as (keyof Volumes)[]).map((bus) => (
          <Slider
            key={bus}
            label={VOLUME_NAMES[bus]}
            value={volumes[bus]}
            max={1}
            step={0.05}
            text={volumes[bus] === 0 ? 'Off' : `${Math.round(volumes[bus] * 100)}%`}
            onChange={(volume) => changeSettings({ volumes: { [bus]: volume } })}
          />
        ))}
      </Panel>
      <Panel title="View">
        <CameraChoice />
        <Switch
          label="Reduced motion"
          note="No camera shake, and still menus"
          value={reducedMotion}
          onChange={(isOn) => changeSettings({ reducedMotion: isOn })}
        />
        <Switch
          label="Reduced flashing"
          note="Softer blasts and muzzle flashes"
          value={reducedFlashing}
          onChange={(isOn) => changeSettings({ reducedFlashing: isOn })}
        />
      </Panel>
    </MenuPage>
  );
}
