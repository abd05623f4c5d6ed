export type Action =
  | ('forward' | 'left' | 'reverse' | 'right')
  | ('aimUp' | 'aimLeft' | 'aimDown' | 'aimRight')
  | ('fire' | 'dig' | 'build' | 'tool' | 'nextItem' | 'lastItem' | 'nextTarget' | 'nextKit');

/** The keys or buttons of each action on one device. The first of each is the one in hints. */
export type Bindings<Code> = Readonly<Partial<Record<Action, readonly Code[]>>>;

/** The whole keyboard, or one player's half of it. */
export type KeySet = 'keyboard' | 'leftKeys' | 'rightKeys';

/** Physical key codes, so that the layout is the same on every keyboard. */
export const KEY_BINDINGS: Readonly<Record<KeySet, Bindings<string>>> = {
  keyboard: {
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
    nextKit: ['KeyC'],
  },
  leftKeys: {
    forward: ['KeyW'],
    left: ['KeyA'],
    reverse: ['KeyS'],
    right: ['KeyD'],
    aimUp: ['KeyT'],
    aimDown: ['KeyG'],
    fire: ['Space'],
    dig: ['ShiftLeft'],
    build: ['KeyE'],
    tool: ['KeyF'],
    nextItem: ['KeyQ'],
    nextTarget: ['Tab'],
    nextKit: ['KeyC'],
  },
  rightKeys: {
    forward: ['ArrowUp'],
    left: ['ArrowLeft'],
    reverse: ['ArrowDown'],
    right: ['ArrowRight'],
    aimUp: ['KeyI'],
    aimDown: ['KeyK'],
    fire: ['Enter', 'NumpadEnter', 'Numpad0'],
    dig: ['ShiftRight'],
    build: ['Period'],
    tool: ['Comma'],
    nextItem: ['Slash'],
    nextTarget: ['KeyL'],
    nextKit: ['KeyM'],
  },
};

/** By `MouseEvent.button`. */
export const MOUSE_BINDINGS: Bindings<number> = { fire: [0], dig: [2] };

/** The buttons of the standard mapping. */
export const PAD_BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  start: 9,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** Whatever is held while aiming is on a shoulder, so that the right thumb stays on its stick. */
export const PAD_BINDINGS: Bindings<number> = {
  fire: [PAD_BUTTON.rt],
  dig: [PAD_BUTTON.lt],
  build: [PAD_BUTTON.lb, PAD_BUTTON.x],
  tool: [PAD_BUTTON.a],
  nextItem: [PAD_BUTTON.rb, PAD_BUTTON.right],
  lastItem: [PAD_BUTTON.left],
  nextTarget: [PAD_BUTTON.y, PAD_BUTTON.rightStick],
  nextKit: [PAD_BUTTON.b],
  aimUp: [PAD_BUTTON.up],
  aimDown: [PAD_BUTTON.down],
};

/** Each stick's axes: across, then down. */
export const PAD_STICKS = { drive: [0, 1], aim: [2, 3] } as const;

/** They belong to whoever has the left hand's keys. */
export const SLOT_KEYS: readonly string[] = ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Digit5', 'Digit6'];
export const PAUSE_KEYS: readonly string[] = ['Escape', 'KeyP'];
export const DEBUG_KEYS: readonly string[] = ['F3', 'Backquote'];
export const DEBUG_LAYER_KEYS = { chunks: 'Digit7', colliders: 'Digit8', navmesh: 'Digit9', routes: 'Digit0' } as const;

export type DebugLayer = keyof typeof DEBUG_LAYER_KEYS;

export function actionOf<Code>(bindings: Bindings<Code>, code: Code): Action | undefined {
  return (Object.keys(bindings) as Action[]).find((action) => bindings[action]?.includes(code));
}
