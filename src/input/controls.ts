import { CREEP_THROTTLE, KEY_AIM, MOUSE } from '../content/controls.ts';
import { clamp, lerp } from '../core/scalar.ts';
import type { Action } from './bindings.ts';

/** What the player last aimed with. */
export type Device = 'mouse' | 'keyboard' | 'touch';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Stick {
  /** Where the stick stands on the screen, in CSS pixels. */
  readonly centre: Point;
  /** Up to 1 long; +x is right and +y is down. */
  readonly push: Point;
}

/** What the player did since the last sample, on whatever device. */
export interface ControlSample {
  readonly throttle: number;
  readonly steer: number;
  readonly stick: Stick | null;
  /** Radians to add to the look. */
  readonly turn: { readonly yaw: number; readonly pitch: number };
  /** Where a mouse that isn't captured points, 0 to 1 from the top left. */
  readonly cursor: Point | null;
  /** Keys and a free cursor turn the view slowly, so with them it also turns with the hull. */
  readonly lookFollowsHull: boolean;
  readonly fire: boolean;
  readonly dig: boolean;
  readonly build: boolean;
  /** The controls were taken away: a Build that was held has not been let go on purpose. */
  readonly interrupted: boolean;
  readonly tool: boolean;
  /** While digging, a press of the up or down arrow: 1 or -1. */
  readonly slopeStep: number;
  readonly slot: number | null;
  readonly slotSteps: number;
  readonly nextTarget: boolean;
  /** In CSS pixels. */
  readonly tap: Point | null;
}

/** One player's controls. Devices write to it as events come, and the battle samples it once a frame. */
export class Controls {
  mouseCaptured = false;
  cursor: Point | null = null;
  stick: Stick | null = null;
  /** By the key, button or finger that holds it, so that two of them can hold one action. */
  private readonly held = new Map<string, Action>();
  /** Kept until sampled, so that a press shorter than a frame isn't lost. */
  private readonly pressed = new Set<Action>();
  private turn = { yaw: 0, pitch: 0 };
  private slot: number | null = null;
  private slotSteps = 0;
  private tap: Point | null = null;
  private keyAimS = 0;
  private slopeAxis = 0;
  private interrupted = false;

  constructor(public device: Device) {}

  hold(source: string, action: Action): void {
    this.held.set(source, action);
    this.press(action);
  }

  release(source: string): void {
    this.held.delete(source);
  }

  press(action: Action): void {
    if (action === 'nextItem') this.stepSlot(1);
    else this.pressed.add(action);
  }

  /** Holds the action until the next call. */
  toggle(action: Action): void {
    if (!this.unlatch(action)) this.held.set(`latch ${action}`, action);
  }

  /** Returns whether `toggle` was holding the action. */
  unlatch(action: Action): boolean {
    return this.held.delete(`latch ${action}`);
  }

  interrupt(): void {
    this.interrupted = true;
  }

  /** Turns the look as a drag to the right and down would. */
  drag(right: number, down: number): void {
    this.turn.yaw -= right;
    this.turn.pitch -= down;
  }

  chooseSlot(slot: number): void {
    this.slot = slot;
    this.slotSteps = 0;
  }

  stepSlot(steps: number): void {
    this.slotSteps += steps;
  }

  tapAt(point: Point): void {
    this.tap = point;
  }

  releaseAll(): void {
    this.held.clear();
    this.stick = null;
    this.cursor = null;
    this.forgetMoments();
    this.interrupt();
  }

  sample(dtS: number): ControlSample {
    const down = new Set([...this.held.values(), ...this.pressed]);
    const axis = (plus: Action, minus: Action): number => Number(down.has(plus)) - Number(down.has(minus));
    const cursor = this.device === 'mouse' && !this.mouseCaptured ? this.cursor : null;
    const dig = down.has('dig');
    const slopeAxis = dig ? axis('aimUp', 'aimDown') : 0;
    const isNewSlope = slopeAxis !== this.slopeAxis || this.pressed.has('aimUp') || this.pressed.has('aimDown');
    this.slopeAxis = slopeAxis;
    // A stick sets its own pace, and on a touch screen Dig stays on while the player does other things.
    const creeps = dig && this.device !== 'touch' && !down.has('forward') && !down.has('reverse');
    this.aimByKeys(axis('aimRight', 'aimLeft'), dig ? 0 : axis('aimDown', 'aimUp'), dtS);
    if (cursor) this.drag(edgePush(cursor.x) * MOUSE.edgeYawRate * dtS, edgePush(cursor.y) * MOUSE.edgePitchRate * dtS);
    const sample: ControlSample = {
      throttle: creeps ? CREEP_THROTTLE : axis('forward', 'reverse'),
      steer: axis('left', 'right'),
      stick: this.stick,
      turn: this.turn,
      cursor,
      lookFollowsHull: this.device === 'keyboard' || (this.device === 'mouse' && !this.mouseCaptured),
      fire: down.has('fire'),
      dig,
      build: down.has('build'),
      interrupted: this.interrupted,
      tool: down.has('tool'),
      slopeStep: isNewSlope ? slopeAxis : 0,
      slot: this.slot,
      slotSteps: this.slotSteps,
      nextTarget: this.pressed.has('nextTarget'),
      tap: this.tap,
    };
    this.forgetMoments();
    return sample;
  }

  private aimByKeys(right: number, down: number, dtS: number): void {
    this.keyAimS = right === 0 && down === 0 ? 0 : this.keyAimS + dtS;
    const angle = lerp(KEY_AIM.startRate, KEY_AIM.fullRate, Math.min(1, this.keyAimS / KEY_AIM.rampS)) * dtS;
    this.drag(right * angle, down * angle * KEY_AIM.pitchShare);
  }

  private forgetMoments(): void {
    this.pressed.clear();
    this.turn = { yaw: 0, pitch: 0 };
    this.slot = null;
    this.slotSteps = 0;
    this.tap = null;
    this.interrupted = false;
  }
}

/** 0 in the middle of the screen, rising to ±1 at its edges. */
function edgePush(share: number): number {
  const offset = 2 * share - 1;
  return Math.sign(offset) * clamp((Math.abs(offset) - MOUSE.edgeStart) / (1 - MOUSE.edgeStart), 0, 1);
}
