import { actionOf, type KeySet, SLOT_KEYS } from './bindings.ts';
import type { Controls } from './controls.ts';
import { bindingsOf, keyAction } from './preferences.ts';

export interface Typist {
  readonly keys: KeySet;
  readonly controls: Controls;
}

/** Feeds the keyboard to its players until `signal` aborts. A key that two of them have goes to the one with a half. */
export function listenToKeyboard(players: readonly Typist[], signal: AbortSignal): void {
  const typists = players.toSorted((a, b) => Number(a.keys === 'keyboard') - Number(b.keys === 'keyboard'));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const slot = SLOT_KEYS.indexOf(event.code);
    const typist = typists.find(({ keys }) =>
      slot < 0 ? actionOf(bindingsOf(keys), event.code) : keys !== 'rightKeys',
    );
    if (!typist) return;
    event.preventDefault();
    if (event.repeat) return;
    const { keys, controls } = typist;
    const action = actionOf(bindingsOf(keys), event.code);
    if (action?.startsWith('aim') || controls.device !== 'mouse') controls.device = keys;
    if (action) controls.hold(event.code, keyAction(action));
    else controls.chooseSlot(slot);
  };
  const onKeyUp = ({ code }: KeyboardEvent): void => {
    for (const { controls } of typists) controls.release(code);
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
}
