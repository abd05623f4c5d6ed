import type { JSX } from 'preact';
import { VOXEL_M } from '../../content/units.ts';
import type { OwnMap } from '../../platform/ownMaps.ts';
import { Icon } from '../icon.tsx';
import { IconButton } from '../menu/menuButton.tsx';
import { Thumbnail } from './thumbnail.tsx';

const DATES = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});

interface Props {
  readonly map: OwnMap;
  onEdit(): void;
  onPlay(): void;
  onMore(): void;
}

export function MapTile({ map: { id, card }, onEdit, onPlay, onMore }: Props): JSX.Element {
  const { name, size, changedAt } = card;
  return (
    <li class="map-tile">
      <button type="button" class="card" aria-label={`Edit ${name}`} onClick={onEdit}>
        <Thumbnail id={id} card={card} />
        <span class="badge">
          <Icon name="pencil" /> Edit
        </span>
      </button>
      <p>
        <b>{name}</b>
        <small>
          {size.x * VOXEL_M} × {size.z * VOXEL_M} m · {DATES.format(changedAt)}
        </small>
      </p>
      <IconButton icon="play" label={`Play ${name}`} onPress={onPlay} />
      <IconButton icon="more" label={`More for ${name}`} onPress={onMore} />
    </li>
  );
}
