import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';

/** 'off': the player chose to leave another save alone. 'overtaken': another tab has written since this one did. */
export type SaveState = 'saving' | 'saved' | 'off' | 'full' | 'denied' | 'overtaken';

export interface Saving {
  readonly state: ReadonlySignal<SaveState>;
  insist(): void;
}

/** What is wrong, and the button that may mend it. */
const FAULTS: Partial<Record<SaveState, readonly [string, string]>> = {
  full: ['Not saved: there is no room left to store it. You can play on.', 'Try again'],
  denied: ['Not saved: this browser won’t store it. You can play on.', 'Try again'],
  overtaken: ['Not saved: another tab has saved a tournament since. You can play on.', 'Save this one instead'],
};

export function SaveMark({ state }: { state: SaveState | 'failed' }): JSX.Element {
  return (
    <span class={`save-mark ${state}`} role="status">
      {state === 'saved' && <Icon name="check" />}
      {state === 'saved' ? 'Saved' : state === 'saving' ? 'Saving…' : 'Not saved'}
    </span>
  );
}

export function SaveNotice({ saving }: { saving: Saving }): JSX.Element | null {
  const fault = FAULTS[saving.state.value];
  if (!fault) return null;
  return (
    <p class="notice save-notice" role="alert">
      <Icon name="warning" />
      <span>{fault[0]}</span>
      <button type="button" class="button" onClick={() => saving.insist()}>
        {fault[1]}
      </button>
    </p>
  );
}
