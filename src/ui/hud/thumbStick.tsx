import type { JSX } from 'preact';
import { TOUCH } from '../../content/controls.ts';
import type { HudPart } from './hudState.ts';

/** It rests in the corner, and moves to wherever the left thumb lands. */
export function ThumbStick({ hud }: HudPart): JSX.Element {
  const stick = hud.stick.value;
  const radiusPx = TOUCH.stickRadiusPx;
  const place = stick && { left: `${stick.centre.x}px`, top: `${stick.centre.y}px` };
  return (
    <div class="stick" data-held={stick !== null} style={{ '--radius': `${radiusPx}px`, ...place }}>
      <i style={{ translate: stick ? `${stick.push.x * radiusPx}px ${stick.push.y * radiusPx}px` : 'none' }} />
    </div>
  );
}
