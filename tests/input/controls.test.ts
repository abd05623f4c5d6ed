import { describe, expect, it } from 'vitest';
import { CREEP_THROTTLE, ITEM_REST_S } from '../../src/content/controls.ts';
import { KEY_BINDINGS } from '../../src/input/bindings.ts';
import { BuildHold } from '../../src/input/buildHold.ts';
import { Controls } from '../../src/input/controls.ts';
import { ItemChoice } from '../../src/input/itemChoice.ts';
import { driveByStick } from '../../src/input/stickDriving.ts';
import { Thumbs } from '../../src/input/thumbs.ts';
import { WheelGesture } from '../../src/input/wheelGesture.ts';

const FRAME_S = 1 / 60;

describe('controls', () => {
  it('binds no key twice, and nothing to Ctrl', () => {
    const codes = Object.values(KEY_BINDINGS.keyboard).flat();
    expect(new Set(codes).size).toBe(codes.length);
    expect(codes.join()).not.toContain('Control');
  });

  it('reports a press shorter than a frame exactly once', () => {
    const controls = new Controls('mouse');
    controls.hold('mouse 0', 'fire');
    controls.release('mouse 0');
    expect([controls.sample(FRAME_S).fire, controls.sample(FRAME_S).fire]).toEqual([true, false]);
  });

  it('holds an action until its last key is let go, or all are', () => {
    const controls = new Controls('mouse');
    controls.hold('ShiftLeft', 'dig');
    controls.hold('mouse 2', 'dig');
    controls.hold('KeyW', 'forward');
    controls.sample(FRAME_S);
    controls.release('ShiftLeft');
    expect(controls.sample(FRAME_S)).toMatchObject({ dig: true, throttle: 1 });
    controls.releaseAll();
    expect(controls.sample(FRAME_S)).toMatchObject({ dig: false, throttle: 0 });
  });

  it('aims finely at a tap of an arrow key, and fast when it is held', () => {
    const controls = new Controls('keyboard');
    controls.hold('ArrowLeft', 'aimLeft');
    const turns = Array.from({ length: 60 }, () => controls.sample(FRAME_S).turn.yaw);
    expect(turns[0]).toBeGreaterThan(0);
    expect(turns[59]).toBeGreaterThan(4 * turns[0]);
  });

  it('aims with a free cursor, which turns the view only near the edges', () => {
    const controls = new Controls('mouse');
    controls.cursor = { x: 0.7, y: 0.4 };
    expect(controls.sample(FRAME_S)).toMatchObject({ cursor: { x: 0.7, y: 0.4 }, turn: { yaw: 0, pitch: 0 } });
    controls.cursor = { x: 0.98, y: 0.5 };
    expect(controls.sample(FRAME_S).turn.yaw).toBeLessThan(0);
    controls.mouseCaptured = true;
    expect(controls.sample(FRAME_S)).toMatchObject({ cursor: null, turn: { yaw: 0 } });
  });
});

describe('digging by keys', () => {
  it('creeps with Dig alone, and obeys forward and reverse', () => {
    const throttleWith = (device, ...actions) => {
      const controls = new Controls(device);
      for (const action of ['dig', ...actions]) controls.hold(action, action);
      return controls.sample(FRAME_S).throttle;
    };
    expect(throttleWith('keyboard')).toBe(CREEP_THROTTLE);
    expect([throttleWith('mouse', 'forward'), throttleWith('mouse', 'reverse'), throttleWith('touch')]).toEqual([
      1, -1, 0,
    ]);
  });

  it('steps the slope once for each press of an arrow, in place of turning the look', () => {
    const controls = new Controls('keyboard');
    controls.hold('ArrowDown', 'aimDown');
    expect(controls.sample(FRAME_S).slopeStep).toBe(0);
    controls.hold('ShiftLeft', 'dig');
    expect(controls.sample(FRAME_S)).toMatchObject({ slopeStep: -1, turn: { pitch: 0 } });
    expect(controls.sample(FRAME_S).slopeStep).toBe(0);
  });
});

