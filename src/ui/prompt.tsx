import type { JSX } from 'preact';
import { LOADOUT } from '../content/weapons.ts';
import { type Action, SLOT_KEYS } from '../input/bindings.ts';
import type { Device } from '../input/controls.ts';
import { actionLabel, keyLabel } from '../input/keyLabels.ts';
import { Icon, type IconName } from './icon.tsx';

export type Prompted =
  | ('drive' | 'forward' | 'reverse' | 'aim' | 'aimUp' | 'aimDown')
  | ('fire' | 'dig' | 'build' | 'tool' | 'nextItem' | 'nextTarget')
  | ('mortar' | 'charge');

const TOUCH_ICONS: Readonly<Record<Prompted, IconName>> = {
  drive: 'stick',
  forward: 'stick',
  reverse: 'stick',
  aim: 'drag',
  aimUp: 'drag',
  aimDown: 'drag',
  fire: 'fire',
  dig: 'dig',
  build: 'build',
  tool: 'boost',
  nextItem: 'mortar',
  nextTarget: 'tap',
  mortar: 'mortar',
  charge: 'charge',
};
const DRIVE_ACTIONS: readonly Action[] = ['forward', 'left', 'reverse', 'right'];
const ARROW_QUARTER_TURNS = { aim: [3, 0, 2, 1], aimUp: [0], aimDown: [2] };
/** The stick's and the drag's icons, turned to show the way. */
const TOUCH_ANGLES: Partial<Record<Prompted, number>> = { reverse: Math.PI, aimUp: Math.PI / 2, aimDown: Math.PI / 2 };

function caps(control: Prompted, device: Device): (JSX.Element | string)[] {
  if (device === 'touch') return [<Icon key={control} name={TOUCH_ICONS[control]} angle={TOUCH_ANGLES[control]} />];
  if (control === 'drive') return DRIVE_ACTIONS.map(actionLabel);
  if (control === 'mortar' || control === 'charge') return [keyLabel(SLOT_KEYS[LOADOUT.indexOf(control)])];
  if (control === 'fire' && device === 'mouse') return [<Icon key={control} name="click" />];
  if (control !== 'aim' && control !== 'aimUp' && control !== 'aimDown') return [actionLabel(control)];
  if (device === 'mouse') return [<Icon key={control} name="mouse" />];
  return ARROW_QUARTER_TURNS[control].map((turns) => <Icon key={turns} name="arrow" angle={(turns * Math.PI) / 2} />);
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
