import type { JSX } from 'preact';
import type { Action } from '../input/bindings.ts';
import type { Device } from '../input/controls.ts';
import { actionLabel } from '../input/keyLabels.ts';
import { Icon, type IconName } from './icon.tsx';

export type Prompted = 'drive' | 'aim' | 'fire' | 'dig' | 'build' | 'tool' | 'nextItem' | 'nextTarget';

const TOUCH_ICONS: Readonly<Record<Prompted, IconName>> = {
  drive: 'stick',
  aim: 'drag',
  fire: 'fire',
  dig: 'dig',
  build: 'build',
  tool: 'tool',
  nextItem: 'mortar',
  nextTarget: 'tap',
};
const DRIVE_ACTIONS: readonly Action[] = ['forward', 'left', 'reverse', 'right'];
const ARROW_QUARTER_TURNS = [3, 0, 2, 1];

function caps(control: Prompted, device: Device): (JSX.Element | string)[] {
  if (device === 'touch') return [<Icon key={control} name={TOUCH_ICONS[control]} />];
  if (control === 'drive') return DRIVE_ACTIONS.map(actionLabel);
  if (device === 'mouse' && (control === 'aim' || control === 'fire')) {
    return [<Icon key={control} name={control === 'aim' ? 'mouse' : 'click'} />];
  }
  if (control !== 'aim') return [actionLabel(control)];
  return ARROW_QUARTER_TURNS.map((turns) => <Icon key={turns} name="arrow" angle={(turns * Math.PI) / 2} />);
}

/** The keys, mouse button or touch button that work a control on a device. */
export function Prompt({ control, device }: { control: Prompted; device: Device }): JSX.Element {
  return (
    <span class="prompt">
      {caps(control, device).map((cap, index) => (
        <kbd key={index}>{cap}</kbd>
      ))}
    </span>
  );
}
