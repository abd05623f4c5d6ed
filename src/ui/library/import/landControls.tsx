import type { JSX } from 'preact';
import { IMPORT_SIZE, MAX_RELIEF_M } from '../../../content/importing.ts';
import type { ThemeId } from '../../../content/mapThemes.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { ImportOptions } from '../../../formats/import/importJob.ts';
import { AutoButton, Dropdown, Slider, Switch } from '../../menu/fields.tsx';
import { type Draft, type DraftPreview, loneKindOf } from './draft.ts';

const THEME_NAMES: Readonly<Record<ThemeId, string>> = {
  meadow: 'Meadow',
  autumn: 'Autumn',
  alpine: 'Alpine',
  snow: 'Snow',
  desert: 'Desert',
  erg: 'Dunes',
  tropic: 'Tropics',
  volcanic: 'Volcanic',
};

interface Props {
  readonly draft: Draft;
  readonly preview: DraftPreview | null;
  readonly onChange: (change: Partial<ImportOptions>) => void;
}

/** Only those that make a difference to this draft. */
export function LandControls({ draft, preview, onChange }: Props): JSX.Element {
  const { options } = draft;
  const alone = loneKindOf(draft);
  const reliefM = options.reliefM ?? preview?.reliefM ?? 0;
  const water = options.water ?? preview?.water ?? 0;
  const hasRelief = alone !== 'flat' && alone !== 'vox';
  const autoTheme = preview && options.theme === null ? `Auto (${THEME_NAMES[preview.theme]})` : 'Auto';
  return (
    <>
      <Slider
        label="Size"
        value={options.size}
        min={IMPORT_SIZE.least}
        max={IMPORT_SIZE.most}
        step={IMPORT_SIZE.step}
        text={`${options.size * VOXEL_M} m`}
        onChange={(size) => onChange({ size })}
      />
      {hasRelief && (
        <>
          <Slider
            label="Height"
            value={reliefM}
            min={1}
            max={MAX_RELIEF_M}
            step={1}
            text={`${Math.round(reliefM)} m`}
            onChange={(to) => onChange({ reliefM: to })}
          >
            <AutoButton
              label="a height that tanks can drive"
              value={options.reliefM === null}
              onChange={(isAuto) => onChange({ reliefM: isAuto ? null : reliefM })}
            />
          </Slider>
          <Slider
            label="Water"
            value={water}
            max={1}
            step={0.01}
            text={water === 0 ? 'None' : `${(water * reliefM).toFixed(1)} m`}
            onChange={(to) => onChange({ water: to })}
          >
            <AutoButton
              label="water in the lowest places"
              value={options.water === null}
              onChange={(isAuto) => onChange({ water: isAuto ? null : water })}
            />
          </Slider>
          <Slider
            label="Smoothing"
            value={options.smoothing}
            max={1}
            step={0.05}
            text={options.smoothing === 0 ? 'None' : `${Math.round(100 * options.smoothing)}%`}
            onChange={(smoothing) => onChange({ smoothing })}
          />
        </>
      )}
      <Dropdown<ThemeId | 'auto'>
        label="Biome"
        options={{ auto: autoTheme, ...THEME_NAMES }}
        value={options.theme ?? 'auto'}
        onChange={(id) => onChange({ theme: id === 'auto' ? null : id })}
      />
      <Switch
        label="Trees, rocks and ruins"
        note=""
        value={options.hasProps}
        onChange={(hasProps) => onChange({ hasProps })}
      />
    </>
  );
}