describe('choosing items', () => {
  const bar = () => {
    const controls = new Controls('keyboard');
    const items = new ItemChoice({ weapons: ['cannon', 'mortar', 'charge', 'mine'], tools: ['boost', 'geophone'] });
    const after = (act, dtS = FRAME_S) => {
      act(controls);
      items.update(controls.sample(FRAME_S), dtS);
      return [items.weaponSlot, items.toolSlot];
    };
    return after;
  };
  const next = (controls) => controls.press('nextItem');

  it('takes a tool by its digit and leaves the weapon', () => {
    const after = bar();
    expect([1, 5, 2].map((slot) => after((controls) => controls.chooseSlot(slot)))).toEqual([
      [1, 0],
      [1, 1],
      [2, 1],
    ]);
  });

  it('keeps only the item that a run of steps ends on', () => {
    const after = bar();
    const run = (count) => Array.from({ length: count }, () => after(next)).at(-1);
    expect(run(5)).toEqual([0, 1]);
    after(() => {}, ITEM_REST_S);
    expect(run(3)).toEqual([2, 1]);
    after(() => {}, ITEM_REST_S);
    expect(run(2)).toEqual([2, 0]);
  });
});

describe('a held Build', () => {
  const holding = () => {
    const controls = new Controls('mouse');
    const hold = new BuildHold();
    const frame = (isAlive = true) => {
      hold.update(controls.sample(FRAME_S), isAlive);
      return hold;
    };
    controls.hold('KeyE', 'build');
    expect(frame().isHeld).toBe(true);
    return { controls, frame };
  };
  const CANCELLED = { isHeld: false, isCancelled: true };

  it('builds when it is let go', () => {
    const { controls, frame } = holding();
    controls.release('KeyE');
    expect(frame()).toMatchObject({ isHeld: false, isCancelled: false });
  });

  it('is called off by a pause, and can be pressed afresh', () => {
    const { controls, frame } = holding();
    controls.releaseAll();
    expect(frame()).toMatchObject(CANCELLED);
    controls.hold('KeyE', 'build');
    expect(frame()).toMatchObject({ isHeld: true, isCancelled: false });
  });

  it("is called off by Fire, which doesn't shoot", () => {
    const { controls, frame } = holding();
    controls.hold('Space', 'fire');
    for (let count = 0; count < 2; count++) expect(frame()).toMatchObject({ ...CANCELLED, mutesFire: true });
  });

  it("doesn't outlive the tank", () => {
    const { frame } = holding();
    frame(false);
    expect(frame()).toMatchObject(CANCELLED);
  });
});

describe('the wheel', () => {
  it("makes one step of a trackpad's long gesture, and one of each slow notch", () => {
    const wheel = new WheelGesture();
    expect(Array.from({ length: 80 }, (_, event) => wheel.roll(3, event * 16)).filter(Boolean)).toEqual([1]);
    expect([wheel.roll(-100, 2000), wheel.roll(-100, 2300)]).toEqual([-1, -1]);
  });

  it('makes one step of a flick that coasts, and one of each notch of a wheel that is spun', () => {
    const wheel = new WheelGesture();
    const flick = [4, 30, 90, 90, ...Array.from({ length: 90 }, (_, event) => Math.ceil(80 * 0.95 ** event))];
    expect(flick.map((deltaPx, event) => wheel.roll(deltaPx, event * 16)).filter(Boolean)).toEqual([1]);
    expect([0, 40, 80].map((timeMs) => wheel.roll(100, 5000 + timeMs))).toEqual([1, 1, 1]);
  });
});

