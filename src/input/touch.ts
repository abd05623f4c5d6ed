import type { Point } from './controlSample.ts';
import type { Controls } from './controls.ts';
import { Thumbs, type TouchButton } from './thumbs.ts';

/** Feeds touches to `controls` until `signal` aborts. The HUD marks its buttons with `data-button`, `data-slot` and `data-kit`. */
export function listenToTouch(surface: HTMLElement, controls: Controls, signal: AbortSignal): void {
  const thumbs = new Thumbs(controls);
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX - controls.pane.x * window.innerWidth,
    y: clientY - controls.pane.y * window.innerHeight,
  });

  const onDown = (event: PointerEvent): void => {
    const target = event.target as Element;
    if (event.pointerType === 'mouse' || target.closest('button, label')) return;
    // Otherwise the browser follows the touch with a mouse click, which would fire.
    event.preventDefault();
    controls.device = 'touch';
    const { slot, kit, button } = target.closest<HTMLElement>('[data-slot], [data-kit], [data-button]')?.dataset ?? {};
    if (slot) controls.chooseSlot(Number(slot));
    else if (kit) controls.chooseKit(Number(kit));
    else {
      const screen = { x: controls.pane.width * window.innerWidth, y: controls.pane.height * window.innerHeight };
      thumbs.down(
        event.pointerId,
        pointOf(event),
        (button as TouchButton | undefined) ?? null,
        screen,
        event.timeStamp,
      );
    }
  };

  surface.addEventListener('pointerdown', onDown, { signal });
  window.addEventListener('pointermove', (event) => thumbs.move(event.pointerId, pointOf(event)), { signal });
  window.addEventListener('pointerup', (event) => thumbs.up(event.pointerId, event.timeStamp), { signal });
  window.addEventListener('pointercancel', (event) => thumbs.cancel(event.pointerId), { signal });
}
