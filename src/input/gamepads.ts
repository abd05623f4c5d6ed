import { signal } from '@preact/signals';
import { PAD } from '../content/controls.ts';
import { clamp } from '../core/scalar.ts';
import { PAD_STICKS } from './bindings.ts';
import type { Point } from './controls.ts';

/** One gamepad now, and what has changed since it was last read. Sticks are null in their dead zones. */
export interface PadReading {
  readonly index: number;
  readonly drive: Point | null;
  readonly aim: Point | null;
  readonly held: readonly number[];
  readonly pressed: readonly number[];
  readonly released: readonly number[];
}

type PressListener = (pad: number, button: number) => boolean;

/** The gamepads' indices. A browser shows a gamepad only once one of its buttons has been pressed. */
export const connectedPads = signal<readonly number[]>([]);

const pressListeners = new Set<PressListener>();
const lastHeld = new Map<number, readonly number[]>();

/** Until `until` aborts, `listener` hears each press first, and swallows it by returning true. */
export function onPadPress(listener: PressListener, until: AbortSignal): void {
  pressListeners.add(listener);
  until.addEventListener('abort', () => pressListeners.delete(listener));
}

/** The dead zone is round, and the push rises from nothing at its edge. */
export function stickPush(x = 0, y = 0): Point | null {
  const size = Math.hypot(x, y);
  if (size <= PAD.deadZone) return null;
  const effort = clamp((size - PAD.deadZone) / (PAD.fullAt - PAD.deadZone), 0, 1);
  return { x: (x / size) * effort, y: (y / size) * effort };
}

/** Some browsers have no gamepads on a page that isn't served securely. */
function gamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

export function readPads(): PadReading[] {
  const pads = gamepads();
  const indices = pads.map(({ index }) => index);
  if (indices.join() !== connectedPads.peek().join()) connectedPads.value = indices;
  return pads.map(({ index, axes, buttons }) => {
    const before = lastHeld.get(index) ?? [];
    const held = buttons.flatMap(({ value }, button) => (value > PAD.pressAt ? [button] : []));
    lastHeld.set(index, held);
    const stick = ([across, down]: readonly number[]): Point | null => stickPush(axes[across], axes[down]);
    const isFresh = (button: number): boolean =>
      !before.includes(button) && ![...pressListeners].some((listener) => listener(index, button));
    return {
      index,
      drive: stick(PAD_STICKS.drive),
      aim: stick(PAD_STICKS.aim),
      held,
      pressed: held.filter(isFresh),
      released: before.filter((button) => !held.includes(button)),
    };
  });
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
