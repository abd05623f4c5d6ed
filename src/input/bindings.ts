/** Physical key codes, so that the layout is the same on every keyboard. The first of each is the one in hints. */
export const KEY_BINDINGS = {
  forward: ['KeyW'],
  left: ['KeyA'],
  reverse: ['KeyS'],
  right: ['KeyD'],
  aimUp: ['ArrowUp'],
  aimLeft: ['ArrowLeft'],
  aimDown: ['ArrowDown'],
  aimRight: ['ArrowRight'],
  fire: ['Space'],
  dig: ['ShiftLeft', 'ShiftRight'],
  build: ['KeyE'],
  tool: ['KeyF'],
  nextItem: ['KeyQ'],
  nextTarget: ['Tab'],
} as const satisfies Record<string, readonly string[]>;

export type Action = keyof typeof KEY_BINDINGS;

/** By `MouseEvent.button`. */
export const MOUSE_BINDINGS: Readonly<Record<number, Action>> = { 0: 'fire', 2: 'dig' };

export const SLOT_KEYS: readonly string[] = ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Digit5', 'Digit6'];
export const PAUSE_KEYS: readonly string[] = ['Escape', 'KeyP'];
export const DEBUG_KEYS: readonly string[] = ['F3', 'Backquote'];
export const DEBUG_LAYER_KEYS = { chunks: 'Digit7', colliders: 'Digit8', navmesh: 'Digit9', routes: 'Digit0' } as const;

export type DebugLayer = keyof typeof DEBUG_LAYER_KEYS;

export function actionOfKey(code: string): Action | undefined {
  return (Object.keys(KEY_BINDINGS) as Action[]).find((action) => KEY_BINDINGS[action].some((key) => key === code));
}
