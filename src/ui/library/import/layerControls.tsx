import type { JSX } from 'preact';
import { MAX_LAYERS } from '../../../content/importing.ts';
import { MAX_FORMULA_LENGTH } from '../../../formats/import/formula.ts';
import { BLENDS, type BlendId, layerOf } from '../../../formats/import/importJob.ts';
import { Choice, Field, Slider, TextField } from '../../menu/fields.tsx';
import { FilePicker } from '../../menu/filePicker.tsx';
import { IconButton, MenuButton } from '../../menu/menuButton.tsx';
import { useBlobAddress } from '../blobAddress.ts';
import { type DraftLayer, loneKindOf, originOf } from './draft.ts';
import type { Drafting } from './useDrafting.ts';

const BLEND_NAMES = Object.fromEntries(Object.entries(BLENDS).map(([id, { name }]) => [id, name])) as Record<
  BlendId,
  string
>;

interface LayerProps {
  readonly layer: DraftLayer;
  readonly letter: string;
  readonly isBlended: boolean;
  readonly onChange: (layer: DraftLayer) => void;
  /** null for the first, which the others lie on. */
  readonly onRemove: (() => void) | null;
}

function LayerRow({ layer, letter, isBlended, onChange, onRemove }: LayerProps): JSX.Element {
  const { source, blend, strength } = layer;
  return (
    <li aria-label={`Layer ${letter}`}>
      <header>
        <b>{letter}</b>
        <img src={useBlobAddress(source.picture)} alt="" />
        <span>
          {source.name} <small>{isBlended ? BLENDS[blend].description : source.about}</small>
        </span>
        {onRemove && <IconButton icon="erase" label={`Remove layer ${letter}`} onPress={onRemove} />}
      </header>
      {isBlended && (
        <>
          <Choice
            label="Blend"
            options={BLEND_NAMES}
            value={blend}
            onChange={(id) => onChange({ ...layer, blend: id })}
          />
          <Slider
            label="Strength"
            value={strength}
            max={1}
            step={0.05}
            text={`${Math.round(100 * strength)}%`}
            onChange={(to) => onChange({ ...layer, strength: to })}
          />
        </>
      )}
    </li>
  );
}

export function LayerControls({ drafting }: { drafting: Drafting }): JSX.Element {
  const { draft, change, changeOptions, load, loadDrape, freshSeed } = drafting;
  const { layers, drape, options } = draft;
  const add: Parameters<typeof load>[1] = (now, source) => ({ ...now, layers: [...now.layers, layerOf(source)] });
  const isFull = layers.length >= MAX_LAYERS;
  return (
    <>
      <ol class="layers">
        {layers.map((layer, index) => (
          <LayerRow
            key={layer.source}
            layer={layer}
            letter={String.fromCharCode('a'.charCodeAt(0) + index)}
            isBlended={index > 0 && options.formula.trim() === ''}
            onChange={(changed) => change({ layers: layers.with(index, changed) })}
            onRemove={index > 0 ? () => change({ layers: layers.toSpliced(index, 1) }) : null}
          />
        ))}
      </ol>
      <div class="pair">
        <FilePicker onFile={(file) => load(originOf(file), add)}>
          {(pick) => (
            <MenuButton icon="plus" isSpent={isFull} onPress={pick}>
              File layer
            </MenuButton>
          )}
        </FilePicker>
        <MenuButton icon="dice" isSpent={isFull} onPress={() => load({ kind: 'seed', seed: freshSeed() }, add)}>
          Random layer
        </MenuButton>
      </div>
      <TextField
        label="Formula"
        value={options.formula}
        maxLength={MAX_FORMULA_LENGTH}
        placeholder={layers.length > 1 ? 'max(a, b * x)' : 'a + 0.3 * x'}
        onChange={(formula) => changeOptions({ formula })}
      />
      <small>It replaces the blends. The layers, and x and y across the map, each run from 0 to 1.</small>
      {loneKindOf(draft) !== 'vox' && (
        <Field label="Colours">
          <FilePicker onFile={loadDrape}>
            {(pick) => (
              <MenuButton icon="picture" note={drape?.file.name} onPress={pick}>
                Drape an image
              </MenuButton>
            )}
          </FilePicker>
          {drape && <IconButton icon="erase" label="Remove the draped image" onPress={() => change({ drape: null })} />}
        </Field>
      )}
    </>
  );
}
