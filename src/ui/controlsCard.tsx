import type { JSX } from 'preact';
import { PAUSE_KEYS } from '../input/bindings.ts';
import type { Device } from '../input/controls.ts';
import { keyLabel } from '../input/keyLabels.ts';
import { Prompt, type Prompted } from './prompt.tsx';

const ROWS: readonly { control: Prompted; name: string; byKeys?: string; byTouch?: string }[] = [
  { control: 'drive', name: 'Drive', byTouch: 'left thumb' },
  { control: 'aim', name: 'Aim', byTouch: 'drag' },
  { control: 'fire', name: 'Fire', byTouch: 'drag, let go' },
  { control: 'dig', name: 'Dig', byKeys: 'hold and drive', byTouch: 'tap, then drive' },
  { control: 'build', name: 'Build', byKeys: 'hold, let go', byTouch: 'hold, let go' },
  { control: 'tool', name: 'Boost' },
  { control: 'nextItem', name: 'Switch weapon' },
  { control: 'nextTarget', name: 'Track an enemy', byTouch: 'tap it' },
];

export function ControlsCard({ device }: { device: Device }): JSX.Element {
  return (
    <ul class="controls-card" aria-label="Controls">
      {ROWS.map(({ control, name, byKeys, byTouch }) => (
        <li key={control} data-control={control}>
          <Prompt control={control} device={device} />
          <span>
            {name} <small>{device === 'touch' ? byTouch : byKeys}</small>
          </span>
        </li>
      ))}
      {device !== 'touch' && (
        <li>
          <span class="prompt">
            <kbd>{keyLabel(PAUSE_KEYS[0])}</kbd>
          </span>
          <span>Pause</span>
        </li>
      )}
    </ul>
  );
}
