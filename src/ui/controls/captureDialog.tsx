import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { REBINDING_WAIT_MS } from '../../content/controls.ts';
import { ACTION_NAMES, type Code, isPadScheme, type Scheme } from '../../input/bindings.ts';
import { onPadPress } from '../../input/gamepads.ts';
import { codeLabel } from '../../input/keyLabels.ts';
import { bindingsOf, preferences } from '../../input/preferences.ts';
import { isEssential, rebind, type Slot, withCodes } from '../../input/rebinding.ts';
import { MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { changePreferences } from './storedPreferences.ts';

/** Keys and buttons that are heard here do nothing else. `onCode` hears only those of the scheme's device. */
function listenForCode(scheme: Scheme, onCode: (code: Code) => void, onCancel: () => void, signal: AbortSignal): void {
  const early = { signal, capture: true };
  const isKeys = scheme !== 'mouse' && !isPadScheme(scheme);
  const onKey = (event: KeyboardEvent): void => {
    event.stopImmediatePropagation();
    if (!isKeys && event.code !== 'Escape' && !event.repeat) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code === 'Escape') onCancel();
    else onCode(event.code);
  };
  const onButton = ({ pointerType, button, target }: PointerEvent): void => {
    if (pointerType === 'mouse' && !(target as Element).closest('button')) onCode(button);
  };
  window.addEventListener('keydown', onKey, early);
  if (scheme === 'mouse') window.addEventListener('pointerdown', onButton, early);
  if (isPadScheme(scheme))
    onPadPress((_pad, code, from) => {
      if (from === scheme) onCode(code);
      return true;
    }, signal);
}

/** Arrows are drawn elsewhere, and spelt here. */
function spelt(scheme: Scheme, code: Code): string {
  return codeLabel(scheme, code, true).replace('Arrow', '');
}

function swapNote(other: Slot, slot: Slot): string {
  const names = (bindingsOf(other.scheme)[other.action] ?? []).map((code) => spelt(other.scheme, code));
  const name = `${ACTION_NAMES[other.action]}${other.scheme === slot.scheme ? '' : ' on the other half'}`;
  return `${name} had that, and now has ${names.join(' or ') || 'nothing'}.`;
}

interface Props {
  readonly slot: Slot;
  /** `note` tells what else has changed. */
  readonly onClose: (note: string | null) => void;
}

/** It gives up after a while, since a player who has only a gamepad has no button to spare for that. */
export function CaptureDialog({ slot, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const close = (note: string | null = null): void => {
    dialog.current?.close();
    onClose(note);
  };
  const onCode = (code: Code): void => {
    const result = rebind(preferences.value.bindings, slot, code);
    if (result.kind === 'reserved') setRefusal('That key has a fixed use. Try another.');
    else if (result.kind === 'needed') setRefusal(`${ACTION_NAMES[result.other.action]} needs that one. Try another.`);
    else {
      changePreferences({ bindings: result.changes });
      close(result.other && swapNote(result.other, slot));
    }
  };
  const unbind = (): void => {
    changePreferences({ bindings: withCodes(preferences.value.bindings, slot, []) });
    close();
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (!dialog.current?.open) dialog.current?.showModal();
    listenForCode(slot.scheme, onCode, close, listening.signal);
    const timer = isPadScheme(slot.scheme) ? setTimeout(close, REBINDING_WAIT_MS) : undefined;
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [slot, refusal]);
  const name = ACTION_NAMES[slot.action];
  return (
    <dialog class="sheet capture" aria-label={name} ref={dialog} onCancel={() => close()}>
      <div class="stack">
        <h2>{name}</h2>
        <p class="aside">
          {isPadScheme(slot.scheme)
            ? 'Press a button or push a stick. Wait, to leave it as it is.'
            : `Press a ${slot.scheme === 'mouse' ? 'mouse button' : 'key'}. Esc leaves it as it is.`}
        </p>
        <Notice text={refusal} />
        <footer>
          <MenuButton icon="back" sound="back" onPress={close}>
            Cancel
          </MenuButton>
          {!isEssential(slot) && (
            <MenuButton icon="close" onPress={unbind}>
              None
            </MenuButton>
          )}
        </footer>
      </div>
    </dialog>
  );
}
