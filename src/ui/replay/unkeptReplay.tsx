import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { StorageFault } from '../../platform/database.ts';
import { Notice } from '../menu/menuPage.tsx';

/** Why the latest battle's replay could not be stored. */
export const replayFault = signal<StorageFault | null>(null);

const CAUSES = { full: 'full', denied: 'forbidden' } as const;

/** `isAtHand` where a button still leads to it. */
export function UnkeptReplayNotice({ isAtHand }: { isAtHand: boolean }): JSX.Element | null {
  const fault = replayFault.value;
  if (!fault) return null;
  const cause = `this browser’s storage is ${CAUSES[fault]}.`;
  return (
    <Notice
      text={
        isAtHand
          ? `The replay wasn’t stored: ${cause} To keep it, watch it and export it.`
          : `The last battle’s replay wasn’t stored whole: ${cause}`
      }
    />
  );
}
