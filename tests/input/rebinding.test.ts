import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ACTION_NAMES, axisCode, PAD_BUTTON, STANDARD_PAD } from '../../src/input/bindings.ts';
import { Controls } from '../../src/input/controls.ts';
import { readPads } from '../../src/input/gamepads.ts';
import { listenToKeyboard } from '../../src/input/keyboard.ts';
import { actionLabel, readKeyboardLayout } from '../../src/input/keyLabels.ts';
import { feedPad } from '../../src/input/padPlay.ts';
import { bindingsOf, NO_PREFERENCES, PLAIN_FEEL, preferences } from '../../src/input/preferences.ts';
import { isEssential, rebind } from '../../src/input/rebinding.ts';
import { placeOf } from '../../src/input/touchLayout.ts';
import {
  changePreferences,
  followStoredPreferences,
  loadPreferences,
  preferencesFault,
  resetPreferences,
} from '../../src/ui/controls/storedPreferences.ts';
import { stubStorage } from '../scenes/browserStorage.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  preferences.value = NO_PREFERENCES;
});

function bind(scheme, action, code) {
  const result = rebind(preferences.value.bindings, { scheme, action }, code);
  if (result.kind === 'bound') preferences.value = { ...preferences.value, bindings: result.changes };
  return result;
}

/** Returns what taps a key, and samples the controls. */
function keyboard() {
  const [controls, target] = [new Controls('keyboard'), new EventTarget()];
  vi.stubGlobal('window', target);
  listenToKeyboard([{ keys: 'keyboard', controls }], new AbortController().signal);
  return (code, key = '') => {
    for (const type of ['keydown', 'keyup']) target.dispatchEvent(Object.assign(new Event(type), { code, key }));
    return controls.sample(0.1);
  };
}

describe('keys', () => {
  it('go by their place on AZERTY, and are named as the browser tells, or else as they are pressed', async () => {
    const tap = keyboard();
    vi.stubGlobal('navigator', {});
    await readKeyboardLayout();
    expect([tap('KeyW', 'z').throttle, tap('KeyZ', 'w').throttle]).toEqual([1, 0]);
    expect(actionLabel('forward', 'keyboard')).toBe('Z');
    vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => new Map([['Semicolon', 'm']]) } });
    await readKeyboardLayout();
    bind('keyboard', 'build', 'Semicolon');
    expect(actionLabel('build', 'mouse')).toBe('M');
    expect([tap('Semicolon').build, tap('KeyE').build]).toEqual([true, false]);
  });

  it('swap when they clash, across the halves of a shared keyboard too', () => {
    expect(bind('leftKeys', 'tool', 'Period').other).toEqual({ scheme: 'rightKeys', action: 'build' });
    expect([bindingsOf('leftKeys').tool, bindingsOf('rightKeys').build]).toEqual([['Period'], ['KeyF']]);
    bind('keyboard', 'fire', 'ShiftRight');
    expect(bindingsOf('keyboard').dig).toEqual(['ShiftLeft']);
  });

  it('are refused when they pause, are the browser’s, or are all that Fire has', () => {
    const kinds = ['Escape', 'Digit2', 'ControlLeft', 'F5', '', 'Space'].map(
      (code) => bind('keyboard', 'lastItem', code).kind,
    );
    expect(kinds).toEqual([...Array(5).fill('reserved'), 'needed']);
  });

  it('never do two things, nor leave an essential action without one, whatever is rebound', () => {
    const schemes = ['leftKeys', 'rightKeys'];
    const actions = Object.keys(ACTION_NAMES);
    const codes = [...schemes.flatMap((scheme) => Object.values(bindingsOf(scheme)).flat()), 'KeyB', 'Escape'];
    const change = fc.tuple(...[schemes, actions, codes].map((list) => fc.constantFrom(...list)));
    const holds = (changes) => {
      preferences.value = NO_PREFERENCES;
      for (const [scheme, action, code] of changes) bind(scheme, action, code);
      const bound = schemes.flatMap((scheme) => Object.values(bindingsOf(scheme)).flat());
      const lacks = (scheme) =>
        actions.some((action) => isEssential({ scheme, action }) && !bindingsOf(scheme)[action].length);
      return new Set(bound).size === bound.length && !bound.includes('Escape') && !schemes.some(lacks);
    };
    fc.assert(fc.property(fc.array(change, { maxLength: 40, size: 'max' }), holds), { seed: 1 });
  });
});