describe('two thumbs', () => {
  const SCREEN = { x: 800, y: 400 };
  const twoThumbs = () => {
    const controls = new Controls('touch');
    return { controls, thumbs: new Thumbs(controls), sample: () => controls.sample(FRAME_S) };
  };

  it('drive and aim at once, and shoot when Fire is let go', () => {
    const { thumbs, sample } = twoThumbs();
    thumbs.down(1, { x: 100, y: 300 }, null, SCREEN);
    thumbs.down(2, { x: 740, y: 340 }, 'fire', SCREEN);
    thumbs.move(1, { x: 100, y: 150 });
    thumbs.move(2, { x: 700, y: 340 });
    const aiming = sample();
    expect(aiming).toMatchObject({ fire: false, stick: { push: { x: 0, y: -1 } } });
    expect(aiming.turn.yaw).toBeGreaterThan(0);
    thumbs.up(2);
    expect(sample()).toMatchObject({ fire: true, tap: null, stick: { push: { y: -1 } } });
    thumbs.up(1);
    expect(sample()).toMatchObject({ fire: false, tap: null, stick: null });
  });

  it("don't shoot when the system takes the touch away", () => {
    const { thumbs, sample } = twoThumbs();
    thumbs.down(1, { x: 740, y: 340 }, 'fire', SCREEN);
    thumbs.cancel(1);
    expect(sample().fire).toBe(false);
  });

  it('latch Dig', () => {
    const { thumbs, sample } = twoThumbs();
    for (const digging of [true, false]) {
      thumbs.down(1, { x: 650, y: 360 }, 'dig', SCREEN);
      thumbs.up(1);
      expect([sample().dig, sample().dig]).toEqual([digging, digging]);
    }
  });

  it('leave no drill running for a mouse or a gamepad, which could not stop it', () => {
    const { controls, thumbs, sample } = twoThumbs();
    thumbs.down(1, { x: 650, y: 360 }, 'dig', SCREEN);
    controls.device = 'mouse';
    expect(sample().dig).toBe(false);
  });

  it('pinch to zoom, though a finger lands where the stick would, and then neither drive, turn nor tap', () => {
    const { controls, thumbs, sample } = twoThumbs();
    thumbs.down(1, { x: 320, y: 200 }, null, SCREEN);
    thumbs.down(2, { x: 420, y: 200 }, null, SCREEN);
    thumbs.move(1, { x: 270, y: 200 });
    thumbs.move(2, { x: 470, y: 200 });
    expect(controls.zoom.factor).toBeCloseTo(2);
    thumbs.move(2, { x: 375, y: 200 });
    thumbs.up(1);
    thumbs.up(2);
    expect([controls.zoom.factor, sample()]).toMatchObject([1, { stick: null, tap: null, turn: { yaw: 0 } }]);
  });

  it('drive and look, and do not pinch, when they land far apart', () => {
    const { controls, thumbs, sample } = twoThumbs();
    thumbs.down(1, { x: 600, y: 200 }, null, SCREEN);
    thumbs.down(2, { x: 120, y: 300 }, null, SCREEN);
    thumbs.move(1, { x: 700, y: 200 });
    expect([controls.zoom.factor, sample().stick.centre.x]).toEqual([1, 120]);
    thumbs.up(2, 2000);
    expect(sample().tap).toBeNull();
  });

  it('tell a tap from a drag that comes back', () => {
    const { thumbs, sample } = twoThumbs();
    thumbs.down(1, { x: 500, y: 100 }, null, SCREEN);
    thumbs.move(1, { x: 503, y: 101 });
    thumbs.up(1);
    expect(sample().tap).toEqual({ x: 500, y: 100 });
    thumbs.down(1, { x: 500, y: 100 }, null, SCREEN);
    thumbs.move(1, { x: 560, y: 100 });
    thumbs.move(1, { x: 500, y: 100 });
    thumbs.up(1);
    expect(sample().tap).toBeNull();
  });
});

describe('the stick', () => {
  it('drives where it points on the screen', () => {
    expect(driveByStick({ x: 0, y: -1 }, 1, 1).throttle).toBe(1);
    expect(driveByStick({ x: 1, y: 0 }, 1, 1)).toEqual({ throttle: 0, steer: -1 });
    expect(driveByStick({ x: -1, y: 0 }, 0, Math.PI / 2).throttle).toBe(1);
  });

  it('reverses when pulled back, but turns round to go where the player looks', () => {
    expect(driveByStick({ x: 0, y: 1 }, 0, 0).throttle).toBe(-1);
    expect(driveByStick({ x: 0, y: -1 }, 3, 0)).toEqual({ throttle: 0, steer: 1 });
  });

  it('ignores a resting thumb', () => {
    expect(driveByStick({ x: 0.1, y: 0.05 }, 0, 2)).toEqual({ throttle: 0, steer: 0 });
  });
});
