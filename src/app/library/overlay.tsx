import { signal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';

/** The one dialog that is shown over whatever screen there is, which it leaves as it is. */
export class Overlay {
  private readonly shown = signal<JSX.Element | null>(null);

  readonly View = (): JSX.Element | null => this.shown.value;

  /** `close` closes this dialog, and none that has taken its place. */
  show(dialog: (close: () => void) => JSX.Element): void {
    const close = (): void => {
      if (this.shown.value === view) this.clear();
    };
    // The key keeps it from inheriting the state of the last.
    const view = <Fragment key={close}>{dialog(close)}</Fragment>;
    this.shown.value = view;
  }

  clear(): void {
    this.shown.value = null;
  }
}
