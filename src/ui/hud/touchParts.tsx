import type { JSX } from 'preact';
import { TOUCH } from '../../content/controls.ts';
import { Icon } from '../icon.tsx';
import type { HudPart } from './hudState.ts';

/** It rests in the corner, and moves to wherever the left thumb lands. */
export function ThumbStick({ hud }: HudPart): JSX.Element | null {
  if (hud.device.value !== 'touch') return null;
  const stick = hud.stick.value;
  const radiusPx = TOUCH.stickRadiusPx;
  const place = stick && { left: `${stick.centre.x}px`, top: `${stick.centre.y}px` };
  return (
    <div class="stick" data-held={stick !== null} style={{ '--radius': `${radiusPx}px`, ...place }}>
      <i style={{ translate: stick ? `${stick.push.x * radiusPx}px ${stick.push.y * radiusPx}px` : 'none' }} />
    </div>
  );
}

/** A tap makes no click while another thumb is down, so it acts on the finger's lifting too. */
export function PauseButton({ hud, onPause }: HudPart & { onPause: () => void }): JSX.Element | null {
  if (hud.device.value !== 'touch') return null;
  return (
    <button type="button" class="pause-button" aria-label="Pause" onPointerUp={onPause} onClick={onPause}>
      <Icon name="pause" />
    </button>
  );
}
