import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SENSITIVITY } from '../../content/controls.ts';
import { type Scheme, STANDARD_PAD } from '../../input/bindings.ts';
import { connectedPads, padInHand } from '../../input/gamepads.ts';
import { type Aimer, type Feel, feelOf, preferences } from '../../input/preferences.ts';
import { PLAIN_TOUCH_LAYOUT } from '../../input/touchLayout.ts';
import { ControlsCard } from '../controlsCard.tsx';
import { Slider, Switch, Tabs } from '../menu/fields.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { MenuPage, Notice, Panel } from '../menu/menuPage.tsx';
import { BindingsPanel } from './bindingsPanel.tsx';
import { LayoutEditor, toggleMirror } from './layoutEditor.tsx';
import { changePreferences, preferencesFault, resetPreferences } from './storedPreferences.ts';

const TABS = { keys: 'Keyboard', mouse: 'Mouse', pad: 'Gamepad', touch: 'Touch', halves: 'Shared keys' } as const;
type Tab = keyof typeof TABS;

function firstTab(): Tab {
  if ('pad' in document.documentElement.dataset) return 'pad';
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
}

function without<Value>(table: Readonly<Record<string, Value>>, keys: readonly string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
}

function reset(tab: Tab): void {
  const { bindings, feel, touchLayout } = preferences.value;
  const schemes: Record<Tab, readonly Scheme[]> = {
    keys: ['keyboard'],
    mouse: ['mouse'],
    pad: [padInHand.value],
    touch: [],
    halves: ['leftKeys', 'rightKeys'],
  };
  resetPreferences({
    bindings: without(bindings, schemes[tab]),
    feel: without(feel, [tab]),
    touchLayout: tab === 'touch' ? PLAIN_TOUCH_LAYOUT : touchLayout,
  });
}

function FeelPanel({ aimer }: { aimer: Aimer }): JSX.Element {
  const feel = feelOf(aimer);
  const change = (part: Partial<Feel>): void =>
    changePreferences({ feel: { ...preferences.value.feel, [aimer]: { ...feel, ...part } } });
  return (
    <Panel title="Aiming" kind="feel">
      <Slider
        label="Sensitivity"
        value={feel.sensitivity}
        min={SENSITIVITY.least}
        max={SENSITIVITY.most}
        step={SENSITIVITY.step}
        text={`${feel.sensitivity.toFixed(1)}×`}
        onChange={(sensitivity) => change({ sensitivity })}
      />
      <Switch
        label="Invert up and down"
        note="Up looks down"
        value={feel.invertsY}
        onChange={(invertsY) => change({ invertsY })}
      />
      <Switch
        label="Invert left and right"
        note="Left looks right"
        value={feel.invertsX}
        onChange={(invertsX) => change({ invertsX })}
      />
    </Panel>
  );
}

function TouchPanel({ onEdit }: { onEdit: () => void }): JSX.Element {
  return (
    <Panel title="Layout" kind="touch-layout">
      <div class="stack">
        <MenuButton icon="drag" note="Move and resize the stick and the buttons" onPress={onEdit}>
          Edit the layout
        </MenuButton>
        <Switch
          label="Mirror"
          note="Drive with the right thumb"
          value={preferences.value.touchLayout.isMirrored}
          onChange={toggleMirror}
        />
      </div>
      <ControlsCard device="touch" />
    </Panel>
  );
}

function padNote(): string | undefined {
  if (connectedPads.value.length === 0) return 'Press a button on a gamepad, so that the browser finds it';
  return padInHand.value === STANDARD_PAD ? undefined : `For this model only: ${padInHand.value.slice('pad:'.length)}`;
}

export function ControlsScreen({ onBack }: { onBack: () => void }): JSX.Element {
  const [tab, setTab] = useState(firstTab);
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <LayoutEditor onBack={() => setEditing(false)} />;
  const actions = (
    <MenuButton icon="restart" onPress={() => reset(tab)}>
      Reset {TABS[tab]}
    </MenuButton>
  );
  return (
    <MenuPage kind="controls" title="Controls" actions={actions} onBack={onBack}>
      <Notice text={preferencesFault.value} />
      <Tabs label="Device" options={TABS} value={tab} onChange={setTab} />
      {tab === 'keys' && <BindingsPanel title="Keys" scheme="keyboard" note="Esc and P pause, and 1 to 6 pick items" />}
      {tab === 'mouse' && <BindingsPanel title="Buttons" scheme="mouse" note="The wheel picks items" />}
      {tab === 'pad' && <BindingsPanel title="Buttons and sticks" scheme={padInHand.value} note={padNote()} />}
      {tab === 'touch' && <TouchPanel onEdit={() => setEditing(true)} />}
      {tab === 'halves' && <BindingsPanel title="Left half" scheme="leftKeys" />}
      {tab === 'halves' ? <BindingsPanel title="Right half" scheme="rightKeys" /> : <FeelPanel aimer={tab} />}
    </MenuPage>
  );
}
