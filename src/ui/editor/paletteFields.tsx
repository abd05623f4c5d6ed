import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MATERIALS, type MaterialId } from '../../content/materials.ts';
import { FIRST_SOLID, type PaletteEntry, paletteEntry, STANDARD_PALETTE, VOXEL } from '../../content/palette.ts';
import { setPaletteEntry } from '../../editor/mapOperations.ts';
import { MOST_ENTRIES } from '../../editor/palettes.ts';
import { Field, Switch } from '../menu/fields.tsx';
import { cssColour } from '../wording.ts';
import type { EditorModel } from './editorModel.ts';
import { capitalised, ListField, MaterialField } from './pickers.tsx';

const LAMP_GLOW = 0.8;
const KINDS = Object.keys(MATERIALS).map((id) => ({ id, name: capitalised(id) }));

export function PaletteFields({ model }: { model: EditorModel }): JSX.Element {
  const { document } = model.bench;
  const { palette } = document.settings;
  const [chosen, choose] = useState(VOXEL.grass);
  // Undo may have taken the chosen entry away.
  const voxel = Math.min(chosen, FIRST_SOLID + palette.length - 1);
  const entry = paletteEntry(palette, voxel);
  const set = (at: number, change: Partial<PaletteEntry>): void =>
    model.change((bench) => bench.perform('Palette', () => setPaletteEntry(document, at, { ...entry, ...change })));
  const isFull = palette.length >= MOST_ENTRIES;
  const add = (): void => {
    if (isFull) return;
    set(FIRST_SOLID + palette.length, {});
    choose(FIRST_SOLID + palette.length);
  };
  return (
    <>
      <p class="tool-hint">A change to an entry changes all the ground that is made of it.</p>
      <MaterialField label="Entry" palette={palette} value={voxel} onChange={choose} />
      <Field label="Colour">
        <input
          type="color"
          class="entry"
          aria-label="Colour"
          value={cssColour(entry.colour)}
          onChange={({ currentTarget }) => set(voxel, { colour: Number.parseInt(currentTarget.value.slice(1), 16) })}
        />
      </Field>
      {voxel >= FIRST_SOLID + STANDARD_PALETTE.length && (
        <ListField<MaterialId>
          label="Acts as"
          value={entry.material}
          choices={KINDS}
          onChange={(material) => set(voxel, { material })}
        />
      )}
      <Switch
        label="Glows"
        note=""
        value={Boolean(entry.glow)}
        onChange={(glows) => set(voxel, { glow: glows ? LAMP_GLOW : 0 })}
      />
      <button type="button" class="card" aria-disabled={isFull} onClick={add}>
        New entry like this{' '}
        <small>
          {palette.length} of {MOST_ENTRIES}
        </small>
      </button>
    </>
  );
}
