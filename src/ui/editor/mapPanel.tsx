import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_HOUR } from '../../content/daylight.ts';
import { THEME_NAMES } from '../../content/editorView.ts';
import { LIBRARY } from '../../content/library.ts';
import { MODE_IDS, MODES, type ModeId } from '../../content/modes.ts';
import { VOXEL_M } from '../../content/units.ts';
import { themeIdOf } from '../../editor/land/geology.ts';
import { setBiome, setWaterLevel } from '../../editor/mapOperations.ts';
import { Dropdown, Field, Slider, Stepper, Tabs } from '../menu/fields.tsx';
import { clockText } from '../wording.ts';
import type { EditorModel } from './editorModel.ts';
import { PaletteFields } from './paletteFields.tsx';
import { choicesOf, ListField } from './pickers.tsx';
import { SidePanel } from './sidePanel.tsx';
import { StrataFields } from './strataFields.tsx';

type Props = { readonly model: EditorModel };

const TABS = { world: 'World', strata: 'Strata', palette: 'Palette', test: 'Test' } as const;
const TEST_MODES = MODE_IDS.filter((id) => id !== 'tournament');
const MOST_TEST_BOTS = 15;

/** The sliders show what is coming while they are held, and change the map, in one step, when they are let go. */
export function WorldFields({ model }: Props): JSX.Element {
  const { document } = model.bench;
  const { name, waterLevel, hour = DEFAULT_HOUR } = document.settings;
  const { comingHour, comingWaterLevel } = model;
  const rename = (field: HTMLInputElement): void => {
    field.value = field.value.trim() || name;
    model.change((bench) => bench.perform('Name', () => document.update({ name: field.value })));
  };
  const settle = (): void =>
    model.change(() => {
      const [level, time] = [comingWaterLevel.value, comingHour.value];
      comingWaterLevel.value = comingHour.value = null;
      if (level !== null) model.sweep('Water level', () => setWaterLevel(document, level));
      if (time !== null) model.bench.perform('Hour', () => document.update({ hour: time }));
    });
  const [level, time] = [comingWaterLevel.value ?? waterLevel, comingHour.value ?? hour];
  const { x, y, z } = document.world.sizeM;
  return (
    <>
      <Field label="Name">
        <input
          type="text"
          class="entry"
          aria-label="Name"
          maxLength={LIBRARY.mostNameLength}
          key={name}
          defaultValue={name}
          onChange={({ currentTarget }) => rename(currentTarget)}
        />
      </Field>
      <Dropdown
        label="Biome"
        value={themeIdOf(document.settings)}
        options={THEME_NAMES}
        onChange={(id) => model.sweep('Biome', () => setBiome(document, id))}
      />
      {/* A slider that is let go where it began fires no change. */}
      <div onChange={settle} onPointerUp={settle}>
        <Slider
          label="Water"
          value={level}
          max={document.world.size.y - 1}
          step={1}
          text={level === 0 ? 'None' : `${level * VOXEL_M} m`}
          onChange={(to) => {
            comingWaterLevel.value = to;
          }}
        />
        <Slider
          label="Hour"
          kind="hours"
          value={time}
          max={24}
          step={0.5}
          text={clockText(Math.round(time * 60))}
          onChange={(to) => {
            comingHour.value = to;
          }}
        />
      </div>
      <p class="tool-hint">
        {x} × {z} m, and {y} m high. A tank is 6.5 m long.
      </p>
    </>
  );
}

function TestFields({ model: { test } }: Props): JSX.Element {
  const setMode = (mode: ModeId): void => {
    test.value = { mode, bots: mode === 'sandbox' ? 0 : MODES[mode].defaultBots };
  };
  const setBots = (bots: number): void => {
    test.value = { ...test.value, bots };
  };
  return (
    <>
      <p class="tool-hint">What Test play and Watch bots start. Neither changes the map.</p>
      <ListField label="Mode" value={test.value.mode} choices={choicesOf(MODES, TEST_MODES)} onChange={setMode} />
      <Stepper label="Bots" value={test.value.bots} max={MOST_TEST_BOTS} onChange={setBots} />
    </>
  );
}

const FIELDS = { world: WorldFields, strata: StrataFields, palette: PaletteFields, test: TestFields };

export function MapPanel({ model }: Props): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>('world');
  const Fields = FIELDS[tab];
  return (
    <SidePanel model={model} title="Map">
      <Tabs label="Settings of the map" options={TABS} value={tab} onChange={setTab} />
      <Fields model={model} />
    </SidePanel>
  );
}
