import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { Dialog } from '../menu/dialog.tsx';
import { Keys } from './commandButton.tsx';
import { COMMANDS, type Command, TOOL_COMMANDS } from './commands.ts';
import type { EditorModel } from './editorModel.ts';

type Row = readonly [how: ComponentChildren, what: string];

function keys(...shortcuts: string[]): JSX.Element[] {
  return shortcuts.map((shortcut) => <Keys key={shortcut} shortcut={shortcut} />);
}

function held(shortcut: string, motion: string): JSX.Element {
  return (
    <>
      <Keys shortcut={shortcut} /> {motion}
    </>
  );
}

function rowOf({ shortcuts, name }: Command): Row {
  return [keys(shortcuts[0]), name];
}

const MOUSE: readonly Row[] = [
  ['Drag', 'Use the tool'],
  [held('Alt', 'drag'), 'Turn'],
  [held('Space', 'drag'), 'Slide'],
  ['Scroll or pinch', 'Zoom'],
];
const TOUCH: readonly Row[] = [
  ['One finger or pen', 'Use the tool'],
  ['Two fingers', 'Slide, zoom, turn'],
  ['Three, or the compass', 'Tilt'],
];

const MARKS: readonly Row[] = [
  ['Yellow arrows', 'Starts'],
  ['Rings', 'Bases'],
];

function sections(): Record<string, readonly Row[]> {
  const { undo, redo, test, watch, check, map, cutaway, fly, overview, tank, look } = COMMANDS;
  const pair = (a: Command, b: Command, what: string): Row => [keys(a.shortcuts[0], b.shortcuts[0]), what];
  return {
    'Mouse and trackpad': [
      ...MOUSE,
      ['Scroll sideways', 'Turn'],
      [held('Shift', 'scroll'), 'Slide'],
      ['Right, middle drag', 'Turn, slide'],
      [held('Shift', 'drag'), 'The tool’s opposite'],
    ],
    'Touch and pen': [...TOUCH, ['Press harder', 'More of the tool'], ['The pen’s eraser', 'The tool’s opposite']],
    'On the map': MARKS,
    Camera: [
      [keys('KeyW', 'KeyA', 'KeyS', 'KeyD'), 'Move'],
      [keys('KeyQ', 'KeyE'), 'Turn'],
      [keys('KeyR', 'KeyF'), 'Up, down'],
      [keys('PageUp', 'PageDown'), 'Tilt'],
      [keys('Minus', 'Equal'), 'Zoom'],
      ...[fly, overview, cutaway].map(rowOf),
      pair(COMMANDS.cutLower, COMMANDS.cutHigher, 'Height of the cut'),
    ],
    Work: [
      ...[undo, redo].map(rowOf),
      pair(COMMANDS.smaller, COMMANDS.larger, 'Size'),
      [keys('Shift+BracketLeft', 'BracketRight'), 'Strength'],
      ...[test, watch, check, map, tank, COMMANDS.sample].map(rowOf),
    ],
    Tools: [look, ...TOOL_COMMANDS].map(rowOf),
  };
}

function Rows({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <>
      {rows.map(([how, what], index) => (
        <li key={index}>
          <b>{how}</b> <span>{what}</span>
        </li>
      ))}
    </>
  );
}

export function HelpSheet({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="The editor" kind="editor-help" onClose={onClose}>
      <p>
        Shape the land, dig under it, place starts with <Icon name="marker" /> Place, and press <Icon name="play" />{' '}
        Test play. The map saves itself, and appears in Set-up.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control to take the focus */}
      <div class="help-columns" tabIndex={0}>
        {Object.entries(sections()).map(([title, rows]) => (
          <section key={title}>
            <h3 class="caption">{title}</h3>
            <ul>
              <Rows rows={rows} />
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

/** How to get about and what the marks are, until the camera has been moved. */
export function FirstHints({ model }: { model: EditorModel }): JSX.Element | null {
  if (model.hasLooked.value) return null;
  return (
    <ul class="tray first-hints">
      <Rows rows={[...(model.isByTouch.value ? TOUCH : MOUSE), ...MARKS]} />
    </ul>
  );
}
