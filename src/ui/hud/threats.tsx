import type { JSX } from 'preact';
import { LOW_HEALTH_SHARE } from '../../content/hud.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import type { HudPart } from './hudState.ts';
import { placedAt } from './placement.ts';

const LOW_HEALTH_GLOW = 0.4;

/** Arcs round the middle of the screen, or from overhead round the tank, toward whoever hit the player. */
export function Blows({ hud }: HudPart): JSX.Element {
  return (
    <div class="pin" data-overhead={hud.isOverhead.value} style={placedAt(hud.ownAt.value)}>
      {hud.blows.value.map(({ angle, fade }, index) => (
        <svg
          key={index}
          class="blow"
          viewBox="-100 -100 200 200"
          style={{ rotate: `${angle}rad`, opacity: fade }}
          aria-hidden="true"
        >
          <path d="M-34-79A86 86 0 0 1-7-87L0-98 7-87A86 86 0 0 1 34-79Q0-86-34-79z" />
        </svg>
      ))}
    </div>
  );
}

/** Reddens the screen's edges at a hit, and keeps them so while health is low. */
export function Hurt({ hud }: HudPart): JSX.Element | null {
  const low = !hud.watching.value && hud.health.value <= FULL_HEALTH * LOW_HEALTH_SHARE;
  const opacity = Math.max(hud.hurtFade.value, low ? LOW_HEALTH_GLOW : 0);
  return opacity > 0 ? <div class="hurt" style={{ opacity }} /> : null;
}
