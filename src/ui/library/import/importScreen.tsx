import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIBRARY } from '../../../content/library.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { Dialog } from '../../menu/dialog.tsx';
import { Tabs, TextField } from '../../menu/fields.tsx';
import { MenuPage, Notice } from '../../menu/menuPage.tsx';
import { JobProgress, useJob } from '../job.tsx';
import { CropControls, CropView } from './cropping.tsx';
import { DestinationButtons, type Destinations } from './destinations.tsx';
import type { Draft, Importer } from './draft.ts';
import { LandControls } from './landControls.tsx';
import { LandView } from './landView.tsx';
import { LayerControls } from './layerControls.tsx';
import { ReadingDialog } from './readingDialog.tsx';
import { SourceControls } from './sourceControls.tsx';
import { useDrafting } from './useDrafting.ts';
import { usePreview } from './usePreview.ts';

const TABS = { land: 'Land', crop: 'Crop', layers: 'Layers and colours' };
/** Less than this much open ground makes a poor battle. */
const CRAMPED_SHARE = 0.2;

interface Props {
  readonly importer: Importer;
  readonly first: Draft;
  readonly destinations: Destinations;
  readonly freshSeed: () => number;
  readonly onBack: () => void;
}

/** Makes a map of flat ground, a seed or a file. */
export function ImportScreen({ importer, first, destinations, freshSeed, onBack }: Props): JSX.Element {
  const drafting = useDrafting(importer, first, freshSeed);
  const { draft, reading, sowing, changeOptions } = drafting;
  const making = useJob();
  const isPaused = making.progress !== null || sowing.progress !== null || reading !== null;
  const { preview, fault, isStale } = usePreview(importer, isPaused ? null : draft);
  const [tab, setTab] = useState<keyof typeof TABS>('land');
  const { source } = draft.layers[0];
  const cropping = { crop: draft.options.crop, onChange: (crop: Draft['options']['crop']) => changeOptions({ crop }) };
  const actions = <DestinationButtons {...{ importer, draft, destinations, making }} />;
  return (
    <MenuPage kind="import" title="New map" actions={actions} onBack={onBack}>
      <figure class="panel preview" aria-busy={isStale}>
        <div class="viewport">
          {tab === 'crop' ? <CropView source={source} {...cropping} /> : preview && <LandView preview={preview} />}
          {isStale && (
            <div class="bar endless">
              <i style={{ scale: '0.3 1' }} />
            </div>
          )}
        </div>
        <Notice text={making.fault ?? sowing.fault ?? fault} />
        <figcaption>
          <span>
            {source.name} <small>{source.about}</small>
          </span>
          {preview && (
            <span class={preview.drivableShare < CRAMPED_SHARE ? 'cramped' : ''}>
              {preview.size.x * VOXEL_M} × {preview.size.z * VOXEL_M} m{' '}
              <small>{Math.round(100 * preview.drivableShare)}% open to tanks</small>
            </span>
          )}
        </figcaption>
      </figure>
      <section class="panel options" aria-label="Options">
        <Tabs label="Options" options={TABS} value={tab} onChange={setTab} />
        {tab === 'land' && (
          <>
            <TextField
              label="Name"
              value={draft.options.name}
              maxLength={LIBRARY.mostNameLength}
              onChange={(name) => changeOptions({ name })}
            />
            <SourceControls drafting={drafting} />
            <LandControls draft={draft} preview={preview} onChange={changeOptions} />
          </>
        )}
        {tab === 'crop' && <CropControls {...cropping} />}
        {tab === 'layers' && <LayerControls drafting={drafting} />}
      </section>
      {reading && <ReadingDialog reading={reading} onClose={drafting.endReading} />}
      {making.progress && (
        <Dialog title={draft.options.name} kind="named" onClose={making.cancel}>
          <JobProgress job={making} />
        </Dialog>
      )}
    </MenuPage>
  );
}
