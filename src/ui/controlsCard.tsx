import type { JSX } from 'preact';
import { PAUSE_KEYS, SLOT_KEYS } from '../input/bindings.ts';
import type { Device } from '../input/controls.ts';
import { actionLabel, keyLabel } from '../input/keyLabels.ts';
import { preferences } from '../input/preferences.ts';
import { isStickOnRight } from '../input/touchLayout.ts';
import { KeyCap, Prompt, type Prompted } from './prompt.tsx';

interface Row {
  readonly control: Extract<Prompted, string>;
  readonly name: string;
  /** For the devices that have none of their own in `notes`. */
  readonly note?: string;
  readonly notes?: Partial<Record<Device, string>>;
}

const SLOT_NOTE = `or 1 to ${SLOT_KEYS.length}`;
const ASSISTED = 'it finds enemies itself';
const rows = (): readonly Row[] => [
  {
    control: 'drive',
    name: 'Drive',
    notes: {
      touch: `${isStickOnRight(preferences.value.touchLayout, innerHeight > innerWidth) ? 'right' : 'left'} thumb`,
    },
  },
  {
    control: 'aim',
    name: 'Aim',
    notes: {
      mouse: actionLabel('aimLeft', 'keyboard')?.startsWith('Arrow') ? 'or arrow keys' : 'or the aim keys',
      touch: 'drag',
      leftKeys: ASSISTED,
      rightKeys: ASSISTED,
    },
  },
  { control: 'fire', name: 'Fire', notes: { mouse: `or ${actionLabel('fire', 'keyboard')}`, touch: 'drag, let go' } },
  { control: 'dig', name: 'Dig', note: 'hold and drive', notes: { touch: 'tap, then drive' } },
  { control: 'build', name: 'Build', note: 'hold, let go', notes: { touch: 'or tap the far bank' } },
  { control: 'tool', name: 'Tool' },
  {
    control: 'nextItem',
    name: 'Next item',
    notes: { mouse: SLOT_NOTE, keyboard: SLOT_NOTE, leftKeys: SLOT_NOTE, touch: 'tap it' },
  },
  { control: 'nextTarget', name: 'Track an enemy', notes: { touch: 'tap it' } },
  { control: 'zoom', name: 'Zoom', notes: { touch: 'pinch' } },
];

export function ControlsCard({ device }: { device: Device }): JSX.Element {
  return (
    <ul class="controls-card" aria-label="Controls">
      {rows()
        .filter(({ control }) => control !== 'zoom' || device === 'touch' || actionLabel(control, device))
        .map(({ control, name, note, notes }) => (
          <li key={control} data-control={control}>
            <Prompt control={control} device={device} />
            <span>
              {name} <small>{notes?.[device] ?? note}</small>
            </span>
          </li>
        ))}
      {device !== 'touch' && (
        <li data-control="pause">
          <span class="prompt">
            <KeyCap cap={actionLabel('pause', device) ?? keyLabel(PAUSE_KEYS[0])} />
          </span>
          <span>Pause</span>
        </li>
      )}
    </ul>
  );
}
