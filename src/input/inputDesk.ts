import { actionOf, DEBUG_KEYS, DEBUG_LAYER_KEYS, type DebugLayer, PAUSE_KEYS } from './bindings.ts';
import { Controls, type Device } from './controls.ts';
import { connectedPads, type PadReading, padInHand, readPads, rumble } from './gamepads.ts';
import { listenToKeyboard, type Typist } from './keyboard.ts';
import { captureMouse, freeMouse, listenToMouse } from './mouse.ts';
import { PadMenus, worksMenus } from './padMenus.ts';
import { feedPad } from './padPlay.ts';
import { guardPage } from './pageGuards.ts';
import { bindingsOf } from './preferences.ts';
import { padOf, type StationId } from './stations.ts';
import { listenToTouch } from './touch.ts';

/** Some browsers both end the pointer lock on Escape and pass the key on; that one press must not also resume. */
const ESCAPE_ECHO_MS = 200;

interface DeskEvents {
  pauseKey(): void;
  /** The mouse was let go, or a gamepad in use was unplugged. */
  deviceLost(): void;
  debugKey(): void;
  debugLayerKey(layer: DebugLayer): void;
}

interface Place {
  readonly station: StationId;
  readonly controls: Controls;
}

/** All the machine's devices. Between `engage` and `disengage` they drive the players' controls, and otherwise the menus. */
export class InputDesk {
  /** Of the player who has the mouse or the touch screen. It outlasts battles, and so remembers the device last used. */
  private readonly pointing = new Controls(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  private places: readonly Place[] = [];
  private readonly menus = new PadMenus();
  private listening: AbortController | null = null;
  private wantsMouse = false;
  private mouseLostMs = -Infinity;
  private padFrame = 0;

  constructor(
    private readonly surface: HTMLElement,
    private readonly on: DeskEvents,
  ) {
    this.seat(['any']);
    guardPage();
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    document.addEventListener('pointerlockchange', (event) => this.onLockChange(event));
    // A tap on a menu shows that the battle will need touch controls.
    window.addEventListener('pointerdown', (event) => {
      this.pointing.device = event.pointerType === 'mouse' ? 'mouse' : 'touch';
      // While the mouse is captured, a finger's events come with the mouse's place.
      if (event.pointerType !== 'mouse') freeMouse();
      delete document.documentElement.dataset.pad;
    });
    window.addEventListener('gamepadconnected', () => this.watchPads());
    window.addEventListener('gamepaddisconnected', ({ gamepad }) => this.onPadLost(gamepad.index));
    this.watchPads();
  }

  /** The first player's. */
  get controls(): Controls {
    return this.places[0]?.controls ?? this.pointing;
  }

  /** Gives each player of the next battle a station, and returns their controls. */
  seat(stations: readonly StationId[]): Controls[] {
    if (stations.includes('desk') && this.pointing.device === 'pad') this.pointing.device = 'mouse';
    this.places = stations.map((station) => {
      const pad = padOf(station);
      const isPointing = station === 'any' || station === 'desk';
      const controls = isPointing ? this.pointing : new Controls(pad === null ? (station as Device) : 'pad');
      if (station !== 'any') controls.pad = pad;
      controls.hardware = {
        poll: () => this.pollPads(),
        rumble(strength) {
          if (controls.device === 'pad' && controls.pad !== null) rumble(controls.pad, strength);
        },
      };
      return { station, controls };
    });
    return this.places.map(({ controls }) => controls);
  }

  /** Browsers grant the lock only just after a click or a key. */
  captureMouse(): void {
    this.wantsMouse = true;
    const { device, keepsCursor } = this.pointing;
    if (this.isPointing && device !== 'touch' && device !== 'pad' && !keepsCursor) captureMouse(this.surface);
  }

  engage(): void {
    this.wantsMouse = true;
    this.listening?.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    const typists = this.places.flatMap(({ station, controls }): Typist[] => {
      if (station === 'leftKeys' || station === 'rightKeys') return [{ keys: station, controls }];
      return controls === this.pointing ? [{ keys: 'keyboard', controls }] : [];
    });
    listenToKeyboard(typists, signal);
    if (!this.isPointing || this.pointing.keepsCursor) freeMouse();
    if (!this.isPointing) return;
    listenToMouse(this.surface, this.pointing, signal);
    listenToTouch(this.surface, this.pointing, signal);
  }

  disengage(): void {
    this.wantsMouse = false;
    this.listening?.abort();
    this.listening = null;
    for (const { controls } of this.places) controls.releaseAll();
    freeMouse();
  }

  private get isPointing(): boolean {
    return this.places.some(({ controls }) => controls === this.pointing);
  }

  /** Gamepads send no events, so they are read every frame for as long as there is one. */
  private watchPads(): void {
    cancelAnimationFrame(this.padFrame);
    this.pollPads();
    if (connectedPads.peek().length > 0) this.padFrame = requestAnimationFrame(() => this.watchPads());
  }

  private pollPads(): void {
    const pads = readPads();
    const isInMenu = !this.listening;
    const used = pads.find(({ pressed }) => pressed.length > 0);
    if (used && (isInMenu || this.places.length === 1)) padInHand.value = used.scheme;
    if (isInMenu) {
      if (used) this.pointing.device = 'pad';
      this.menus.follow(pads, performance.now());
    } else {
      for (const pad of pads) {
        const place = this.places.find(({ station }) => station === 'any' || padOf(station) === pad.index);
        if (place) feedPad(place.controls, pad);
      }
    }
    const pauses = ({ scheme, pressed }: PadReading): boolean =>
      pressed.some((code) => actionOf(bindingsOf(scheme), code) === 'pause' && !(isInMenu && worksMenus(code)));
    if (pads.some(pauses)) this.on.pauseKey();
  }

  private onPadLost(index: number): void {
    const isInUse = this.places.some(({ controls }) => controls.device === 'pad' && controls.pad === index);
    if (isInUse && this.listening) this.on.deviceLost();
  }

  private onLockChange(event: Event): void {
    const isWanted = this.isPointing && !this.pointing.keepsCursor;
    this.pointing.mouseCaptured = document.pointerLockElement === this.surface;
    // A lock is granted some time after it is asked for, when a menu may be showing again.
    if (!this.wantsMouse || !isWanted) freeMouse();
    if (this.pointing.mouseCaptured || !this.listening || !isWanted || this.pointing.device === 'touch') return;
    this.mouseLostMs = event.timeStamp;
    this.on.deviceLost();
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
