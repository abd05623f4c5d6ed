import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MATERIALS, type MaterialId } from '../../content/materials.ts';
import { symmetrise } from '../../editor/mapOperations.ts';
import { SYMMETRIES, type SymmetryId, symmetriesFor } from '../../editor/symmetry.ts';
import { Icon } from '../icon.tsx';
import type { MapDesk } from '../library/mapDesk.ts';
import { StampPicker } from '../library/stampPicker.tsx';
import { Tabs } from '../menu/fields.tsx';
import { Keys } from './commandButton.tsx';
import { COMMANDS } from './commands.ts';
import type { EditorModel } from './editorModel.ts';
import { capitalised, choicesOf, List } from './pickers.tsx';
import { OptionField } from './toolOptions.tsx';

type Props = { readonly model: EditorModel };

const LOOK_HINT = 'Drag to turn the map, and tap it to choose where test play starts.';
const MASK_MODES = { off: 'All', only: 'Only', except: 'Except' } as const;

function Actions({ model, desk }: Props & { readonly desk: MapDesk }): JSX.Element {
  return (
    <div class="actions">
      {model.bench.actions().map(({ id, name, shortcut, isEnabled }) => (
        <button
          key={id}
          type="button"
          class="card"
          aria-label={name}
          aria-disabled={!isEnabled}
          data-on={isEnabled && shortcut === 'Enter'}
          onClick={() => model.change((bench) => bench.run(id))}
        >
          {name} {shortcut && <Keys shortcut={shortcut} />}
        </button>
      ))}
      {model.bench.toolId === 'stamp' && <StampPicker desk={desk} />}
    </div>
  );
}

function MaskFields({ model }: Props): JSX.Element {
  const { mask, document } = model.bench;
  const materials = mask?.materials ?? ['grass', 'soil'];
  const set = (mode: keyof typeof MASK_MODES, chosen: readonly MaterialId[]): void =>
    model.change((bench) => {
      bench.mask = mode === 'off' ? null : { mode, materials: chosen };
    });
  const toggled = (id: MaterialId): MaterialId[] =>
    materials.includes(id) ? materials.filter((each) => each !== id) : [...materials, id];
  const used = (Object.keys(MATERIALS) as MaterialId[]).filter((id) =>
    document.settings.palette.some(({ material }) => material === id),
  );
  return (
    <>
      <Tabs
        label="Materials that tools change"
        options={MASK_MODES}
        value={mask?.mode ?? 'off'}
        onChange={(mode) => set(mode, materials)}
      />
      {mask && (
        <div class="chips">
          {used.map((id) => (
            <button
              key={id}
              type="button"
              class="card"
              aria-pressed={materials.includes(id)}
              onClick={() => set(mask.mode, toggled(id))}
            >
              {capitalised(id)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function SymmetryFields({ model }: Props): JSX.Element {
  const { symmetry, document } = model.bench;
  const set = (id: SymmetryId): void =>
    model.change((bench) => {
      bench.symmetry = id;
    });
  const choices = choicesOf(SYMMETRIES, symmetriesFor(document.world.size));
  const evenOut = (): void => model.sweep('Symmetry', () => symmetrise(model.bench));
  return (
    <>
      <List label="Kind of symmetry" value={symmetry} choices={choices} onChange={set} />
      {symmetry !== 'none' && (
        <button type="button" class="card" onClick={evenOut}>
          Even out the whole map now
        </button>
      )}
    </>
  );
}

/** What holds for every tool. Each is lit while it is at work, folded or not. */
function Guides({ model }: Props): JSX.Element {
  const [open, setOpen] = useState<string | null>(null);
  const { symmetry, mask } = model.bench;
  const guides = [
    { name: 'Symmetry', icon: 'mirror', isOn: symmetry !== 'none', Fields: SymmetryFields },
    { name: 'Mask', icon: 'health', isOn: mask !== null, Fields: MaskFields },
  ] as const;
  return (
    <>
      <div class="guides">
        {guides.map(({ name, icon, isOn }) => (
          <button
            key={name}
            type="button"
            class="card"
            data-on={isOn}
            aria-expanded={open === name}
            onClick={() => setOpen(open === name ? null : name)}
          >
            <Icon name={icon} /> {name}
            {isOn && <small> on</small>}
          </button>
        ))}
      </div>
      {guides.map(({ name, Fields }) => open === name && <Fields key={name} model={model} />)}
    </>
  );
}

/** The styles write it, since it is no part of the button's name. */
function UnderPointer({ model }: Props): JSX.Element {
  return <small data-reading={model.underPointer.value} />;
}

/** The tool in hand: what it does, and its options. */
export function ToolCard({ model, desk }: Props & { readonly desk: MapDesk }): JSX.Element {
  const { tool, toolId } = model.bench;
  const [isLooking, isFolded] = [model.isLooking.value, model.isCardFolded.value];
  const { name } = isLooking ? COMMANDS.look : tool;
  const fold = (): void => {
    model.isCardFolded.value = !isFolded;
  };
  return (
    <section class="tray editor-card tool-card" aria-label="Tool options">
      <h2>
        <button type="button" aria-label={`${name} options`} aria-expanded={!isFolded} onClick={fold}>
          <Icon name={isLooking ? COMMANDS.look.icon : toolId} />
          <span>{name}</span>
          {!isFolded && <UnderPointer model={model} />}
          <Icon name="next" angle={(isFolded ? 1 : -1) * (Math.PI / 2)} />
        </button>
      </h2>
      {!isFolded && (
        <div class="card-body">
          <p class="tool-hint">{isLooking ? LOOK_HINT : tool.hint}</p>
          {!isLooking && tool.options.map((option) => <OptionField key={option.id} model={model} option={option} />)}
          {!isLooking && <Actions model={model} desk={desk} />}
          {!isLooking && <Guides model={model} />}
        </div>
      )}
    </section>
  );
}
