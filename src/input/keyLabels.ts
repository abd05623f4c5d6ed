import { signal } from '@preact/signals';
import { type Action, axisOf, type Code, PAD_BUTTON, type Scheme, SLOT_KEYS, STANDARD_PAD } from './bindings.ts';
import type { Device } from './controls.ts';
import { padInHand } from './gamepads.ts';
import { bindingsOf, keyAction } from './preferences.ts';

const NAMED_KEYS: Readonly<Record<string, string>> = {
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
  Escape: 'Esc',
  CapsLock: 'Caps',
};
// biome-ignore format: a keyboard reads best in rows
const QWERTY_MARKS: Readonly<Record<string, string>> = {
  Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\',
  Semicolon: ';', Quote: "'", IntlBackslash: '<', Comma: ',', Period: '.', Slash: '/',
};
const MOUSE_BUTTONS = ['Left click', 'Middle click', 'Right click'];
const PAD_NAMES: Readonly<Record<string, string>> = {
  back: 'Back',
  start: 'Start',
  leftStick: 'L3',
  rightStick: 'R3',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};
const STICK_WAYS = ['left', 'right', 'up', 'down'];

type LayoutMap = ReadonlyMap<string, string>;
const layout = signal<LayoutMap>(new Map());

/** Only Chromium tells what is printed on the keys, and not inside a frame. Elsewhere each is learnt when it is pressed. */
export async function readKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } };
  const told = await keyboard?.getLayoutMap().catch(() => null);
  if (told) layout.value = told;
  else window.addEventListener('keydown', learnKey, { capture: true });
}

function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (key.length === 1 && !shiftKey && !altKey && layout.value.get(code) !== key)
    layout.value = new Map(layout.value).set(code, key);
}

/** Arrows come back as 'ArrowUp' and so on, to be drawn. */
export function keyLabel(code: string): string {
  const printed = code.startsWith('Key') ? code.slice('Key'.length) : QWERTY_MARKS[code];
  if (printed) return (layout.value.get(code) ?? printed).toUpperCase();
  return NAMED_KEYS[code] ?? code.replace('Digit', '').replace('Numpad', 'Num ');
}

/** `isFull` tells apart what a hint needn't: the two Shift keys, and the ways of a stick. */
export function codeLabel(scheme: Scheme, code: Code, isFull = false): string {
  if (typeof code === 'string')
    return isFull && code.startsWith('Shift') ? `${code.slice('Shift'.length)} Shift` : keyLabel(code);
  if (scheme === 'mouse') return MOUSE_BUTTONS[code] ?? `Mouse ${code + 1}`;
  const half = axisOf(code);
  if (half && scheme === STANDARD_PAD) {
    const stick = half.axis < 2 ? 'LS' : 'RS';
    return isFull ? `${stick} ${STICK_WAYS[2 * (half.axis % 2) + Number(half.sign > 0)]}` : stick;
  }
  if (half) return `Axis ${half.axis + 1}${half.sign > 0 ? '+' : '−'}`;
  const [name] = Object.entries(PAD_BUTTON).find(([, index]) => index === code) ?? [];
  return name && scheme === STANDARD_PAD ? (PAD_NAMES[name] ?? name.toUpperCase()) : `B${code + 1}`;
}

export function schemeLabel(action: Action, scheme: Scheme): string | null {
  const code = bindingsOf(scheme)[action]?.[0];
  return code === undefined ? null : codeLabel(scheme, code);
}

/** null if nothing on the device does it. */
export function actionLabel(action: Action, device: Device): string | null {
  if (device === 'touch') return null;
  if (device === 'pad') return schemeLabel(action, padInHand.value);
  if (device === 'mouse') return schemeLabel(keyAction(action), 'keyboard') ?? schemeLabel(action, 'mouse');
  return schemeLabel(keyAction(action), device);
}

/** null on a device that reaches items only by Next item, or by touch. */
export function slotLabel(slot: number, device: Device): string | null {
  return device === 'mouse' || device === 'keyboard' || device === 'leftKeys' ? keyLabel(SLOT_KEYS[slot]) : null;
}
