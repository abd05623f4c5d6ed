import { PAD_MENUS } from '../content/controls.ts';
import { PAD_BUTTON } from './bindings.ts';
import type { Point } from './controlSample.ts';
import type { PadReading } from './gamepads.ts';

const WAYS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;
export type Way = keyof typeof WAYS;
type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const FOCUSABLE =
  ':is(button, input, select, summary, a[href], [tabindex="0"]):not(:disabled, [tabindex="-1"], [inert] *)';

function wayOf({ held, browse }: PadReading): Way | undefined {
  return (Object.keys(WAYS) as Way[]).find(
    (way) =>
      held.includes(PAD_BUTTON[way]) || (browse && browse.x * WAYS[way].x + browse.y * WAYS[way].y > PAD_MENUS.push),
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

/** Returns whether the element had farther to scroll. */
function scroll(element: Element, step: number): boolean {
  const before = element.scrollTop;
  element.scrollTop += step * PAD_MENUS.scrollPx;
  return element.scrollTop !== before;
}

/** Moves the focus to the nearest choice that lies that way on the screen, unless it is on a slider or a list that can move. */
export function moveFocus(direction: Way): void {
  const way = WAYS[direction];
  const all = choices();
  const focused = all.find((each) => each === document.activeElement);
  if (focused && (way.x === 0 ? scroll(focused, way.y) : adjust(focused, way.x))) return;
  const costs = all.map((each) => (focused ? moveCost(boxOf(focused), boxOf(each), way) : 0));
  const least = Math.min(...costs);
  if (least < Infinity) all[costs.indexOf(least)].focus();
}

/** Whatever else a player binds to these, in a menu they work the menu. */
export function worksMenus(code: number): boolean {
  return code <= PAD_BUTTON.b || code >= PAD_BUTTON.up;
}

/** Works whatever menu is showing: the stick or d-pad moves the focus, A presses, and B is Escape. */
export class PadMenus {
  private way: Way | undefined;
  private repeatMs = 0;
  private focused: Element | null = null;

  follow(pads: readonly PadReading[], nowMs: number): void {
    const way = pads.map(wayOf).find((each) => each);
    const pressed = pads.flatMap((pad) => pad.pressed);
    // Browsers show no focus ring for a gamepad, so the styles go by this.
    if (way || pressed.length > 0) document.documentElement.dataset.pad = '';
    // A push that has just been bound must not wander on over the menu.
    if (document.activeElement !== this.focused) this.repeatMs = Infinity;
    if (way && (way !== this.way || nowMs >= this.repeatMs)) {
      this.repeatMs = nowMs + (way === this.way ? PAD_MENUS.repeatMs : PAD_MENUS.firstRepeatMs);
      moveFocus(way);
    }
    this.way = way;
    this.focused = document.activeElement;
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
