import { MOUSE, WHEEL } from '../content/controls.ts';
import { actionOf, MOUSE_BINDINGS } from './bindings.ts';
import type { Controls } from './controls.ts';
import { WheelGesture } from './wheelGesture.ts';

/** Asks for pointer lock. A refusal is routine, and the cursor then aims by itself; iPadOS has no lock at all. */
export function captureMouse(surface: HTMLElement): void {
  surface.requestPointerLock?.()?.catch(() => {});
}

export function freeMouse(): void {
  if (document.pointerLockElement) document.exitPointerLock();
}

/** Feeds the mouse to `controls` until `signal` aborts. */
export function listenToMouse(surface: HTMLElement, controls: Controls, signal: AbortSignal): void {
  const wheel = new WheelGesture();

  const onMove = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    controls.device = 'mouse';
    if (controls.mouseCaptured)
      controls.drag(event.movementX * MOUSE.turnPerPixel, event.movementY * MOUSE.turnPerPixel);
    else controls.cursor = { x: event.clientX / window.innerWidth, y: event.clientY / window.innerHeight };
  };
  // Pointer events report only the first of two buttons held together, so buttons come from mouse events.
  const onButton = (event: MouseEvent): void => {
    const { kit } = (event.target as Element).closest<HTMLElement>('[data-kit]')?.dataset ?? {};
    if (kit) controls.chooseKit(Number(kit));
    const action = actionOf(MOUSE_BINDINGS, event.button);
    if (kit || !action || (event.target as Element).closest('button, label')) return;
    controls.hold(`mouse ${event.button}`, action);
    if (!controls.mouseCaptured && !controls.keepsCursor) captureMouse(surface);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unitPx = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.minTravelPx;
    controls.rollWheel(wheel.roll(event.deltaY * unitPx, event.timeStamp));
  };
  const forgetCursor = (): void => {
    controls.cursor = null;
  };

  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerleave', forgetCursor, { signal });
  surface.addEventListener('mousedown', onButton, { signal });
  window.addEventListener('mouseup', (event) => controls.release(`mouse ${event.button}`), { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
