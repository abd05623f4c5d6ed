import type { JSX } from 'preact';
import type { Clip } from '../../../editor/clip.ts';
import type { BattleMap } from '../../../protocol/setup.ts';
import { Dialog } from '../../menu/dialog.tsx';
import { MenuButton } from '../../menu/menuButton.tsx';
import { Notice } from '../../menu/menuPage.tsx';
import { useBlobAddress } from '../blobAddress.ts';
import { type Job, JobProgress, useJob } from '../job.tsx';
import type { Draft, Importer } from './draft.ts';

/** Where a new map can go. Either way it joins the library. */
export interface Destinations {
  /** The one that is offered first. */
  readonly likelier: 'edit' | 'play';
  edit(map: BattleMap): void;
  play(map: BattleMap): void;
  /** For a scene, while there is an open map to press it on. */
  readonly stamp?: (clip: Clip) => void;
}

interface Props {
  readonly importer: Importer;
  readonly draft: Draft;
  readonly destinations: Destinations;
}

export function DestinationButtons({ importer, draft, destinations, making }: Props & { making: Job }): JSX.Element {
  const { edit, play, stamp } = destinations;
  const { kind, origin } = draft.layers[0].source;
  const likelier = stamp && kind === 'vox' ? 'stamp' : destinations.likelier;
  const press = (): void => making.start('Reading', (watch) => importer.stamp(origin, watch), stamp);
  const make = (use: (map: BattleMap) => void): void =>
    making.start('Shaping the land', (watch) => importer.make(draft, watch), use);
  return (
    <>
      {likelier === 'stamp' && (
        <MenuButton icon="stamp" primary onPress={press}>
          Use as a stamp
        </MenuButton>
      )}
      <MenuButton icon="pencil" primary={likelier === 'edit'} onPress={() => make(edit)}>
        Edit
      </MenuButton>
      <MenuButton icon="play" primary={likelier === 'play'} sound="start" onPress={() => make(play)}>
        Play
      </MenuButton>
    </>
  );
}

/** For a finished map, which has no options. */
export function MapFileDialog({ onClose, ...props }: Props & { onClose: () => void }): JSX.Element {
  const making = useJob();
  const { name, about, picture } = props.draft.layers[0].source;
  return (
    <Dialog title={name} kind="named" onClose={onClose}>
      <img class="diorama" src={useBlobAddress(picture)} alt="" />
      <p class="aside">{about}. It will be added to your maps.</p>
      <Notice text={making.fault} />
      <JobProgress job={making} />
      <div class="pair">
        <DestinationButtons {...props} making={making} />
      </div>
    </Dialog>
  );
}
