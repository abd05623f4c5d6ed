import { actionOfKey, SLOT_KEYS } from './bindings.ts';
import type { Controls } from './controls.ts';

/** Feeds the keyboard to `controls` until `signal` aborts. */
export function listenToKeyboard(controls: Controls, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionOfKey(event.code);
    const slot = SLOT_KEYS.indexOf(event.code);
    if (!action && slot < 0) return;
    event.preventDefault();
    if (event.repeat) return;
    if (action?.startsWith('aim') || controls.device === 'touch') controls.device = 'keyboard';
    if (action) controls.hold(event.code, action);
    else controls.chooseSlot(slot);
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', (event) => controls.release(event.code), { signal });
}
