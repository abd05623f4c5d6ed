import type { JSX } from 'preact';
import { DRILL } from '../../content/earthworks.ts';
import { CHARGE_WORDS, causeWording, PRESS_WORDS } from '../wording.ts';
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

/** `tag` tells whose it is, where several share a picture. */
export function Crosshair({ hud, tag }: HudPart & { tag: number | null }): JSX.Element {
  return (
    <div class="pin" style={placedAt(hud.crosshair.value)}>
      <Sight hud={hud} tag={tag} />
      <HitMarker hud={hud} />
    </div>
  );
}

function Sight({ hud, tag }: HudPart & { tag: number | null }): JSX.Element | null {
  const reticle = hud.reticle.value;
  if (!reticle) return null;
  const { status, onEnemy, loadedShare, press, charge, slope } = reticle;
  const loaded = loadedShare === 1;
  // A charge's other states have the hint line to themselves.
  const chargeWord = (charge === 'arming' || charge === 'armed') && CHARGE_WORDS[charge];
  const pressWord = press === 'noEnergy' ? 'No energy' : PRESS_WORDS[press];
  const word = chargeWord || pressWord || (status !== 'clear' && STATUS_WORDS[status]);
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
      {tag && <b class="tag">{tag}</b>}
      {hud.zoom.value !== 1 && <small class="zoom">{hud.zoom.value.toFixed(1)}×</small>}
      {word && !slope && <span data-press={press}>{word}</span>}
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
    <div class="hit-marker" data-kill={hit.isKill} style={{ opacity: hit.fade }}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <path d="M9 9l10 10M-9 9l-10 10M9-9l10-10M-9-9l-10-10" />
      </svg>
      <span>
        {hit.damage} <small>{hit.facing ?? causeWording(hit.cause).name}</small>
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
