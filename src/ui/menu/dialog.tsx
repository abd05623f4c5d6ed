import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst, workMenuKey } from './menu.tsx';
import { IconButton } from './menuButton.tsx';

interface Props {
  readonly title: string;
  readonly kind?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A sheet over whatever is showing, which hears no key while this is open. */
export function Dialog({ title, kind = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focusFirst(element?.querySelector('.stack') ?? null);
    // Closing gives the focus back to whatever had it.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => {
    // On the window, since the focus falls out of the dialog when the button that had it goes.
    const onKeyDown = (event: KeyboardEvent): void => {
      if ([...document.querySelectorAll('dialog[open]')].at(-1) !== dialog.current) return;
      event.stopImmediatePropagation();
      if (event.code === 'Escape') event.preventDefault();
      workMenuKey(event, onClose);
    };
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, [onClose]);
  return (
    <dialog class={`sheet dialog ${kind}`} aria-label={title} ref={dialog} onCancel={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onPress={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
