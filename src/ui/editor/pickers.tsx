import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIRST_SOLID, type Palette, paletteEntry } from '../../content/palette.ts';
import type { Choice as Listed } from '../../editor/options.ts';
import { Icon } from '../icon.tsx';
import { Field } from '../menu/fields.tsx';
import { cssColour } from '../wording.ts';

interface ListProps<Id extends string> {
  readonly label: string;
  readonly value: Id;
  readonly choices: readonly Listed[];
  readonly onChange: (id: Id) => void;
}

export function choicesOf(
  table: Readonly<Record<string, { readonly name: string }>>,
  ids = Object.keys(table),
): Listed[] {
  return ids.map((id) => ({ id, name: table[id].name }));
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** The system's own list, which every device knows how to show. */
export function List<Id extends string>({ label, value, choices, onChange }: ListProps<Id>): JSX.Element {
  const optionsIn = (group?: string): JSX.Element[] =>
    choices
      .filter((choice) => choice.group === group)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  return (
    <select
      class="entry"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Id)}
    >
      {optionsIn()}
      {[...new Set(choices.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {optionsIn(group)}
        </optgroup>
      ))}
    </select>
  );
}

export function ListField<Id extends string>(props: ListProps<Id>): JSX.Element {
  return (
    <Field label={props.label}>
      <List {...props} />
    </Field>
  );
}

interface SwatchProps {
  readonly palette: Palette;
  readonly value: number;
  readonly onChange: (voxel: number) => void;
}

/** The map's palette, material by material. */
function Swatches({ palette, value, onChange }: SwatchProps): JSX.Element {
  const entries = palette.map((entry, index) => ({ ...entry, voxel: FIRST_SOLID + index }));
  const order = [
    'grass',
    'soil',
    'sand',
    'clay',
    'rock',
    'masonry',
    'concrete',
    'steel',
    'decking',
    'wood',
    'foliage',
    'bedrock',
  ];
  entries.sort((a, b) => order.indexOf(a.material) - order.indexOf(b.material));
  return (
    <fieldset class="swatches" aria-label="Palette">
      {entries.map(({ material, colour, voxel }) => (
        <button
          key={voxel}
          type="button"
          aria-label={`${capitalised(material)} ${cssColour(colour)}`}
          aria-pressed={voxel === value}
          style={{ '--swatch': cssColour(colour) }}
          onClick={() => onChange(voxel)}
        >
          <i />
          {material}
        </button>
      ))}
    </fieldset>
  );
}

/** The entry in use, which unfolds into the whole palette. */
export function MaterialField({
  label,
  palette,
  value,
  onChange,
  children,
}: SwatchProps & { readonly label: string; readonly children?: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { material, colour } = paletteEntry(palette, value) ?? palette[0];
  const choose = (voxel: number): void => {
    setOpen(false);
    onChange(voxel);
  };
  return (
    <>
      <Field label={label}>
        <button
          type="button"
          class="entry"
          aria-expanded={isOpen}
          style={{ '--swatch': cssColour(colour) }}
          onClick={() => setOpen(!isOpen)}
        >
          <i />
          {capitalised(material)}
          <Icon name="next" angle={(isOpen ? -1 : 1) * (Math.PI / 2)} />
        </button>
        {children}
      </Field>
      {isOpen && <Swatches palette={palette} value={value} onChange={choose} />}
    </>
  );
}
