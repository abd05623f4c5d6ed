import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Encoding } from '../../../formats/sources/source.ts';
import { Choice, Field, TextField } from '../../menu/fields.tsx';
import { FilePicker } from '../../menu/filePicker.tsx';
import { IconButton, MenuButton } from '../../menu/menuButton.tsx';
import { originOf, rebased } from './draft.ts';
import type { Drafting } from './useDrafting.ts';

const KINDS = { flat: 'Flat ground', seed: 'A seed', file: 'A file' };
const ENCODING_NAMES: Readonly<Record<Encoding, string>> = {
  brightness: 'Brightness',
  'terrain-rgb': 'Terrain-RGB',
  terrarium: 'Terrarium',
};
/** Nine digits always fit in 32 bits. */
const SEED_DIGITS = 9;
const TYPING_PAUSE_MS = 350;

function SeedField({
  seed,
  onSeed,
  fresh,
}: {
  seed: number;
  onSeed(seed: number): void;
  fresh(): number;
}): JSX.Element {
  const [typed, setTyped] = useState(`${seed}`);
  useLayoutEffect(() => {
    if (!/^\d+$/.test(typed) || Number(typed) === seed) return;
    const timer = setTimeout(onSeed, TYPING_PAUSE_MS, Number(typed));
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <TextField
      label="Seed"
      value={typed}
      maxLength={SEED_DIGITS}
      isNumeric
      onChange={(text) => setTyped(text.replace(/\D/g, ''))}
    >
      <IconButton icon="dice" label="Another seed" onPress={() => setTyped(`${fresh()}`)} />
    </TextField>
  );
}

/** Where the first layer comes from, and how its file is read. */
export function SourceControls({ drafting: { draft, load, freshSeed } }: { drafting: Drafting }): JSX.Element {
  const { origin, encoding, raw } = draft.layers[0].source;
  const sow = (seed: number): void => load({ kind: 'seed', seed }, rebased);
  return (
    <>
      <FilePicker onFile={(file) => load(originOf(file), rebased)}>
        {(pick) => (
          <Choice
            label="From"
            options={KINDS}
            value={origin.kind}
            onChange={(kind) => {
              if (kind === 'file') pick();
              else if (kind === 'flat') load({ kind }, rebased);
              else if (origin.kind !== 'seed') sow(freshSeed());
            }}
          />
        )}
      </FilePicker>
      {origin.kind === 'seed' && <SeedField seed={origin.seed} onSeed={sow} fresh={freshSeed} />}
      {origin.kind === 'file' && encoding && (
        <Choice
          label="Encoding"
          options={ENCODING_NAMES}
          value={encoding}
          onChange={(id) => load(originOf(origin.file, { encoding: id }), rebased)}
        />
      )}
      {origin.kind === 'file' && raw && (
        <Field label="Layout">
          <MenuButton icon="pencil" note="If the land is noise or stripes" onPress={() => load(origin, rebased, raw)}>
            Size and byte order
          </MenuButton>
        </Field>
      )}
    </>
  );
}
