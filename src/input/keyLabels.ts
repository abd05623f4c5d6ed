import { type Action, KEY_BINDINGS, PAD_BINDINGS, PAD_BUTTON, SLOT_KEYS } from './bindings.ts';
import type { Device } from './controls.ts';

const NAMED_KEYS: Readonly<Record<string, string>> = { ShiftLeft: 'Shift', ShiftRight: 'Shift', Escape: 'Esc' };
const QWERTY_MARKS: Readonly<Record<string, string>> = { Comma: ',', Period: '.', Slash: '/' };

type LayoutMap = ReadonlyMap<string, string>;
let layout: LayoutMap = new Map();

/** Only Chromium tells what is printed on the keys, and not inside a frame. Elsewhere the labels are QWERTY's. */
export async function readKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } };
  layout = (await keyboard?.getLayoutMap().catch(() => null)) ?? layout;
}

/** Arrows come back as 'ArrowUp' and so on, to be drawn. */
export function keyLabel(code: string): string {
  const printed = code.startsWith('Key') ? code.slice('Key'.length) : QWERTY_MARKS[code];
  if (printed) return (layout.get(code) ?? printed).toUpperCase();
  return NAMED_KEYS[code] ?? code.replace('Digit', '');
}

function buttonLabel(button: number): string {
  const [name] = Object.entries(PAD_BUTTON).find(([, index]) => index === button) ?? [String(button)];
  const isArrow = button >= PAD_BUTTON.up && button <= PAD_BUTTON.right;
  return isArrow ? `Arrow${name[0].toUpperCase()}${name.slice(1)}` : name.toUpperCase();
}

/** null if nothing on the device does it. */
export function actionLabel(action: Action, device: Device): string | null {
  if (device === 'touch') return null;
  if (device === 'pad') return PAD_BINDINGS[action]?.map(buttonLabel)[0] ?? null;
  return KEY_BINDINGS[device === 'mouse' ? 'keyboard' : device][action]?.map(keyLabel)[0] ?? null;
}

/** null on a device that reaches items only by Next item, or by touch. */
export function slotLabel(slot: number, device: Device): string | null {
  return device === 'mouse' || device === 'keyboard' || device === 'leftKeys' ? keyLabel(SLOT_KEYS[slot]) : null;
}
