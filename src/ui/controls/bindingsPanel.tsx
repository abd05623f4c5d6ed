import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACTION_NAMES, type Action, defaultBindings, type Scheme } from '../../input/bindings.ts';
import { codeLabel } from '../../input/keyLabels.ts';
import { bindingsOf } from '../../input/preferences.ts';
import type { Slot } from '../../input/rebinding.ts';
import { Panel } from '../menu/menuPage.tsx';
import { KeyCap } from '../prompt.tsx';
import { CaptureDialog } from './captureDialog.tsx';

const ACTIONS = Object.keys(ACTION_NAMES) as Action[];
/** Any device may have these, whether or not it starts with them. */
const BUTTONS: readonly Action[] = ['fire', 'dig', 'build', 'tool', 'nextItem', 'lastItem', 'nextTarget', 'zoom'];

interface Props {
  readonly title: string;
  readonly scheme: Scheme;
  readonly note?: string;
}

export function BindingsPanel({ title, scheme, note }: Props): JSX.Element {
  const [asked, setAsked] = useState<Slot | null>(null);
  const [news, setNews] = useState<string | null>(null);
  const bindings = bindingsOf(scheme);
  const actions = ACTIONS.filter((action) => action in defaultBindings(scheme) || BUTTONS.includes(action));
  const onClose = (told: string | null): void => {
    setAsked(null);
    setNews(told);
  };
  return (
    <Panel title={title} kind="bindings" note={note}>
      <ul>
        {actions.map((action) => {
          const labels = (bindings[action] ?? []).map((code) => codeLabel(scheme, code, true));
          return (
            <li key={action}>
              <button type="button" class="card" onClick={() => setAsked({ scheme, action })}>
                {ACTION_NAMES[action]}
                <span>
                  {labels.slice(0, 2).map((label) => (
                    <KeyCap key={label} cap={label} />
                  ))}
                  {labels.length === 0 && <small>none</small>}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <p role="status">{news}</p>
      {asked && <CaptureDialog slot={asked} onClose={onClose} />}
    </Panel>
  );
}
