import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon } from '../icon.tsx';
import { Keys } from './commandButton.tsx';

/** The way back, over a test battle. `shortcut` is null if the player has given that key another use. */
export function TestPlayBar({ shortcut, onBack }: { shortcut: string | null; onBack: () => void }): JSX.Element {
  useLayoutEffect(() => {
    const onKeyDown = ({ code, repeat }: KeyboardEvent): unknown => code === shortcut && !repeat && onBack();
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [shortcut, onBack]);
  return (
    <button type="button" class="button back-to-editor" onClick={onBack}>
      <Icon name="back" /> Editor {shortcut && <Keys shortcut={shortcut} />}
    </button>
  );
}
