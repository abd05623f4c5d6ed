import type { JSX } from 'preact';
import { TOUCH } from '../../content/controls.ts';
import { preferences } from '../../input/preferences.ts';
import { stickRadiusPx } from '../../input/thumbs.ts';
import { placeOf, type TouchPart } from '../../input/touchLayout.ts';
import { Icon } from '../icon.tsx';
import type { HudPart, HudSignals } from './hudState.ts';

export interface PartAttributes {
  readonly 'data-part': TouchPart;
  readonly 'data-placed': boolean;
  readonly style: Readonly<Record<string, number | string>>;
}

/** The styles place a part that the player has left alone. */
export function partAttributes(part: TouchPart, isUpright: boolean): PartAttributes {
  const place = placeOf(preferences.value.touchLayout, isUpright, part);
  const style = place && { '--x': `${100 * place.x}%`, '--y': `${100 * place.y}%`, '--size': place.size };
  return { 'data-part': part, 'data-placed': place !== undefined, style: style ?? {} };
}

/** The touch styles place by start and end, so this mirrors them. */
export function touchDirection(): 'ltr' | 'rtl' {
  return preferences.value.touchLayout.isMirrored ? 'rtl' : 'ltr';
}

/** It rests in the corner, and moves to wherever the thumb lands. */
export function ThumbStick({ hud }: { hud: Pick<HudSignals, 'device' | 'stick' | 'isUpright'> }): JSX.Element | null {
  if (hud.device.value !== 'touch') return null;
  const stick = hud.stick.value;
  const isUpright = hud.isUpright.value;
  if (!stick)
    return (
      <div class="stick-rest" dir={touchDirection()} style={{ '--radius': `${TOUCH.stickRadiusPx}px` }}>
        <div class="stick" {...partAttributes('stick', isUpright)}>
          <i />
        </div>
      </div>
    );
  const radiusPx = stickRadiusPx(isUpright);
  const { centre, push } = stick;
  return (
    <div
      key="held"
      class="stick"
      data-held
      style={{ '--radius': `${radiusPx}px`, left: `${centre.x}px`, top: `${centre.y}px` }}
    >
      <i style={{ translate: `${push.x * radiusPx}px ${push.y * radiusPx}px` }} />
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
