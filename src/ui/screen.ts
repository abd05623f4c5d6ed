import type { JSX } from 'preact';

export type ScreenName =
  | ('menu' | 'setup' | 'settings' | 'error')
  | ('loading' | 'battle' | 'paused' | 'results')
  | ('replays' | 'replay')
  | ('benchmark' | 'shop' | 'podium' | 'question')
  | ('library' | 'import' | 'editor');

/** The page always shows exactly one. A new screen needs only a name here and a view. */
export interface Screen {
  readonly name: ScreenName;
  readonly view: JSX.Element | null;
  /** The title's bot battle plays behind it. */
  readonly isOverTitleBattle?: boolean;
  /** It takes a file that is dropped on the page. */
  readonly onFile?: (file: File) => void;
}