describe('aiming', () => {
  const setFeel = (aimer, feel) => {
    preferences.value = { ...NO_PREFERENCES, feel: { [aimer]: { ...PLAIN_FEEL, ...feel } } };
  };

  it.each(['mouse', 'touch', 'pad'])('by %s has a sensitivity and an inversion of its own', (device) => {
    setFeel(device, { sensitivity: 2, invertsY: true });
    const turnOf = (by, isOverhead = false) => {
      const controls = Object.assign(new Controls(by), { keepsCursor: isOverhead });
      controls.drag(1, 1);
      return controls.sample(0).turn;
    };
    expect(turnOf(device)).toEqual({ yaw: -2, pitch: 2 });
    expect(turnOf(device, true)).toEqual({ yaw: -2, pitch: -2 });
    expect(turnOf(device === 'pad' ? 'mouse' : 'pad')).toEqual({ yaw: -1, pitch: -1 });
  });

  it('by inverted keys looks the other way, and the hints name the other key', () => {
    const plain = keyboard()('ArrowUp').turn.pitch;
    setFeel('keys', { sensitivity: 2, invertsY: true });
    expect(keyboard()('ArrowUp').turn.pitch).toBeCloseTo(-2 * plain);
    expect(actionLabel('aimDown', 'keyboard')).toBe('ArrowUp');
  });
});

describe('a gamepad with no standard mapping', () => {
  /** Its third axis is a trigger, its fourth and fifth the right stick, and its last a hat. */
  const RESTING = [0, 0, -1, 0, 0, 1.29];
  function read(axes) {
    const pad = { index: 0, id: 'Odd', mapping: '', axes: Object.assign([...RESTING], axes), buttons: [{ value: 0 }] };
    vi.stubGlobal('navigator', { getGamepads: () => [pad] });
    return readPads()[0];
  }

  it('does nothing at rest, and can be rebound without changing other gamepads', () => {
    expect(read({})).toMatchObject({ scheme: 'pad:Odd', held: [], aim: null });
    const learn = (action, axes) => {
      bind('pad:Odd', action, read(axes).pressed[0]);
      read({});
    };
    learn('fire', { 2: 1 });
    learn('lookRight', { 3: 1 });
    learn('lookDown', { 4: 1 });
    const controls = new Controls('mouse');
    feedPad(controls, read({ 2: 1, 3: 1 }));
    expect(controls.sample(0.1)).toMatchObject({ fire: true, aimPush: { x: 1, y: 0 } });
    expect(actionLabel('fire', 'pad')).toBe('Axis 3+');
    expect(bindingsOf(STANDARD_PAD)).toMatchObject({ fire: [PAD_BUTTON.rt], lookRight: [axisCode(2, 1)] });
  });
});

describe('stored controls', () => {
  const KEY = 'overburden.controls';
  const VERSION_1 = readFileSync('tests/platform/fixtures/controls-1.json', 'utf8');

  it('read version 1, and keep a change', () => {
    stubStorage({ [KEY]: VERSION_1 });
    loadPreferences();
    changePreferences({ feel: {} });
    loadPreferences();
    expect([preferences.value.feel, actionLabel('build', 'keyboard')]).toEqual([{}, 'R']);
    const { touchLayout } = preferences.value;
    expect(placeOf(touchLayout, false, 'fire')).toEqual({ x: 0.25, y: 0.5, size: 1.2 });
    expect(placeOf(touchLayout, true, 'fire')).toBeUndefined();
  });

  it('take up what another tab has stored, and keep it through a change', () => {
    const items = stubStorage();
    vi.stubGlobal('window', new EventTarget());
    loadPreferences();
    followStoredPreferences();
    items[KEY] = VERSION_1;
    window.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
    changePreferences({ feel: {} });
    expect(JSON.parse(items[KEY]).data).toEqual({ ...JSON.parse(VERSION_1).data, feel: {} });
  });

  it.each([
    ['"version": 1', '"version": 2', 'newer'],
    ['["KeyR"]', '[]', 'damaged'],
    ['KeyR', 'Escape', 'damaged'],
    ['0.75', '7', 'damaged'],
  ])('with %s made %s are refused as %s, and left until a reset', (good, bad, word) => {
    const text = VERSION_1.replace(good, bad);
    const items = stubStorage({ [KEY]: text });
    loadPreferences();
    expect(preferences.value).toEqual(NO_PREFERENCES);
    changePreferences({ feel: {} });
    expect([preferencesFault.value, items[KEY]]).toEqual([expect.stringContaining(word), text]);
    resetPreferences({});
    expect([preferencesFault.value, JSON.parse(items[KEY]).data]).toEqual([null, NO_PREFERENCES]);
  });
});
