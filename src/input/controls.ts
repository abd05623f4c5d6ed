import { CREEP_THROTTLE, KEY_AIM, MOUSE, PAD } from '../content/controls.ts';
import { clamp, lerp } from '../core/scalar.ts';
import type { Action, KeySet } from './bindings.ts';
import type { ControlSample, Point, Stick } from './controlSample.ts';
import { type Feel, feelOf, PLAIN_FEEL } from './preferences.ts';
import { Zoom } from './zoom.ts';

/** What the player last aimed with. */
export type Device = KeySet | 'mouse' | 'touch' | 'pad';

/** What controls can ask of the devices behind them. */
interface Hardware {
  /** Reads those that send no events. */
  poll(): void;
  rumble(strength: number): void;
}

const ASSISTS: Readonly<Record<Device, ControlSample['assist']>> = {
  mouse: 'none',
  keyboard: 'none',
  touch: 'none',
  pad: 'near',
  leftKeys: 'full',
  rightKeys: 'full',
};
const NO_STICKS = { drive: null, aim: null };

/** One player's controls. Devices write to it as events come, and the battle samples it once a frame. */
export class Controls {
  mouseCaptured = false;
  /** Under the overhead camera the mouse is never captured, and its wheel steps the drill's slope. */
  keepsCursor = false;
  /** The weapon is a beam, so a thumb on Fire fires at once, and not when it lifts. */
  firesWhileHeld = false;
  /** From 0 to 1 across the whole screen, from the top left. */
  cursor: Point | null = null;
  /** The player's part of the screen. */
  pane = { x: 0, y: 0, width: 1, height: 1 };
  stick: Stick | null = null;
  readonly zoom = new Zoom();
  /** The index of the gamepad that the player has, or last had. */
  pad: number | null = null;
  padSticks: Readonly<Record<'drive' | 'aim', Point | null>> = NO_STICKS;
  hardware: Hardware | null = null;
  /** By the key, button or finger that holds it, so that two of them can hold one action. */
  private readonly held = new Map<string, Action>();
  /** Kept until sampled, so that a press shorter than a frame isn't lost. */
  private readonly pressed = new Set<Action>();
  private turn = { yaw: 0, pitch: 0 };
  private slot: number | null = null;
  private slotSteps = 0;
  private kit: number | null = null;
  private tap: Point | null = null;
  private keyAimS = 0;
  private slopeAxis = 0;
  private wheelSteps = 0;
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
    else if (action === 'lastItem') this.stepSlot(-1);
    else if (action === 'zoom') this.zoom.toggle();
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

  /** Turns the look as a drag to the right and down would. From overhead a drag moves a spot, which is never inverted. */
  drag(right: number, down: number): void {
    const { invertsX, invertsY } = this.keepsCursor ? PLAIN_FEEL : this.feel;
    this.turnBy(invertsX ? -right : right, invertsY ? -down : down);
  }

  chooseSlot(slot: number): void {
    this.slot = slot;
    this.slotSteps = 0;
  }

  stepSlot(steps: number): void {
    this.slotSteps += steps;
  }

  chooseKit(kit: number): void {
    this.kit = kit;
  }

  rollWheel(steps: number): void {
    this.wheelSteps += steps;
  }

  tapAt(point: Point): void {
    this.tap = point;
  }

  releaseAll(): void {
    this.held.clear();
    this.stick = null;
    this.padSticks = NO_STICKS;
    this.cursor = null;
    this.forgetMoments();
    this.interrupt();
  }

