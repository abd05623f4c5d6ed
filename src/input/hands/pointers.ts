import { EDITOR_CAMERA, EDITOR_TOUCH } from '../../content/editorView.ts';
import { clamp, lerp } from '../../core/scalar.ts';
import type { Point } from '../controlSample.ts';
import { type Contact, Contacts } from './contacts.ts';
import type { Hands, Nib } from './hands.ts';

const BUTTON = { main: 0, middle: 1, right: 2, eraser: 5 } as const;
const ERASER_BIT = 32;
const PIXELS_PER_LINE = 16;

type Use = 'tool' | 'orbit' | 'pan';

/** Safari's pinch on a trackpad, which other browsers send as a wheel with Ctrl. */
interface GestureEvent extends UIEvent {
  readonly scale: number;
  readonly clientX: number;
  readonly clientY: number;
}

function nibOf({ clientX, clientY, pointerType, pressure, shiftKey, buttons }: PointerEvent): Nib {
  return {
    x: clientX,
    y: clientY,
    pressure: pointerType === 'pen' ? lerp(EDITOR_TOUCH.leastPressure, 1, pressure) : 1,
    isReversed: shiftKey || (buttons & ERASER_BIT) !== 0,
  };
}

function contactOf(event: PointerEvent): Contact {
  return { ...nibOf(event), id: event.pointerId, sizePx: Math.max(event.width, event.height), timeMs: event.timeStamp };
}

function useOf({ button, altKey, shiftKey }: PointerEvent, isSpaceHeld: boolean): Use | null {
  if (button === BUTTON.middle || isSpaceHeld) return 'pan';
  if (button === BUTTON.right || altKey) return shiftKey ? 'pan' : 'orbit';
  return button === BUTTON.main || button === BUTTON.eraser ? 'tool' : null;
}

/** Scrolling up and down zooms and sideways turns, so a wheel and a trackpad needn't be told apart. */
function roll(event: WheelEvent, hands: Hands): void {
  const unitPx = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const [rightPx, downPx] = [event.deltaX * unitPx, event.deltaY * unitPx];
  const at = { x: event.clientX, y: event.clientY };
  const { zoomPerPixel, mostZoomPerEvent } = EDITOR_CAMERA;
  hands.grab(at);
  if (event.shiftKey) hands.pan(at, { x: at.x - rightPx, y: at.y - downPx });
  else if (event.altKey) hands.orbit(-rightPx, -downPx);
  else if (Math.abs(rightPx) > Math.abs(downPx)) hands.orbit(-rightPx, 0);
  else {
    const power = downPx * zoomPerPixel[event.ctrlKey ? 'pinch' : 'scroll'];
    hands.zoom(Math.exp(clamp(power, -mostZoomPerEvent, mostZoomPerEvent)));
  }
}

/** Turns what happens on `surface` into what `hands` are asked, until `signal` aborts. */
export function listenToPointers(
  surface: HTMLElement,
  hands: Hands,
  isSpaceHeld: () => boolean,
  signal: AbortSignal,
): void {
  const contacts = new Contacts(hands);
  /** The mouse or the pen, while it is down. */
  let held: { readonly id: number; readonly use: Use; last: Point } | null = null;
  let touchCount = 0;
  let lastScale = 1;

  const down = (event: PointerEvent): void => {
    surface.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') {
      touchCount++;
      if (!held) contacts.down(contactOf(event));
      return;
    }
    if (event.pointerType === 'pen') contacts.notePen(true, event.timeStamp);
    else contacts.forgetAll();
    const use = useOf(event, isSpaceHeld());
    if (held || !use) return;
    const nib = nibOf(event);
    held = { id: event.pointerId, use, last: nib };
    if (use === 'tool') hands.press(nib);
    else hands.grab(nib);
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') {
      contacts.move(contactOf(event));
      return;
    }
    if (event.pointerType === 'pen') contacts.notePen(event.buttons !== 0, event.timeStamp);
    const nib = nibOf(event);
    if (!held) hands.hover(nib);
    if (held?.id !== event.pointerId) return;
    if (held.use === 'tool') hands.drag(nib);
    else if (held.use === 'pan') hands.pan(held.last, nib);
    else hands.orbit(nib.x - held.last.x, nib.y - held.last.y);
    held.last = nib;
  };
  const lift = (event: PointerEvent): void => {
    const isCancelled = event.type === 'pointercancel';
    if (event.pointerType === 'touch') {
      touchCount = Math.max(0, touchCount - 1);
      contacts[isCancelled ? 'cancel' : 'up'](event.pointerId);
    }
    if (event.pointerType === 'pen') contacts.notePen(false, event.timeStamp);
    if (held?.id !== event.pointerId) return;
    if (held.use === 'tool') hands[isCancelled ? 'cancel' : 'release']();
    held = null;
  };
  const pinch = (event: Event): void => {
    const { scale, clientX, clientY } = event as GestureEvent;
    if (event.type === 'gesturestart') lastScale = 1;
    // An iPad sends these beside the fingers' own events.
    if (touchCount > 0) return;
    hands.grab({ x: clientX, y: clientY });
    hands.zoom(lastScale / scale);
    lastScale = scale;
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    roll(event, hands);
  };

  surface.addEventListener('pointerdown', down, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', lift, { signal });
  surface.addEventListener('pointercancel', lift, { signal });
  surface.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || hands.hover(null), { signal });
  surface.addEventListener('wheel', wheel, { signal, passive: false });
  for (const type of ['gesturestart', 'gesturechange']) surface.addEventListener(type, pinch, { signal });
  signal.addEventListener('abort', () => {
    contacts.forgetAll();
    if (held?.use === 'tool') hands.release();
  });
}
