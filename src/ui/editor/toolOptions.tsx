import type { JSX } from 'preact';
import type { ToolOption } from '../../editor/options.ts';
import { Icon, type IconName } from '../icon.tsx';
import { Slider, Switch } from '../menu/fields.tsx';
import { CommandButton } from './commandButton.tsx';
import { COMMANDS } from './commands.ts';
import type { EditorModel } from './editorModel.ts';
import { ListField, MaterialField } from './pickers.tsx';

/** A choice that has a picture for every entry is a row of them, and any other is a list. */
const PICTURES: Readonly<Record<string, IconName>> = {
  ...{ sphere: 'sphere', box: 'box', cylinder: 'cylinder' },
  ...{ road: 'road', river: 'river', tunnel: 'tunnel', bridge: 'build' },
  ...{ start: 'medium', core: 'core', jewel: 'jewel', turret: 'sentry', pad: 'repair', goal: 'marker' },
};

interface Props {
  readonly model: EditorModel;
  readonly option: ToolOption;
}

export function OptionField({ model, option }: Props): JSX.Element {
  const { values, document } = model.bench;
  const value = values[option.id];
  const set = (changed: number | string | boolean): void =>
    model.change((bench) => bench.setValues({ [option.id]: changed }));
  const shared = { label: option.name, onChange: set };
  if (option.kind === 'toggle') return <Switch {...shared} note="" value={Boolean(value)} />;
  if (option.kind === 'voxel')
    return (
      <MaterialField {...shared} palette={document.settings.palette} value={Number(value)}>
        <CommandButton model={model} command={COMMANDS.sample} kind="leftward" />
      </MaterialField>
    );
  if (option.kind === 'number') {
    const { min, max, step, unit } = option;
    const text = unit === 'share' ? `${Math.round(100 * Number(value))}%` : `${Number(Number(value).toFixed(2))} m`;
    return <Slider {...shared} {...{ min, max, step, text }} value={Number(value)} />;
  }
  if (option.choices.some(({ id }) => !PICTURES[id]))
    return <ListField {...shared} choices={option.choices} value={String(value)} />;
  return (
    <fieldset class="segments pictured" aria-label={option.name}>
      {option.choices.map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => set(id)}>
          <Icon name={PICTURES[id]} />
          {name}
        </button>
      ))}
    </fieldset>
  );
}
