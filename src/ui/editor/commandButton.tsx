import type { JSX } from 'preact';
import { keyLabel } from '../../input/keyLabels.ts';
import { Icon } from '../icon.tsx';
import type { Command } from './commands.ts';
import type { EditorModel } from './editorModel.ts';

const CHORD_KEY = /Mac|iPad|iPhone/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
const LONG_NAMES: Readonly<Record<string, string>> = {
  Delete: 'Del',
  Backspace: 'Bksp',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

function capsOf(shortcut: string): string[] {
  const parts = shortcut.split('+');
  // A chord goes by the letter, wherever the keyboard has it.
  if (parts[0] === 'Ctrl') return [CHORD_KEY, ...parts.slice(1).map((part) => part.replace('Key', ''))];
  return parts.map((part) => LONG_NAMES[part] ?? keyLabel(part));
}

export function Keys({ shortcut }: { shortcut: string }): JSX.Element {
  return (
    <span class="prompt">
      {capsOf(shortcut).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

interface Props {
  readonly model: EditorModel;
  readonly command: Command;
  readonly kind?: string;
}

/** An icon over or beside its name. Where the styles leave no room for the name, it is a tip. */
export function CommandButton({ model, command, kind = '' }: Props): JSX.Element {
  const { name, icon, shortcuts } = command;
  const isSpent = command.isSpent?.(model);
  return (
    <button
      type="button"
      class={`command ${kind}`}
      aria-label={name}
      aria-pressed={command.isOn?.(model)}
      aria-disabled={isSpent}
      onClick={() => isSpent || command.run(model)}
    >
      <Icon name={icon} />
      <span class="words" aria-hidden="true">
        <span>{name}</span>
        {shortcuts.length > 0 && <Keys shortcut={shortcuts[0]} />}
      </span>
    </button>
  );
}
