import { type Action, KEY_BINDINGS } from './bindings.ts';

const NAMED_KEYS: Readonly<Record<string, string>> = { ShiftLeft: 'Shift', Escape: 'Esc' };

type LayoutMap = ReadonlyMap<string, string>;
let layout: LayoutMap = new Map();

/** Only Chromium tells what is printed on the keys, and not inside a frame. Elsewhere the labels are QWERTY's. */
export async function readKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } };
  layout = (await keyboard?.getLayoutMap().catch(() => null)) ?? layout;
}

export function keyLabel(code: string): string {
  if (code.startsWith('Key')) return (layout.get(code) ?? code.slice('Key'.length)).toUpperCase();
  return NAMED_KEYS[code] ?? code.replace('Digit', '');
}

export function actionLabel(action: Action): string {
  return keyLabel(KEY_BINDINGS[action][0]);
}
