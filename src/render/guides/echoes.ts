import { WEAPONS } from '../../content/weapons.ts';
import { TURN } from '../../core/angle.ts';
import { smoothstep } from '../../core/scalar.ts';
import { addScaled, direction, UP, type Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Lines } from './pen.ts';
import { levelRing } from './rings.ts';
import type { SurfaceChart } from './surfaceChart.ts';

const LIFE_S = 1.8;
const RIPPLE_LAGS = [0, 0.15, 0.3];
const BURST = { rays: 24, reachM: 9 };

interface Echo {
  readonly kind: 'blast' | 'kill';
  readonly by: number | null;
  readonly position: Vec3;
  readonly startS: number;
}

/** A sapper can't see what its charge does overhead, so the x-ray shows it: ripples for the blast, a burst for a kill. */
export class Echoes {
  private echoes: Echo[] = [];

  hear(event: MatchEvent, timeS: number): void {
    const isKill = event.type === 'killed' || (event.type === 'sentryHit' && event.isDestroyed);
    if (!isKill && !(event.type === 'blast' && event.weapon === 'charge')) return;
    this.echoes = this.echoes.filter(({ startS }) => timeS - startS < LIFE_S);
    this.echoes.push({ kind: isKill ? 'kill' : 'blast', by: event.by, position: event.position, startS: timeS });
  }

  /** Draws only the viewer's own doings. */
  draw(lines: Lines, chart: SurfaceChart, viewer: number, timeS: number): void {
    for (const { kind, by, position, startS } of this.echoes) {
      const age = (timeS - startS) / LIFE_S;
      if (by !== viewer || age >= 1) continue;
      if (kind === 'kill') drawBurst(lines, addScaled(position, UP, 1), age);
      else drawRipples(lines, chart.over(position), age);
    }
  }
}

function drawRipples(lines: Lines, centre: Vec3, age: number): void {
  for (const lag of RIPPLE_LAGS) {
    if (age <= lag) continue;
    const ink = { colour: GUIDE_COLOURS.tremor, width: 0.01, opacity: smoothstep(1, 0.3, age) };
    lines.path(levelRing(centre, 1.5 * WEAPONS.charge.blast.reachM * Math.sqrt(age - lag)), ink);
  }
}

function drawBurst(lines: Lines, centre: Vec3, age: number): void {
  const ink = { colour: GUIDE_COLOURS.reach, width: 0.011, opacity: smoothstep(1, 0.5, age) };
  for (let ray = 0; ray < BURST.rays; ray++) {
    const along = direction((TURN * ray) / BURST.rays, 0.25 + 0.35 * (ray % 4));
    const at = (share: number): Vec3 => addScaled(centre, along, BURST.reachM * share);
    lines.line(at(age ** 0.7), at(age ** 0.25), ink);
  }
}
