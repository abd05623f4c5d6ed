import { REPLAY_CAMERA, VIEWER } from '../content/replays.ts';
import { length2d } from '../core/scalar.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { PAD_BUTTON } from './bindings.ts';
import type { Point } from './controlSample.ts';
import { borrowSticks, onPadPress, type PadReading } from './gamepads.ts';
import type { Hands } from './hands/hands.ts';
import { listenToPointers } from './hands/pointers.ts';

export type ReplayAction =
  | ('playOrPause' | 'back' | 'ahead' | 'slower' | 'faster' | 'restart')
  | ('lastTank' | 'nextTank' | 'nextCamera' | 'takeOver' | 'hideControls' | 'leave');

const KEYS: Readonly<Record<string, ReplayAction>> = {
  Space: 'playOrPause',
  ArrowLeft: 'back',
  ArrowRight: 'ahead',
  ArrowDown: 'slower',
  ArrowUp: 'faster',
  Home: 'restart',
  Comma: 'lastTank',
  Period: 'nextTank',
  KeyC: 'nextCamera',
  KeyT: 'takeOver',
  KeyH: 'hideControls',
  Escape: 'leave',
};
const REPEATING: readonly ReplayAction[] = ['back', 'ahead'];
const STEERING_KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyQ', 'KeyE', 'KeyR', 'KeyF'];
const BUTTONS: Readonly<Record<number, ReplayAction>> = {
  [PAD_BUTTON.x]: 'playOrPause',
  [PAD_BUTTON.y]: 'nextCamera',
  [PAD_BUTTON.lb]: 'back',
  [PAD_BUTTON.rb]: 'ahead',
};

/** What is held, each from -1 to 1. `move` has x to the left, y up and z ahead; `turn` has x to the left and y up. */
export interface Steering {
  readonly move: Vec3;
  readonly turn: Point;
}

interface ReplayListener {
  act(action: ReplayAction): void;
  /** In radians. */
  turn(yaw: number, pitch: number): void;
  /** Under 1 comes nearer. */
  zoom(factor: number): void;
  pan(rightPx: number, downPx: number): void;
  tap(at: Point): void;
  /** Anything at all was touched. */
  stir(): void;
}

/** One finger or button turns the camera, two pan and pinch it, and a tap picks. */
function handsOf(on: ReplayListener): Hands {
  let held: { last: Point; travelPx: number } | null = null;
  const orbit = (rightPx: number, downPx: number): void =>
    on.turn(-rightPx * REPLAY_CAMERA.turnPerPixel, -downPx * REPLAY_CAMERA.turnPerPixel);
  return {
    hover: () => {},
    grab: () => {},
    press(last) {
      held = { last, travelPx: 0 };
    },
    drag(to) {
      if (!held) return;
      const [rightPx, downPx] = [to.x - held.last.x, to.y - held.last.y];
      held = { last: to, travelPx: held.travelPx + length2d(rightPx, downPx) };
      if (held.travelPx > VIEWER.tapPx) orbit(rightPx, downPx);
    },
    release() {
      if (held && held.travelPx <= VIEWER.tapPx) on.tap(held.last);
      held = null;
    },
    cancel() {
      held = null;
    },
    orbit,
    pan: (from, to) => on.pan(to.x - from.x, to.y - from.y),
    zoom: (factor) => on.zoom(factor),
    twist: (angle) => on.turn(angle, 0),
  };
}

/** Mouse, fingers, keyboard and gamepads, as a replay reads them. The d-pad, A and B stay the menus'. */
export class ReplayControls {
  private readonly held = new Set<string>();
  private pads: readonly PadReading[] = [];

  constructor(
    surface: HTMLElement,
    private readonly on: ReplayListener,
    signal: AbortSignal,
  ) {
    listenToPointers(surface, handsOf(on), () => false, signal);
    for (const type of ['pointermove', 'pointerdown', 'focusin']) window.addEventListener(type, on.stir, { signal });
    window.addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    window.addEventListener('keyup', (event) => this.onKeyUp(event), { signal });
    window.addEventListener('blur', () => this.held.clear(), { signal });
    onPadPress((_, code) => {
      if (code in BUTTONS) on.act(BUTTONS[code]);
      on.stir();
      return code in BUTTONS;
    }, signal);
    borrowSticks((pads) => {
      this.pads = pads;
      if (this.steering) on.turn(0, 0);
    }, signal);
  }

  /** null while nothing is held. */
  get steering(): Steering | null {
    const keys = (plus: string, minus: string): number => Number(this.held.has(plus)) - Number(this.held.has(minus));
    const pads = (read: (pad: PadReading) => number | undefined): number =>
      this.pads.reduce((sum, pad) => sum + (read(pad) ?? 0), 0);
    const rise = pads(({ held }) => Number(held.includes(PAD_BUTTON.rt)) - Number(held.includes(PAD_BUTTON.lt)));
    const move = vec3(
      keys('KeyA', 'KeyD') - pads(({ drive }) => drive?.x),
      keys('KeyR', 'KeyF') + rise,
      keys('KeyW', 'KeyS') - pads(({ drive }) => drive?.y),
    );
    const turn = { x: keys('KeyQ', 'KeyE') - pads(({ aim }) => aim?.x), y: -pads(({ aim }) => aim?.y) };
    return [...Object.values(move), turn.x, turn.y].some(Boolean) ? { move, turn } : null;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = KEYS[event.code];
    if (STEERING_KEYS.includes(event.code)) {
      this.held.add(event.code);
      this.on.turn(0, 0);
    } else if (action) {
      event.preventDefault();
      if (!event.repeat || REPEATING.includes(action)) this.on.act(action);
      if (action !== 'hideControls') this.on.stir();
    }
  }

  private onKeyUp(event: KeyboardEvent): void {
    // Firefox presses the focused button as Space comes up.
    if (event.code === 'Space') event.preventDefault();
    this.held.delete(event.code);
  }
}
