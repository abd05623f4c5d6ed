import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from '../icon.tsx';

const FOCUS_STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A screen of buttons. The primary one has the focus, and arrow keys move it. */
export function Menu({ kind, children }: { kind: string; children: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    root.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    const onKeyDown = (event: KeyboardEvent): void => {
      // Space is Fire: one that is still held from the battle must not press a button.
      if (event.repeat && event.code === 'Space') event.preventDefault();
      const step = FOCUS_STEPS[event.code];
      if (!step || event.repeat || event.altKey || event.metaKey) return;
      event.preventDefault();
      const buttons = [...(root.current?.querySelectorAll('button') ?? [])];
      const focused = buttons.indexOf(document.activeElement as HTMLButtonElement);
      buttons.at((focused + step) % buttons.length)?.focus();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <section class={`screen ${kind}`} ref={root}>
      {children}
    </section>
  );
}

interface ButtonProps {
  readonly icon: IconName;
  readonly primary?: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

export function MenuButton({ icon, primary, onPress, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} onClick={onPress}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
