import { MOUSE, WHEEL, ZOOM } from '../content/controls.ts';
import { clamp } from '../core/scalar.ts';
import { actionOf } from './bindings.ts';
import type { Controls } from './controls.ts';
import { bindingsOf } from './preferences.ts';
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
  let pinchScale = 1;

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
    const action = actionOf(bindingsOf('mouse'), event.button);
    if (kit || (event.target as Element).closest('button, label')) return;
    if (action) controls.hold(`mouse ${event.button}`, action);
    if (!controls.mouseCaptured && !controls.keepsCursor) captureMouse(surface);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unitPx = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.minTravelPx;
    const deltaPx = event.deltaY * unitPx;
    // A trackpad's pinch comes as a wheel with Ctrl.
    if (event.ctrlKey) controls.zoom.scaleBy(Math.exp(-clamp(deltaPx, -ZOOM.notchPx, ZOOM.notchPx) * ZOOM.perWheelPx));
    else controls.rollWheel(wheel.roll(deltaPx, event.timeStamp));
  };
  // Safari reports that pinch in events of its own, and a pinch of the screen too, which the thumbs see to.
  const onPinch = (event: Event): void => {
    const { scale } = event as Event & { scale: number };
    if (event.type === 'gesturechange' && controls.device !== 'touch') controls.zoom.scaleBy(scale / pinchScale);
    pinchScale = scale;
  };
  const forgetCursor = (): void => {
    controls.cursor = null;
  };

  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerleave', forgetCursor, { signal });
  surface.addEventListener('mousedown', onButton, { signal });
  window.addEventListener('mouseup', (event) => controls.release(`mouse ${event.button}`), { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  for (const type of ['gesturestart', 'gesturechange']) surface.addEventListener(type, onPinch, { signal });
}
