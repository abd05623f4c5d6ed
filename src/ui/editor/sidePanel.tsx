import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../menu/menuButton.tsx';
import type { EditorModel } from './editorModel.ts';

interface Props {
  readonly model: EditorModel;
  readonly title: string;
  readonly children: ComponentChildren;
}

export function SidePanel({ model, title, children }: Props): JSX.Element {
  const close = (): void => {
    model.panel.value = null;
  };
  return (
    <section class="tray editor-card side-panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onPress={close} />
      </header>
      <div class="card-body">{children}</div>
    </section>
  );
}
