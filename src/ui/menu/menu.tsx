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

/** A screen of controls. The primary button, or else the first, has the focus, and arrow keys move it. */
export function Menu({ kind, label, onBack, children }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const first = root.current?.querySelector<HTMLElement>('.primary') ?? root.current?.querySelector('button');
    first?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      // A Fire key that is still held from the battle must not press a button.
      if (event.repeat && FIRE_KEYS.includes(event.key)) event.preventDefault();
      if (event.code === 'Escape' && !event.repeat) onBack?.();
      const direction = ARROWS[event.code];
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      // An arrow that is still held from the battle must not wander over the buttons.
      if (!event.repeat || event.target instanceof HTMLInputElement) moveFocus(direction);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [onBack]);
  return (
    <section class={`screen ${kind}`} aria-label={label} ref={root}>
      {children}
    </section>
  );
}
