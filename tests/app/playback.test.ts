import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { interpolateView } from '../../src/app/battle/interpolation.ts';
import { Playback } from '../../src/app/battle/playback.ts';
import { facing, headingOf } from '../../src/core/pose.ts';
import { vec3, ZERO } from '../../src/core/vec3.ts';
import { teamView } from '../scenes/views.ts';

const frame = (tick) => ({ tick, views: [], events: [], edits: [] });
const playhead = (playback) => playback.shown.tick + playback.share;

/** Returns a function that delivers every frame up to a tick. */
function feeder(playback) {
  let sent = 0;
  return (tick) => {
    while (sent < tick) playback.receive([frame(++sent)]);
  };
}

describe('playback', () => {
  it('shows every frame once and in order, and never runs backwards or ahead of the match', () => {
    const moments = fc.array(fc.tuple(fc.nat(40), fc.double({ min: 0, max: 0.3, noNaN: true })));
    const property = fc.property(moments, (steps) => {
      const playback = new Playback(frame(0));
      const feed = feeder(playback);
      const shown = [];
      let newest = 0;
      for (const [arrivals, dtS] of steps) {
        newest += arrivals;
        feed(newest);
        const before = playhead(playback);
        shown.push(...playback.advance(dtS));
        expect(playhead(playback)).toBeGreaterThanOrEqual(before);
        expect(playhead(playback)).toBeLessThanOrEqual(newest);
      }
      shown.push(...playback.skipToNewest());
      expect(shown.map(({ tick }) => tick)).toEqual(Array.from({ length: newest }, (_, index) => index + 1));
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([30, 60, 144])('keeps an even pace at %i Hz when frames come in pairs', (hz) => {
    const playback = new Playback(frame(0));
    const feed = feeder(playback);
    for (let count = 1; count <= 4 * hz; count++) {
      feed(2 * Math.floor((count * 30) / hz));
      const before = playhead(playback);
      playback.advance(1 / hz);
      if (count < 2 * hz) continue;
      expect(Math.abs(((playhead(playback) - before) * hz) / 60 - 1)).toBeLessThan(0.05);
      expect(playback.lagTicks).toBeLessThan(4);
    }
  });

  it.each([
    [30, 2],
    [60, 2],
    [144, 4],
  ])('at %i Hz shows a crater within %i pictures, in even strides, though the buffer is full', (hz, pictures) => {
    const playback = new Playback(frame(0));
    playback.receive([frame(1), frame(2), { ...frame(3), edits: [{}], events: [{ type: 'blast' }] }]);
    const playheads = Array.from({ length: pictures }, () => playback.advance(1 / hz) && playhead(playback));
    expect(playback.shown.tick).toBe(3);
    expect(playheads[0]).toBeLessThan(Math.max(3 / pictures, 60 / hz) + 0.01);
  });

  it('catches up at once after a stall, and reaches the last frame when the match ends', () => {
    const playback = new Playback(frame(0));
    feeder(playback)(300);
    playback.advance(1 / 60);
    expect(playback.lagTicks).toBeLessThanOrEqual(2);
    for (let count = 0; count < 4; count++) playback.advance(1 / 60);
    expect(playback.shown.tick).toBe(300);
  });
});

describe('interpolation', () => {
  const tank = (x, yaw, life = 0) => ({
    id: 0,
    life,
    position: vec3(x, 0, 0),
    rotation: facing(yaw),
    turretYaw: yaw,
    velocity: ZERO,
    mountPitch: { gun: 0, mortar: 0 },
    wheelLiftM: [x],
  });
  const view = (...tanks) => teamView({ tanks });

  it('moves in a line and turns the short way round', () => {
    const [between] = interpolateView(view(tank(0, 3.1)), view(tank(4, -3.1)), 0.5).tanks;
    expect(between.position.x).toBe(2);
    expect(Math.abs(between.turretYaw)).toBeCloseTo(Math.PI);
    expect(Math.abs(headingOf(between))).toBeCloseTo(Math.PI);
  });

  it('moves falling pieces and sentries too', () => {
    const at = (x) => ({ ...view(), pieces: [tank(x, 0)], sentries: [{ ...tank(x, 0), gunPitch: x }] });
    const between = { position: { x: 1 } };
    expect(interpolateView(at(0), at(4), 0.25)).toMatchObject({
      pieces: [between],
      sentries: [{ ...between, gunPitch: 1 }],
    });
  });

  it('leaves in place a tank that is about to die or respawn', () => {
    expect(interpolateView(view(tank(1, 0)), view(), 0.5).tanks[0].position.x).toBe(1);
    expect(interpolateView(view(tank(1, 0)), view(tank(90, 0, 1)), 0.5).tanks[0].position.x).toBe(1);
  });
});
