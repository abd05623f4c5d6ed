import { PAD_MENUS } from '../content/controls.ts';
import { PAD_BUTTON } from './bindings.ts';
import type { Point } from './controls.ts';
import type { PadReading } from './gamepads.ts';

const WAYS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;
export type Way = keyof typeof WAYS;
type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const FOCUSABLE = ':is(button, input, select, summary, a[href], [tabindex="0"]):not(:disabled, [inert] *)';

function wayOf({ held, drive }: PadReading): Way | undefined {
  return (Object.keys(WAYS) as Way[]).find(
    (way) =>
      held.includes(PAD_BUTTON[way]) || (drive && drive.x * WAYS[way].x + drive.y * WAYS[way].y > PAD_MENUS.push),
  );
}

/** How far a move from one box to another goes, with sideways gaps counting more. Infinity if it isn't that way. */
export function moveCost(from: Box, to: Box, way: Point): number {
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const shiftX = (to.left + to.right - from.left - from.right) / 2;
  const shiftY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const halfPx = (way.x ? from.right - from.left : from.bottom - from.top) / 2;
  if (shiftX * way.x + shiftY * way.y < halfPx) return Infinity;
  const [along, aside, drift] = way.x ? [gapX, gapY, shiftY] : [gapY, gapX, shiftX];
  return along + PAD_MENUS.asideCost * aside + PAD_MENUS.driftCost * Math.abs(drift);
}

/** A radio button is often hidden in a label, which is what the player sees. */
function boxOf(element: Element): DOMRect {
  return (element.closest('label') ?? element).getBoundingClientRect();
}

function choices(): HTMLElement[] {
  const scope = [...document.querySelectorAll('dialog[open], [aria-modal="true"]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.getClientRects().length > 0);
}

/** Returns whether the element is one that left and right adjust. */
function adjust(element: Element, step: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = Math.min(element.length - 1, Math.max(0, element.selectedIndex + step));
  } else if (element instanceof HTMLInputElement && (element.type === 'range' || element.type === 'number')) {
    element.stepUp(step);
  } else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Moves the focus to the nearest choice that lies that way on the screen. On a slider, left and right move it instead. */
export function moveFocus(direction: Way): void {
  const way = WAYS[direction];
  const all = choices();
  const focused = all.find((each) => each === document.activeElement);
  if (focused && way.x !== 0 && adjust(focused, way.x)) return;
  const costs = all.map((each) => (focused ? moveCost(boxOf(focused), boxOf(each), way) : 0));
  const least = Math.min(...costs);
  if (least < Infinity) all[costs.indexOf(least)].focus();
}

/** Works whatever menu is showing: the stick or d-pad moves the focus, A presses, and B is Escape. */
export class PadMenus {
  private way: Way | undefined;
  private repeatMs = 0;

  follow(pads: readonly PadReading[], nowMs: number): void {
    const way = pads.map(wayOf).find((each) => each);
    const pressed = pads.flatMap((pad) => pad.pressed);
    // Browsers show no focus ring for a gamepad, so the styles go by this.
    if (way || pressed.length > 0) document.documentElement.dataset.pad = '';
    if (way && (way !== this.way || nowMs >= this.repeatMs)) {
      this.repeatMs = nowMs + (way === this.way ? PAD_MENUS.repeatMs : PAD_MENUS.firstRepeatMs);
      moveFocus(way);
    }
    this.way = way;
    const focused = document.activeElement as HTMLElement;
    if (pressed.includes(PAD_BUTTON.a)) {
      if (focused === document.body) moveFocus('down');
      else focused.click();
    } else if (pressed.includes(PAD_BUTTON.b)) {
      focused.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true }),
      );
    }
  }
}
