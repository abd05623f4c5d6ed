import * as v from 'valibot';
import { SENSITIVITY, TOUCH_PART_SIZE } from '../../content/controls.ts';
import { between, keyOf, wholeNumber } from '../../formats/schemas.ts';
import { ACTION_NAMES, type Action, isPadScheme, KEY_BINDINGS, type Scheme } from '../../input/bindings.ts';
import { AIMERS, NO_PREFERENCES, type Preferences, preferences } from '../../input/preferences.ts';
import { isEssential, isReserved } from '../../input/rebinding.ts';
import { TOUCH_PARTS } from '../../input/touchLayout.ts';
import { StoredRecord } from '../../platform/storedRecord.ts';

const MOST_CODE = 9999;

function isPlayable(changes: Preferences['bindings']): boolean {
  return Object.entries(changes).every(([scheme, bindings]) => {
    const isKeys = Object.hasOwn(KEY_BINDINGS, scheme);
    if (!isKeys && scheme !== 'mouse' && !isPadScheme(scheme)) return false;
    return Object.entries(bindings).every(
      ([action, codes]) =>
        codes.every((code) => (typeof code === 'string') === isKeys && !isReserved(code)) &&
        (codes.length > 0 || !isEssential({ scheme: scheme as Scheme, action: action as Action })),
    );
  });
}

const codes = v.array(v.union([v.string(), wholeNumber(0, MOST_CODE)]));
const places = v.record(
  v.picklist(TOUCH_PARTS),
  v.object({ x: between(0, 1), y: between(0, 1), size: between(TOUCH_PART_SIZE.least, TOUCH_PART_SIZE.most) }),
);

const record = new StoredRecord<Preferences>({
  key: 'overburden.controls',
  name: 'controls',
  version: 1,
  schema: v.object({
    bindings: v.pipe(
      v.record(v.string(), v.record(keyOf(ACTION_NAMES), codes)),
      v.check((changes) => isPlayable(changes)),
    ),
    feel: v.record(
      v.picklist(AIMERS),
      v.object({
        sensitivity: between(SENSITIVITY.least, SENSITIVITY.most),
        invertsX: v.boolean(),
        invertsY: v.boolean(),
      }),
    ),
    touchLayout: v.object({ isMirrored: v.boolean(), wide: places, upright: places }),
  }),
});

/** Why changes aren't being stored, or null. */
export const preferencesFault = record.fault;

export function loadPreferences(): void {
  preferences.value = record.read() ?? NO_PREFERENCES;
}

export function followStoredPreferences(): void {
  record.follow(loadPreferences);
}

export function changePreferences(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  record.write(preferences.value);
}

/** Unlike a change, this also replaces a record that was refused. */
export function resetPreferences(part: Partial<Preferences>): void {
  record.clear();
  changePreferences(part);
}
