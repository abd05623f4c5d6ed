import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { Menu } from './menu.tsx';
import { MenuButton } from './menuButton.tsx';

interface PageProps {
  readonly kind: string;
  readonly title: string;
  /** Buttons that stay in view while the rest scrolls. */
  readonly actions: ComponentChildren;
  readonly onBack: () => void;
  readonly children: ComponentChildren;
}

/** A whole screen with a heading and a way back. */
export function MenuPage({ kind, title, actions, onBack, children }: PageProps): JSX.Element {
  return (
    <Menu kind={`page ${kind}`} label={title} onBack={onBack}>
      <header>
        <MenuButton icon="back" sound="back" onPress={onBack}>
          Back
        </MenuButton>
        <h1>{title}</h1>
      </header>
      <div class="page-body">{children}</div>
      <footer>{actions}</footer>
    </Menu>
  );
}

interface PanelProps {
  readonly title: string;
  readonly kind?: string;
  /** A line beside the heading. */
  readonly note?: string;
  readonly children: ComponentChildren;
}

export function Panel({ title, kind = '', note, children }: PanelProps): JSX.Element {
  return (
    <section class={`panel ${kind}`} aria-label={title}>
      <header>
        <h2 class="caption">{title}</h2>
        {note && <p>{note}</p>}
      </header>
      {children}
    </section>
  );
}

export function Notice({ text }: { text: string | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="notice" role="alert">
      <Icon name="warning" />
      <span>{text}</span>
    </p>
  );
}
