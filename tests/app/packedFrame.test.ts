import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { KITS } from '../../src/content/kits.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { FramePacking } from '../../src/protocol/packedFrame.ts';
import { tankView, teamView } from '../scenes/views.ts';

const frameOf = (tick, ...views) => ({ tick, views: views.map((view) => teamView(view)), events: [], edits: [] });
const wheelLiftM = Array.from({ length: 12 }, (_, wheel) => wheel / 7);
const moving = { velocity: vec3(0.1, 0.2, 0.3), turretYaw: 0.7, health: 33.3, energyShare: 0.6, shieldShare: 0.9 };
const [first, second] = [tankView({ ...moving, wheelLiftM }), tankView({ id: 5, team: 2, weapon: 'mortar' })];

test('each player’s views come out as they went in, while tanks come, go and change, and again later', () => {
  const [near, far] = [new FramePacking(), new FramePacking()];
  const pads = [{ id: 1, position: vec3(1, 2, 3) }];
  const refitted = { ...second, life: 2, loadout: Object.values(KITS).at(-1).loadout };
  const sent = [];
  const send = (frame) => {
    const { remakeView, ...unpacked } = far.unpack(structuredClone(near.pack(frame)));
    expect(unpacked).toEqual(frame);
    sent.push([remakeView, structuredClone(frame.views[0])]);
  };
  send(frameOf(0, { tanks: [first, second], pads }, { tanks: [{ ...second, seen: false }] }));
  send(frameOf(1, { tanks: [second], pads }, { tanks: [first, { ...second, seen: false }] }));
  pads.pop();
  send(frameOf(2, { tanks: [{ ...first, digging: true }], pads }, { teamScores: [1] }));
  send(frameOf(3, { tanks: [first, refitted], pads }, { teamScores: [2] }));
  for (const [remakeView, view] of sent) expect(remakeView()).toEqual(view);
});

test('a frame in which tanks have only moved is a much shorter message', () => {
  const packing = new FramePacking();
  const crowdAt = (x) => ({
    tanks: Array.from({ length: 16 }, (_, id) => ({ ...first, id, position: vec3(x, 1, id) })),
  });
  const [whole, later] = [0, 1].map((tick) => serialize(packing.pack(frameOf(tick, crowdAt(tick)))).length);
  expect(later).toBeLessThan(0.7 * whole);
});

test('a crew keeps the very same loadout until it is refitted', () => {
  const [near, far] = [new FramePacking(), new FramePacking()];
  const received = [KITS.raider, KITS.raider, KITS.sapper].map(({ loadout }, tick) => {
    const frame = frameOf(tick, { crews: [{ id: 0, loadout: structuredClone(loadout), energy: tick }] });
    const [{ crews }] = far.unpack(structuredClone(near.pack(frame))).views;
    expect(crews).toEqual(frame.views[0].crews);
    return crews[0].loadout;
  });
  expect(received[1]).toBe(received[0]);
});
