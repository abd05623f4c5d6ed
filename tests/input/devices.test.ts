import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { MODES } from '../../src/content/modes.ts';
import { DRIVES, HULLS } from '../../src/content/parts.ts';
import { TOOLS } from '../../src/content/tools.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { KEY_BINDINGS, PAD_BUTTON, PAUSE_KEYS } from '../../src/input/bindings.ts';
import { Controls } from '../../src/input/controls.ts';
import { connectedPads, onPadPress, readPads } from '../../src/input/gamepads.ts';
import { ItemChoice } from '../../src/input/itemChoice.ts';
import { actionLabel } from '../../src/input/keyLabels.ts';
import { moveCost } from '../../src/input/padMenus.ts';
import { feedPad } from '../../src/input/padPlay.ts';
import { Thumbs } from '../../src/input/thumbs.ts';

afterEach(() => vi.unstubAllGlobals());

/** Reads gamepad 1, held so. */
function padReading(held = [], axes = [0, 0, 0, 0]) {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ value: Number(held.includes(button)) }));
  vi.stubGlobal('navigator', { getGamepads: () => [null, { index: 1, axes, buttons }] });
  return readPads()[0];
}

describe('a gamepad', () => {
  it('takes over from the mouse when it is touched, and not when it drifts', () => {
    const controls = new Controls('mouse');
    feedPad(controls, padReading([], [0.1, -0.1, 0.12, 0]));
    expect([controls.device, connectedPads.value]).toEqual(['mouse', [1]]);
    feedPad(controls, padReading([PAD_BUTTON.rt], [0, -1, 1, 0]));
    const sample = controls.sample(0.1);
    expect(sample).toMatchObject({ fire: true, stick: { push: { x: 0, y: -1 } }, assist: 'near' });
    expect(sample.turn.yaw).toBeLessThan(0);
    feedPad(controls, padReading());
    expect(controls.sample(0.1)).toMatchObject({ fire: false, stick: null });
  });

  it('tells a listener of each press once, and loses the press that it takes', () => {
    const [heard, listening] = [[], new AbortController()];
    onPadPress((pad, button) => heard.push([pad, button]) > 0, listening.signal);
    expect([padReading([PAD_BUTTON.a]).pressed, padReading([PAD_BUTTON.a]).pressed]).toEqual([[], []]);
    listening.abort();
    expect(padReading([PAD_BUTTON.b]).pressed).toEqual([PAD_BUTTON.b]);
    expect(heard).toEqual([[1, PAD_BUTTON.a]]);
  });

  it('moves the focus along a row before it jumps to a nearer thing off it, and never backward', () => {
    const box = (left, top) => ({ left, top, right: left + 100, bottom: top + 40 });
    const rightTo = (to) => moveCost(box(0, 0), to, { x: 1, y: 0 });
    expect(rightTo(box(250, 0))).toBeLessThan(rightTo(box(110, 100)));
    expect([rightTo(box(-110, 0)), rightTo(box(0, 50))]).toEqual([Infinity, Infinity]);
  });
});

describe('a shared keyboard', () => {
  it('has no key twice, and each half has every battle button', () => {
    const codes = [KEY_BINDINGS.leftKeys, KEY_BINDINGS.rightKeys].flatMap(Object.values).flat().concat(PAUSE_KEYS);
    expect(new Set(codes).size).toBe(codes.length);
    const labels = (device) =>
      ['fire', 'dig', 'build', 'tool', 'nextItem'].map((action) => actionLabel(action, device)).join(' ');
    expect(['leftKeys', 'rightKeys', 'pad'].map(labels)).toEqual([
      'Space Shift E F Q',
      'Enter Shift . , /',
      'RT LT LB A RB',
    ]);
  });
});

it('holds a beam for as long as a thumb is on Fire', () => {
  const controls = Object.assign(new Controls('touch'), { firesWhileHeld: true });
  const thumbs = new Thumbs(controls);
  thumbs.down(1, { x: 700, y: 300 }, 'fire', { x: 800, y: 400 });
  expect([controls.sample(0).fire, controls.sample(0).fire]).toEqual([true, true]);
  thumbs.up(1);
  expect(controls.sample(0).fire).toBe(false);
});

it('keeps the weapon in hand through a refit, and never points past the bar', () => {
  const items = new ItemChoice({ weapons: ['cannon', 'mortar', 'mine'], tools: [] });
  items.update({ slot: 2, slotSteps: 0 }, 0);
  items.carry({ weapons: ['railgun', 'mine'], tools: ['shield'] });
  expect(items.weaponSlot).toBe(1);
  items.carry({ weapons: ['lance'], tools: [] });
  expect(items.weaponSlot).toBe(0);
});

it('has an icon of its own for every weapon, tool, hull, drive and mode', () => {
  const symbols = readFileSync('assets/icons.svg', 'utf8').matchAll(/<symbol id="(\w+)"[^>]*>(.+)<\/symbol>/g);
  const drawings = new Map([...symbols].map(([, id, drawing]) => [id, drawing]));
  const ids = [WEAPONS, TOOLS, HULLS, DRIVES, MODES].flatMap(Object.keys);
  expect(ids.filter((id) => !drawings.has(id))).toEqual([]);
  expect(new Set(ids.map((id) => drawings.get(id))).size).toBe(ids.length);
});
