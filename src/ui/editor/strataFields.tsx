import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_BEDS } from '../../content/editing.ts';
import { MAP_VOXEL, type MapVoxelName, paletteWith } from '../../content/mapPalette.ts';
import { THEMES } from '../../content/mapThemes.ts';
import { MATERIALS, type Material } from '../../content/materials.ts';
import { paletteEntry } from '../../content/palette.ts';
import type { Strata } from '../../content/themes/theme.ts';
import { VOXEL_M } from '../../content/units.ts';
import { strataOf, themeIdOf } from '../../editor/land/geology.ts';
import { setStrata } from '../../editor/mapOperations.ts';
import { IconButton } from '../menu/menuButton.tsx';
import { cssColour } from '../wording.ts';
import type { EditorModel } from './editorModel.ts';
import { capitalised, List } from './pickers.tsx';

/** In voxels. */
const THICKNESSES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32];

const BEDS = (Object.keys(MAP_VOXEL) as MapVoxelName[]).flatMap((id) => {
  const { material } = paletteEntry(paletteWith({}), MAP_VOXEL[id]);
  const isEarth = (MATERIALS[material] as Material).isEarth && material !== 'grass' && material !== 'bedrock';
  return isEarth ? { id, name: capitalised(id), group: capitalised(material) } : [];
});

/** The beds are laid only on request, since that rewrites the whole map. */
export function StrataFields({ model }: { model: EditorModel }): JSX.Element {
  const { document } = model.bench;
  const theme = THEMES[themeIdOf(document.settings)];
  const [draft, setDraft] = useState<Strata | null>(null);
  const strata = draft ?? strataOf(document.settings);
  const palette = paletteWith(theme.colours);
  const lay = (): void => {
    if (draft) model.sweep('Strata', () => setStrata(document, draft));
    setDraft(null);
  };
  const rows = strata.map(([bed, voxels], index) => (
    <li key={index} style={{ '--swatch': cssColour(paletteEntry(palette, MAP_VOXEL[bed]).colour) }}>
      <List<MapVoxelName>
        label={`Bed ${index + 1}`}
        value={bed}
        choices={BEDS}
        onChange={(id) => setDraft(strata.with(index, [id, voxels]))}
      />
      <List
        label={`Thickness of bed ${index + 1}`}
        value={String(voxels)}
        choices={[...new Set([...THICKNESSES, voxels])]
          .sort((a, b) => a - b)
          .map((count) => ({ id: String(count), name: `${count * VOXEL_M} m` }))}
        onChange={(count) => setDraft(strata.with(index, [bed, Number(count)]))}
      />
      <IconButton
        icon="erase"
        label={`Remove bed ${index + 1}`}
        isSpent={strata.length === 1}
        onPress={() => setDraft(strata.toSpliced(index, 1))}
      />
    </li>
  ));
  const isFull = strata.length >= MOST_BEDS;
  return (
    <>
      <p class="tool-hint">
        The beds under the topsoil, which repeat to the sky. Rock is slow to drill, and sand is quick.
      </p>
      <div class="actions">
        <button
          type="button"
          class="card"
          aria-disabled={isFull}
          onClick={() => isFull || setDraft([...strata, ['clay', 4]])}
        >
          Add a bed
        </button>
        <button type="button" class="card" aria-disabled={!draft} data-on={Boolean(draft)} onClick={lay}>
          Lay them
        </button>
      </div>
      <ul class="beds">{rows.toReversed()}</ul>
    </>
  );
}
