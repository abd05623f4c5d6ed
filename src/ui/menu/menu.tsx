import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveFocus, type Way } from '../../input/padMenus.ts';

const ARROWS: Readonly<Record<string, Way>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const FIRE_KEYS = [' ', 'Enter'];

interface Props {
  readonly kind: string;
  readonly label: string;
  /** What Escape does. */
  readonly onBack?: () => void;
  readonly children: ComponentChildren;
}

export function focusFirst(root: Element | null): void {
  const first = root?.querySelector<HTMLElement>('.primary') ?? root?.querySelector('button');
  first?.focus({ preventScroll: true });
}

export function workMenuKey(event: KeyboardEvent, onBack?: () => void): void {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  // A Fire key that is still held from the battle must not press a button.
  if (event.repeat && FIRE_KEYS.includes(event.key)) event.preventDefault();
  if (event.code === 'Escape' && !event.repeat) onBack?.();
  const direction = ARROWS[event.code];
  if (!direction || event.altKey || event.metaKey) return;
  if (isTyping && (direction === 'left' || direction === 'right')) return;
  event.preventDefault();
  // An arrow that is still held from the battle must not wander over the buttons.
  if (!event.repeat || event.target instanceof HTMLInputElement) moveFocus(direction);
}

/** A screen of controls. The primary button, or else the first, has the focus, and arrow keys move it. */
export function Menu({ kind, label, onBack, children }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusFirst(root.current), []);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => workMenuKey(event, onBack);
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [onBack]);
  return (
    <section class={`screen ${kind}`} aria-label={label} ref={root}>
      {children}
    </section>
  );
}
