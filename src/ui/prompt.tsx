import type { JSX } from 'preact';
import type { ToolId } from '../content/tools.ts';
import type { WeaponId } from '../content/weapons.ts';
import { type Action, PAD_STICKS } from '../input/bindings.ts';
import type { Device } from '../input/controls.ts';
import { actionLabel, schemeLabel, slotLabel } from '../input/keyLabels.ts';
import { bindingsOf } from '../input/preferences.ts';
import { Icon, type IconName } from './icon.tsx';

type Control =
  | ('drive' | 'forward' | 'reverse' | 'aim' | 'aimUp' | 'aimDown')
  | ('fire' | 'dig' | 'build' | 'tool' | 'nextItem' | 'nextTarget' | 'nextKit' | 'zoom');

/** A control, or the choosing of an item on the bar. */
export type Prompted = Control | { readonly item: WeaponId | ToolId };

type Cap = JSX.Element | string | null;

const TOUCH_ICONS: Readonly<Record<Control, IconName>> = {
  drive: 'stick',
  forward: 'stick',
  reverse: 'stick',
  aim: 'drag',
  aimUp: 'drag',
  aimDown: 'drag',
  fire: 'fire',
  dig: 'dig',
  build: 'build',
  tool: 'gear',
  nextItem: 'tap',
  nextTarget: 'tap',
  nextKit: 'tap',
  zoom: 'drag',
};
/** The stick's and the drag's icons, turned to show the way. */
const TOUCH_ANGLES: Partial<Record<Control, number>> = { reverse: Math.PI, aimUp: Math.PI / 2, aimDown: Math.PI / 2 };
const AIM_KEYS: readonly Action[] = ['aimLeft', 'aimUp', 'aimDown', 'aimRight'];
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

function caps(control: Control, device: Device): Cap[] {
  if (device === 'touch') return [<Icon key={control} name={TOUCH_ICONS[control]} angle={TOUCH_ANGLES[control]} />];
  if (device === 'mouse' && control.startsWith('aim')) return [<Icon key={control} name="mouse" />];
  const fireButton = device === 'mouse' && control === 'fire' ? bindingsOf('mouse').fire?.[0] : undefined;
  if (fireButton !== undefined)
    return [fireButton === 0 ? <Icon key={control} name="click" /> : schemeLabel('fire', 'mouse')];
  const aim = device === 'pad' ? PAD_STICKS.aim : AIM_KEYS;
  const actions = control === 'drive' ? PAD_STICKS.drive : control === 'aim' ? aim : [control];
  // The four ways of one stick are one cap.
  return [...new Set(actions.map((action) => actionLabel(action, device)))];
}

function itemCap(item: WeaponId | ToolId, device: Device, bar: readonly string[]): Cap {
  if (device === 'touch') return <Icon name={item} />;
  return (bar.includes(item) ? slotLabel(bar.indexOf(item), device) : null) ?? actionLabel('nextItem', device);
}

/** One key or button. */
export function KeyCap({ cap, class: look }: { cap: Cap; class?: string }): JSX.Element | null {
  if (cap === null) return null;
  const quarterTurns = typeof cap === 'string' ? ARROWS.indexOf(cap) : -1;
  return (
    <kbd class={look} data-dot={cap === '.' || cap === ','}>
      {quarterTurns < 0 ? (
        cap
      ) : (
        <span role="img" aria-label={ARROWS[quarterTurns]}>
          <Icon name="arrow" angle={(quarterTurns * Math.PI) / 2} />
        </span>
      )}
    </kbd>
  );
}

interface Props {
  readonly control: Prompted;
  readonly device: Device;
  /** The player's items, in order. */
  readonly bar?: readonly string[];
}

/** The keys or buttons that work a control on a device. */
export function Prompt({ control, device, bar = [] }: Props): JSX.Element {
  const shown = typeof control === 'string' ? caps(control, device) : [itemCap(control.item, device, bar)];
  return (
    <span class="prompt" data-device={device}>
      {shown.map((cap, index) => (
        <KeyCap key={index} cap={cap} />
      ))}
    </span>
  );
}
