import {
  type Action,
  actionOf,
  type Code,
  DEBUG_KEYS,
  DEBUG_LAYER_KEYS,
  defaultBindings,
  PAUSE_KEYS,
  type Scheme,
  SLOT_KEYS,
} from './bindings.ts';
import { bindingsOf, type Preferences } from './preferences.ts';

type Changes = Preferences['bindings'];

export interface Slot {
  readonly scheme: Scheme;
  readonly action: Action;
}

type Rebinding =
  | { readonly kind: 'reserved' }
  /** The code is all that `other` has, and there is nothing to give it in return. */
  | { readonly kind: 'needed'; readonly other: Slot }
  /** `other` had the code. If that was its only one, it now has what the slot had. */
  | { readonly kind: 'bound'; readonly changes: Changes; readonly other: Slot | null };

const OPTIONAL: readonly Action[] = ['zoom', 'lastItem', 'nextTarget', 'nextKit'];
const FIXED_KEYS = [...PAUSE_KEYS, ...SLOT_KEYS, ...DEBUG_KEYS, ...Object.values(DEBUG_LAYER_KEYS)];
/** The browser's and the system's, and keys that have no code. */
const SYSTEM_KEY = /^(Control|Alt|Meta|OS|F\d|Unidentified|$)/;

/** The battle can't be played without it. The keyboard stands behind the mouse. */
export function isEssential({ scheme, action }: Slot): boolean {
  return scheme !== 'mouse' && !OPTIONAL.includes(action) && action in defaultBindings(scheme);
}

export function isReserved(code: Code): boolean {
  return typeof code === 'string' && (FIXED_KEYS.includes(code) || SYSTEM_KEY.test(code));
}

export function withCodes(changes: Changes, { scheme, action }: Slot, codes: readonly Code[]): Changes {
  return { ...changes, [scheme]: { ...changes[scheme], [action]: codes } };
}

/** The two halves are one keyboard. */
function holderOf(changes: Changes, scheme: Scheme, code: Code): Slot | null {
  const schemes: Scheme[] = scheme === 'leftKeys' || scheme === 'rightKeys' ? ['leftKeys', 'rightKeys'] : [scheme];
  for (const each of schemes) {
    const action = actionOf(bindingsOf(each, changes), code);
    if (action) return { scheme: each, action };
  }
  return null;
}

/** Makes `code` the slot's only one. No code ever does two things, and nothing essential is left without one. */
export function rebind(changes: Changes, slot: Slot, code: Code): Rebinding {
  if (isReserved(code)) return { kind: 'reserved' };
  const codesOf = ({ scheme, action }: Slot): readonly Code[] => bindingsOf(scheme, changes)[action] ?? [];
  const bound = withCodes(changes, slot, [code]);
  const other = holderOf(changes, slot.scheme, code);
  if (!other || codesOf(slot).includes(code)) return { kind: 'bound', changes: bound, other: null };
  const kept = codesOf(other).filter((each) => each !== code);
  const left = kept.length > 0 ? kept : codesOf(slot);
  if (left.length === 0 && isEssential(other)) return { kind: 'needed', other };
  return { kind: 'bound', changes: withCodes(bound, other, left), other };
}
