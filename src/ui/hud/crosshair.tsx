import type { JSX } from 'preact';
import { DRILL } from '../../content/earthworks.ts';
import { CAUSES, CHARGE_WORDS } from '../wording.ts';
import type { HudPart, Reticle } from './hudState.ts';
import { placedAt } from './placement.ts';

const STATUS_WORDS: Readonly<Record<Exclude<Reticle['status'], 'clear'>, string>> = {
  blocked: 'Blocked',
  tooFar: 'Out of reach',
  tooNear: 'Too close',
  angle: 'Too steep',
};

const TICKS = 'M0-16v8M0 16v-8M-16 0h8M16 0h-8';
const BRACKETS = 'M-13-6v-7h7M13-6v-7h-7M-13 6v7h7M13 6v7h-7';

export function Crosshair({ hud }: HudPart): JSX.Element {
  return (
    <div class="pin" style={placedAt(hud.crosshair.value)}>
      <Sight hud={hud} />
      <HitMarker hud={hud} />
    </div>
  );
}

function Sight({ hud }: HudPart): JSX.Element | null {
  const reticle = hud.reticle.value;
  if (!reticle) return null;
  const { status, onEnemy, loadedShare, charge, slope } = reticle;
  const loaded = loadedShare === 1;
  const ticks = onEnemy ? BRACKETS : TICKS;
  return (
    <div class="crosshair" data-status={status}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <path class="outline" d={`${ticks}M0 0h0`} />
        <path class="ticks" d={ticks} />
        <path class="dot" d="M0 0h0" />
        {!loaded && <circle class="reload-track" r="22" />}
        {!loaded && <circle class="reload" r="22" pathLength={1} stroke-dasharray={`${loadedShare} 1`} />}
      </svg>
      {status !== 'clear' && <span>{STATUS_WORDS[status]}</span>}
      {/* The other states have the hint line to themselves. */}
      {(charge === 'arming' || charge === 'armed') && !slope && <span>{CHARGE_WORDS[charge]}</span>}
      {slope && (
        <div
          class="slope"
          data-way={slope.way}
          style={{ '--share': slope.share, '--level': DRILL.levelSnap / DRILL.maxPitch }}
        >
          <b>{slope.way}</b>
        </div>
      )}
    </div>
  );
}

function HitMarker({ hud }: HudPart): JSX.Element | null {
  const hit = hud.hit.value;
  if (!hit) return null;
  return (
    <div class="hit-marker" style={{ opacity: hit.fade }}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <path d="M9 9l10 10M-9 9l-10 10M9-9l10-10M-9-9l-10-10" />
      </svg>
      <span>
        {hit.damage} <small>{hit.facing ?? CAUSES[hit.cause].name}</small>
      </span>
    </div>
  );
}

export function Strike({ hud }: HudPart): JSX.Element | null {
  const at = hud.strike.value;
  return (
    at && (
      <div class="pin" style={placedAt(at)}>
        <svg class="strike" viewBox="-12 -12 24 24" aria-hidden="true">
          <circle r="9" />
          <path d="M-3.5-3.5l7 7m0-7-7 7" />
        </svg>
      </div>
    )
  );
}
