export const ACTION_NAMES = {
  forward: 'Forward',
  reverse: 'Reverse',
  left: 'Left',
  right: 'Right',
  lookUp: 'Look up',
  lookDown: 'Look down',
  lookLeft: 'Look left',
  lookRight: 'Look right',
  aimUp: 'Aim up',
  aimDown: 'Aim down',
  aimLeft: 'Aim left',
  aimRight: 'Aim right',
  fire: 'Fire',
  dig: 'Dig',
  build: 'Build',
  tool: 'Tool',
  nextItem: 'Next item',
  lastItem: 'Last item',
  nextTarget: 'Track',
  nextKit: 'Change tank',
  zoom: 'Zoom',
  pause: 'Pause',
} as const;

/** Only a gamepad has the four looks, which make its right stick, and a pause that can be moved. */
export type Action = keyof typeof ACTION_NAMES;

/** A key's code, a mouse button, or a gamepad's button or half axis. */
export type Code = string | number;

/** The keys or buttons of each action on one device. The first of each is the one in hints. */
export type Bindings<Kind extends Code> = Readonly<Partial<Record<Action, readonly Kind[]>>>;

/** The whole keyboard, or one player's half of it. */
export type KeySet = 'keyboard' | 'leftKeys' | 'rightKeys';

/** Gamepads with the standard mapping share a scheme, and each other model has its own, by its name. */
export type PadScheme = `pad:${string}`;
export const STANDARD_PAD: PadScheme = 'pad:standard';
export type Scheme = KeySet | 'mouse' | PadScheme;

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
    zoom: ['KeyZ'],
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
const MOUSE_BINDINGS: Bindings<number> = { fire: [0], dig: [2], zoom: [1] };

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
  back: 8,
  start: 9,
  leftStick: 10,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

const FIRST_AXIS_CODE = 1000;

/** Each half of an axis counts as a button. */
export function axisCode(axis: number, sign: number): number {
  return FIRST_AXIS_CODE + 2 * axis + Number(sign > 0);
}

/** null for a button. */
export function axisOf(code: number): { axis: number; sign: number } | null {
  const half = code - FIRST_AXIS_CODE;
  return half < 0 ? null : { axis: half >> 1, sign: half % 2 ? 1 : -1 };
}

/** Whatever is held while aiming is on a shoulder, so that the right thumb stays on its stick. */
const PAD_BINDINGS: Bindings<number> = {
  left: [axisCode(0, -1)],
  right: [axisCode(0, 1)],
  forward: [axisCode(1, -1)],
  reverse: [axisCode(1, 1)],
  lookLeft: [axisCode(2, -1)],
  lookRight: [axisCode(2, 1)],
  lookUp: [axisCode(3, -1)],
  lookDown: [axisCode(3, 1)],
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
  zoom: [PAD_BUTTON.leftStick],
  pause: [PAD_BUTTON.start],
};

/** What makes up each stick: up, left, down and right. */
export const PAD_STICKS: Readonly<Record<'drive' | 'aim', readonly Action[]>> = {
  drive: ['forward', 'left', 'reverse', 'right'],
  aim: ['lookUp', 'lookLeft', 'lookDown', 'lookRight'],
};

/** They belong to whoever has the left hand's keys. */
export const SLOT_KEYS: readonly string[] = ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Digit5', 'Digit6'];
export const PAUSE_KEYS: readonly string[] = ['Escape', 'KeyP'];
export const DEBUG_KEYS: readonly string[] = ['F3', 'Backquote'];
export const DEBUG_LAYER_KEYS = { chunks: 'Digit7', colliders: 'Digit8', navmesh: 'Digit9', routes: 'Digit0' } as const;

export type DebugLayer = keyof typeof DEBUG_LAYER_KEYS;

export function isPadScheme(scheme: string): scheme is PadScheme {
  return scheme.startsWith('pad:');
}

export function defaultBindings(scheme: Scheme): Bindings<Code> {
  if (isPadScheme(scheme)) return PAD_BINDINGS;
  return scheme === 'mouse' ? MOUSE_BINDINGS : KEY_BINDINGS[scheme];
}

export function actionOf(bindings: Bindings<Code>, code: Code): Action | undefined {
  return (Object.keys(bindings) as Action[]).find((action) => bindings[action]?.includes(code));
}
