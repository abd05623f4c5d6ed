import { signal } from '@preact/signals';
import { type Action, type Bindings, type Code, defaultBindings, type Scheme } from './bindings.ts';
import { PLAIN_TOUCH_LAYOUT, type TouchLayout } from './touchLayout.ts';

export const AIMERS = ['mouse', 'keys', 'pad', 'touch'] as const;
export type Aimer = (typeof AIMERS)[number];

/** How one kind of device turns the look. */
export interface Feel {
  readonly sensitivity: number;
  readonly invertsX: boolean;
  readonly invertsY: boolean;
}

/** What the player has changed about the controls. */
export interface Preferences {
  /** By scheme, only the actions that have been rebound. */
  readonly bindings: Readonly<Record<string, Bindings<Code>>>;
  readonly feel: Readonly<Partial<Record<Aimer, Feel>>>;
  readonly touchLayout: TouchLayout;
}

export const PLAIN_FEEL: Feel = { sensitivity: 1, invertsX: false, invertsY: false };
export const NO_PREFERENCES: Preferences = { bindings: {}, feel: {}, touchLayout: PLAIN_TOUCH_LAYOUT };

/** Devices and hints both read it, so they can't disagree. */
export const preferences = signal(NO_PREFERENCES);

export function bindingsOf(scheme: Scheme, changes = preferences.value.bindings): Bindings<Code> {
  return { ...defaultBindings(scheme), ...changes[scheme] };
}

export function feelOf(aimer: Aimer): Feel {
  return preferences.value.feel[aimer] ?? PLAIN_FEEL;
}

/** Inverted aim keys trade places, so that the drill's slope and the hints follow too. It is its own inverse. */
export function keyAction(action: Action): Action {
  const { invertsX, invertsY } = feelOf('keys');
  const swaps: Partial<Record<Action, Action>> = {
    ...(invertsX && { aimLeft: 'aimRight', aimRight: 'aimLeft' }),
    ...(invertsY && { aimUp: 'aimDown', aimDown: 'aimUp' }),
  };
  return swaps[action] ?? action;
}
