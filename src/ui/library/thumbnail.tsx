import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MapCard } from '../../formats/mapCard.ts';
import { readPicture } from '../../platform/mapStore.ts';
import { Icon } from '../icon.tsx';
import { useBlobAddress } from './blobAddress.ts';

/** A stored map's picture, or an icon until it has one. */
export function Thumbnail({ id, card }: { id: string; card: MapCard }): JSX.Element {
  const [picture, setPicture] = useState<Blob | null>(null);
  useEffect(() => {
    readPicture(id).then(
      (bytes) => setPicture(bytes instanceof Uint8Array ? new Blob([bytes as Uint8Array<ArrayBuffer>]) : null),
      () => setPicture(null),
    );
  }, [id, card]);
  const address = useBlobAddress(picture);
  return address ? <img class="diorama" src={address} alt="" draggable={false} /> : <Icon name="maps" />;
}
