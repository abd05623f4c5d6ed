import { DEBUG_KEYS, DEBUG_LAYER_KEYS, type DebugLayer, PAUSE_KEYS } from './bindings.ts';
import { Controls } from './controls.ts';
import { listenToKeyboard } from './keyboard.ts';
import { captureMouse, freeMouse, listenToMouse } from './mouse.ts';
import { listenToTouch } from './touch.ts';

/** Some browsers both end the pointer lock on Escape and pass the key on; that one press must not also resume. */
const ESCAPE_ECHO_MS = 200;

export interface DeskEvents {
  pauseKey(): void;
  mouseLost(): void;
  debugKey(): void;
  debugLayerKey(layer: DebugLayer): void;
}

/** The keyboard, mouse and touch screen of one player. They drive `controls` only between `engage` and `disengage`. */
export class InputDesk {
  readonly controls = new Controls(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  private listening: AbortController | null = null;
  private wantsMouse = false;
  private mouseLostMs = -Infinity;

  constructor(
    private readonly surface: HTMLElement,
    private readonly on: DeskEvents,
  ) {
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    document.addEventListener('pointerlockchange', (event) => this.onLockChange(event));
    // A tap on a menu shows that the battle will need touch controls.
    window.addEventListener('pointerdown', (event) => {
      this.controls.device = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    });
  }

  /** Browsers grant the lock only just after a click or a key. */
  captureMouse(): void {
    this.wantsMouse = true;
    if (this.controls.device !== 'touch') captureMouse(this.surface);
  }

  engage(): void {
    this.wantsMouse = true;
    this.listening?.abort();
    this.listening = new AbortController();
    listenToKeyboard(this.controls, this.listening.signal);
    listenToMouse(this.surface, this.controls, this.listening.signal);
    listenToTouch(this.surface, this.controls, this.listening.signal);
  }

  disengage(): void {
    this.wantsMouse = false;
    this.listening?.abort();
    this.listening = null;
    this.controls.releaseAll();
    freeMouse();
  }

  private onLockChange(event: Event): void {
    this.controls.mouseCaptured = document.pointerLockElement === this.surface;
    // A lock is granted some time after it is asked for, when a menu may be showing again.
    if (!this.wantsMouse) freeMouse();
    if (this.controls.mouseCaptured || !this.listening) return;
    this.mouseLostMs = event.timeStamp;
    this.on.mouseLost();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (PAUSE_KEYS.includes(event.code) && event.timeStamp - this.mouseLostMs > ESCAPE_ECHO_MS) this.on.pauseKey();
    if (DEBUG_KEYS.includes(event.code)) {
      event.preventDefault();
      this.on.debugKey();
    }
    for (const [layer, code] of Object.entries(DEBUG_LAYER_KEYS)) {
      if (code === event.code) this.on.debugLayerKey(layer as DebugLayer);
    }
  }
}
