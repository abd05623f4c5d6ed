import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../icon.tsx';

interface Props {
  readonly icon: IconName;
  readonly primary?: boolean;
  /** A second, quieter line. */
  readonly note?: string;
  /** The menu sound that it makes, where that isn't the usual one. */
  readonly sound?: 'back' | 'start' | 'buy' | 'sell';
  /** It sends its form, as Enter does. */
  readonly submits?: boolean;
  /** It keeps the focus, which a disabled button would drop. */
  readonly isSpent?: boolean;
  readonly onPress?: () => void;
  readonly children: ComponentChildren;
}

export function MenuButton({ icon, primary, note, sound, submits, isSpent, onPress, children }: Props): JSX.Element {
  return (
    <button
      type={submits ? 'submit' : 'button'}
      class={primary ? 'button primary' : 'button'}
      data-sound={sound}
      aria-disabled={isSpent}
      onClick={() => isSpent || onPress?.()}
    >
      <Icon name={icon} />
      <span>
        {children} {note && <small>{note}</small>}
      </span>
    </button>
  );
}

/** A button that another part of the game adds to the title or the pause screen. */
export interface MenuEntry extends Omit<Props, 'children'> {
  readonly label: string;
  readonly onPress: () => void;
}

export function MenuEntries({ entries }: { entries: readonly MenuEntry[] }): JSX.Element {
  return (
    <>
      {entries.map(({ label, ...button }) => (
        <MenuButton key={label} {...button}>
          {label}
        </MenuButton>
      ))}
    </>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** It keeps the focus, which a disabled button would drop. */
  readonly isSpent?: boolean;
  readonly onPress: () => void;
}

export function IconButton({ icon, label, isSpent, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={isSpent}
      onClick={() => isSpent || onPress()}
    >
      <Icon name={icon} />
    </button>
  );
}