  sample(dtS: number): ControlSample {
    this.hardware?.poll();
    // Only a finger could let go of it.
    if (this.device !== 'touch') this.unlatch('dig');
    const down = new Set([...this.held.values(), ...this.pressed]);
    const axis = (plus: Action, minus: Action): number => Number(down.has(plus)) - Number(down.has(minus));
    const cursor = this.device === 'mouse' && !this.mouseCaptured ? this.cursorInPane() : null;
    const { drive, aim } = this.device === 'pad' ? this.padSticks : NO_STICKS;
    const dig = down.has('dig');
    const slopeAxis = dig ? axis('aimUp', 'aimDown') : 0;
    const isNewSlope = slopeAxis !== this.slopeAxis || this.pressed.has('aimUp') || this.pressed.has('aimDown');
    this.slopeAxis = slopeAxis;
    // A stick sets its own pace, and on a touch screen Dig stays on while the player does other things.
    const creeps = dig && this.device !== 'touch' && !down.has('forward') && !down.has('reverse');
    this.aimByKeys(axis('aimRight', 'aimLeft'), dig ? 0 : axis('aimDown', 'aimUp'), dtS);
    if (aim) this.aimByStick(aim, dtS);
    const wheelSlope = dig && this.keepsCursor ? -Math.sign(this.wheelSteps) : 0;
    if (cursor && !this.keepsCursor)
      this.turnBy(edgePush(cursor.x) * MOUSE.edgeYawRate * dtS, edgePush(cursor.y) * MOUSE.edgePitchRate * dtS);
    const sample: ControlSample = {
      throttle: creeps ? CREEP_THROTTLE : axis('forward', 'reverse'),
      steer: axis('left', 'right'),
      stick: drive ? { centre: { x: 0, y: 0 }, push: drive } : this.stick,
      aimPush: aim,
      assist: ASSISTS[this.device],
      turn: this.turn,
      cursor,
      lookFollowsHull: this.device === 'mouse' ? !this.mouseCaptured : this.device !== 'touch' && this.device !== 'pad',
      fire: down.has('fire'),
      dig,
      build: down.has('build'),
      interrupted: this.interrupted,
      tool: down.has('tool'),
      slopeStep: isNewSlope ? slopeAxis : wheelSlope,
      slot: this.slot,
      kit: this.kit,
      nextKit: this.pressed.has('nextKit'),
      slotSteps: this.slotSteps + (wheelSlope ? 0 : this.wheelSteps),
      nextTarget: this.pressed.has('nextTarget'),
      tap: this.tap,
    };
    this.forgetMoments();
    return sample;
  }

  private get feel(): Feel {
    const { device } = this;
    return feelOf(device === 'mouse' || device === 'pad' || device === 'touch' ? device : 'keys');
  }

  /** A magnified picture moves under the hand as fast as a plain one. */
  private turnBy(right: number, down: number): void {
    const rate = this.feel.sensitivity / this.zoom.factor;
    this.turn.yaw -= right * rate;
    this.turn.pitch -= down * rate;
  }

  private cursorInPane(): Point | null {
    const { cursor, pane } = this;
    return (
      cursor && { x: clamp((cursor.x - pane.x) / pane.width, 0, 1), y: clamp((cursor.y - pane.y) / pane.height, 0, 1) }
    );
  }

  /** The rate goes with the square of the push, so that a light one is fine. */
  private aimByStick({ x, y }: Point, dtS: number): void {
    const effortS = Math.hypot(x, y) * dtS;
    this.drag(x * effortS * PAD.yawRate, y * effortS * PAD.pitchRate);
  }

  private aimByKeys(right: number, down: number, dtS: number): void {
    this.keyAimS = right === 0 && down === 0 ? 0 : this.keyAimS + dtS;
    const angle = lerp(KEY_AIM.startRate, KEY_AIM.fullRate, Math.min(1, this.keyAimS / KEY_AIM.rampS)) * dtS;
    this.turnBy(right * angle, down * angle * KEY_AIM.pitchShare);
  }

  private forgetMoments(): void {
    this.pressed.clear();
    this.turn = { yaw: 0, pitch: 0 };
    this.slot = null;
    this.slotSteps = 0;
    this.wheelSteps = 0;
    this.kit = null;
    this.tap = null;
    this.interrupted = false;
  }
}

/** 0 in the middle of the screen, rising to ±1 at its edges. */
function edgePush(share: number): number {
  const offset = 2 * share - 1;
  return Math.sign(offset) * clamp((Math.abs(offset) - MOUSE.edgeStart) / (1 - MOUSE.edgeStart), 0, 1);
}
