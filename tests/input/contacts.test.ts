import { expect, it } from 'vitest';
import { Contacts } from '../../src/input/hands/contacts.ts';
import type { Hands } from '../../src/input/hands/hands.ts';

function glass() {
  const heard: string[] = [];
  const hands = new Proxy({}, { get: (_, name: string) => () => heard.push(name) }) as Hands;
  const toolWork = () => heard.filter((name) => ['press', 'release', 'cancel'].includes(name));
  return { contacts: new Contacts(hands), heard, toolWork };
}

const finger = (id: number, x: number, timeMs = 0, sizePx = 20) =>
  ({ id, x, y: 0, timeMs, sizePx, pressure: 1, isReversed: false }) as const;

it('keeps a long stroke when a second finger lands, and lets neither sculpt until both have lifted', () => {
  const { contacts, toolWork } = glass();
  contacts.down(finger(1, 0));
  contacts.move(finger(1, 200, 900));
  contacts.down(finger(2, 300, 1000));
  contacts.up(2);
  contacts.move(finger(1, 400, 1100));
  contacts.up(1);
  expect(toolWork()).toEqual(['press', 'release']);
});

it('takes back what a palm did before it had spread, or before the pen came down', () => {
  for (const unmask of [(c: Contacts) => c.move(finger(1, 30, 50, 120)), (c: Contacts) => c.notePen(true, 50)]) {
    const { contacts, toolWork } = glass();
    contacts.down(finger(1, 0));
    contacts.move(finger(1, 30, 20));
    unmask(contacts);
    contacts.up(1);
    expect(toolWork()).toEqual(['press', 'cancel']);
  }
});

it('ignores a lone touch while the pen hovers, but lets two fingers move the camera', () => {
  const { contacts, heard, toolWork } = glass();
  contacts.notePen(false, 0);
  contacts.down(finger(1, 0, 100));
  contacts.move(finger(1, 80, 150));
  expect(heard).toEqual([]);
  contacts.down(finger(2, 200, 200));
  contacts.move(finger(2, 260, 220));
  expect([toolWork(), heard.includes('zoom')]).toEqual([[], true]);
});
