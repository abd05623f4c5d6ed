import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isMapId } from '../../content/maps.ts';
import { REPLAY_SHELF } from '../../content/replays.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import type { ReplayLabel } from '../../formats/replayLabel.ts';
import type { KeptReplay } from '../../platform/replayStore.ts';
import { Icon } from '../icon.tsx';
import { mapPicture } from '../mapPicture.ts';
import { FilePicker } from '../menu/filePicker.tsx';
import { IconButton, MenuButton } from '../menu/menuButton.tsx';
import { MenuPage, Notice } from '../menu/menuPage.tsx';
import { clockText } from '../wording.ts';
import { UnkeptReplayNotice } from './unkeptReplay.tsx';
import '../styles/replayList.css';
import '../styles/replay.css';
import '../styles/replayTransport.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  readonly replays: readonly KeptReplay[];
  /** This build's. */
  readonly rules: string;
  readonly notice: string | null;
  readonly onWatch: (id: string) => void;
  readonly onExport: (id: string, label: ReplayLabel) => void;
  readonly onRemove: (id: string) => void;
  readonly onFile: (file: File) => void;
  readonly onBack: () => void;
}

function Summary({ label, rules }: { label: ReplayLabel; rules: string }): JSX.Element {
  const { mapId, mapName, modeName, headline, isTakeOver, ticks, savedAtMs } = label;
  const picture = mapId && isMapId(mapId) ? mapPicture(mapId) : undefined;
  return (
    <>
      <span class="replay-picture">
        {picture && <img src={picture} alt="" draggable={false} />}
        <Icon name="play" />
      </span>
      <span class="replay-words">
        <b>
          {modeName} · {mapName}
        </b>
        <span>
          <em data-won={headline === 'Victory'}>{headline ?? 'Unfinished'}</em> ·{' '}
          {clockText(Math.floor(ticks / TICKS_PER_S))}
          {isTakeOver && ' · taken over'}
        </span>
        <small>
          {WHEN.format(savedAtMs)}
          {label.rules !== rules && ' · from a version with other rules'}
        </small>
      </span>
    </>
  );
}

function Row({ kept, rules, onWatch, onExport, onRemove }: Props & { kept: KeptReplay }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { id, label } = kept;
  return (
    <li onFocusOut={() => setAsking(false)}>
      {label ? (
        <>
          <button type="button" class="card" data-sound="start" onClick={() => onWatch(id)}>
            <Summary label={label} rules={rules} />
          </button>
          <IconButton icon="download" label="Export" onPress={() => onExport(id, label)} />
        </>
      ) : (
        <Notice text={kept.refusal} />
      )}
      <button
        type="button"
        class="icon-button remove"
        aria-label={isAsking ? 'Delete it for good' : 'Delete'}
        data-asking={isAsking}
        onClick={() => (isAsking ? onRemove(id) : setAsking(true))}
      >
        {isAsking ? 'Delete?' : <Icon name="close" />}
      </button>
    </li>
  );
}

export function ReplayList(props: Props): JSX.Element {
  const { replays, notice, onFile, onBack } = props;
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>('.replays .card')?.focus();
  }, [replays.length]);
  const actions = (
    <FilePicker onFile={onFile}>
      {(pick) => (
        <MenuButton icon="upload" onPress={pick}>
          Open a file
        </MenuButton>
      )}
    </FilePicker>
  );
  return (
    <MenuPage kind="replays" title="Replays" actions={actions} onBack={onBack}>
      <Notice text={notice} />
      <UnkeptReplayNotice isAtHand={false} />
      <p class="aside">
        {replays.length === 0
          ? 'Every battle that you play turns up here, to watch, to share, or to take over at any moment.'
          : `The last ${REPLAY_SHELF.most} battles are kept. Export one to keep it for good, or to share it.`}
      </p>
      <ul>
        {replays.map((kept) => (
          <Row key={kept.id} {...props} kept={kept} />
        ))}
      </ul>
    </MenuPage>
  );
}
