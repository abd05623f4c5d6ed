import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MenuButton } from '../menu/menuButton.tsx';

const WORDS = {
  saving: 'Saving…',
  saved: 'Saved. You can continue it from the title.',
  failed: 'Not saved: this browser’s storage is full or forbidden.',
  barred: 'Not saved.',
} as const;

/** 'barred' is by a save that is damaged or newer, which only the player may replace. */
export type BattleSavingState = keyof typeof WORDS;

export interface BattleSaving {
  readonly state: ReadonlySignal<BattleSavingState>;
  readonly refusal: ReadonlySignal<string | null>;
  replace(): void;
}

export function BattleSavingStatus({ saving }: { saving: BattleSaving }): JSX.Element {
  const isBarred = saving.state.value === 'barred';
  return (
    <div class="battle-saving">
      <p role="status">
        {WORDS[saving.state.value]} {isBarred && saving.refusal.value}
      </p>
      {isBarred && (
        <MenuButton icon="warning" onPress={() => saving.replace()}>
          Save over it
        </MenuButton>
      )}
    </div>
  );
}
