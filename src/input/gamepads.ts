import { signal } from '@preact/signals';
import { PAD } from '../content/controls.ts';
import { clamp } from '../core/scalar.ts';
import { type Action, axisCode, PAD_STICKS, type PadScheme, STANDARD_PAD } from './bindings.ts';
import type { Point } from './controlSample.ts';
import { bindingsOf } from './preferences.ts';

/** One gamepad now, and what has changed since it was last read. Sticks are null in their dead zones. */
export interface PadReading {
  readonly index: number;
  readonly scheme: PadScheme;
  /** What moves through menus. On a standard gamepad it is the left stick, whatever has been rebound. */
  readonly browse: Point | null;
  readonly drive: Point | null;
  readonly aim: Point | null;
  /** Buttons and half axes. */
  readonly held: readonly number[];
  readonly pressed: readonly number[];
  readonly released: readonly number[];
}

type PressListener = (pad: number, code: number, scheme: PadScheme) => boolean;

/** The gamepads' indices. A browser shows a gamepad only once one of its buttons has been pressed. */
export const connectedPads = signal<readonly number[]>([]);

/** The scheme that hints and the controls screen show. */
export const padInHand = signal(STANDARD_PAD);

const pressListeners = new Set<PressListener>();
const lastHeld = new Map<number, readonly number[]>();
/** By index and name: the half axes that were at their ends when the gamepad was first seen. */
const restingCodes = new Map<string, readonly number[]>();

/** Until `until` aborts, `listener` hears each press first, and swallows it by returning true. */
export function onPadPress(listener: PressListener, until: AbortSignal): void {
  pressListeners.add(listener);
  until.addEventListener('abort', () => pressListeners.delete(listener));
}

let stickBorrower: ((pads: readonly PadReading[]) => void) | null = null;

/** Until `until` aborts, `listener` hears each reading, and the stick no longer moves through menus. */
export function borrowSticks(listener: (pads: readonly PadReading[]) => void, until: AbortSignal): void {
  stickBorrower = listener;
  until.addEventListener('abort', () => {
    if (stickBorrower === listener) stickBorrower = null;
  });
}

/** The dead zone is round, and the push rises from nothing at its edge. */
function stickPush(x = 0, y = 0): Point | null {
  const size = Math.hypot(x, y);
  if (size <= PAD.deadZone) return null;
  const effort = clamp((size - PAD.deadZone) / (PAD.fullAt - PAD.deadZone), 0, 1);
  return { x: (x / size) * effort, y: (y / size) * effort };
}

/** Some browsers have no gamepads on a page that isn't served securely. */
function gamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** How far each button and half axis is in, from 0 to 1. */
function valuesOf({ index, id, mapping, axes, buttons }: Gamepad): Map<number, number> {
  // Without the standard mapping a trigger is often an axis that rests at one end, and a hat rests beyond its range.
  const name = `${index} ${id}`;
  if (!restingCodes.has(name)) {
    const isTrigger = (value: number, axis: number): boolean => mapping === '' && axis > 1 && value < -PAD.fullAt;
    restingCodes.set(
      name,
      axes.flatMap((value, axis) => (isTrigger(value, axis) ? [axisCode(axis, -1)] : [])),
    );
  }
  const values = new Map(buttons.map(({ value }, button) => [button, value]));
  axes.forEach((value, axis) => {
    if (Math.abs(value) < PAD.hatRestsFrom) values.set(axisCode(axis, value), Math.abs(value));
  });
  for (const code of restingCodes.get(name) ?? []) values.delete(code);
  return values;
}

function readPad(pad: Gamepad): PadReading {
  const { index, axes, buttons } = pad;
  const scheme: PadScheme = pad.mapping === '' ? `pad:${pad.id}` : STANDARD_PAD;
  const bindings = bindingsOf(scheme);
  const values = valuesOf(pad);
  const before = lastHeld.get(index) ?? [];
  const held = [...values].flatMap(([code, value]) =>
    value > (code < buttons.length ? PAD.pressAt : PAD.axisPressAt) ? [code] : [],
  );
  lastHeld.set(index, held);
  const effort = (action: Action): number =>
    Math.max(0, ...(bindings[action] ?? []).map((code) => values.get(Number(code)) ?? 0));
  const stick = (actions: readonly Action[]): Point | null => {
    const [up, left, down, right] = actions.map(effort);
    return stickPush(right - left, down - up);
  };
  const isFresh = (code: number): boolean =>
    !before.includes(code) && ![...pressListeners].some((listener) => listener(index, code, scheme));
  const drive = stick(PAD_STICKS.drive);
  return {
    index,
    scheme,
    browse: stickBorrower ? null : scheme === STANDARD_PAD ? stickPush(axes[0], axes[1]) : drive,
    drive,
    aim: stick(PAD_STICKS.aim),
    held,
    pressed: held.filter(isFresh),
    released: before.filter((code) => !held.includes(code)),
  };
}

export function readPads(): PadReading[] {
  const pads = gamepads().map(readPad);
  const indices = pads.map(({ index }) => index);
  if (indices.join() !== connectedPads.peek().join()) connectedPads.value = indices;
  if (pads.length > 0 && pads.every(({ scheme }) => scheme !== padInHand.peek())) padInHand.value = pads[0].scheme;
  stickBorrower?.(pads);
  return pads;
}

/** `strength` is 0 to 1. Not every gamepad or browser can. */
export function rumble(index: number, strength: number): void {
  const effect = {
    duration: PAD.rumbleMs * (1 + strength),
    strongMagnitude: strength * strength,
    weakMagnitude: strength,
  };
  gamepads()
    .find((pad) => pad.index === index)
    ?.vibrationActuator?.playEffect('dual-rumble', effect)
    .catch(() => {});
}
