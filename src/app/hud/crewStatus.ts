import { HINTS } from '../../content/hud.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import type { Intent } from '../../protocol/command.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import type { Status } from '../../ui/hud/hudState.ts';

export function isDrillingSlowly({ dig, throttle }: Intent): boolean {
  return dig && throttle > 0 && throttle <= HINTS.quietThrottle;
}

/** The one thing most worth knowing about how a tank stands. */
export function crewStatus({ jewels }: TeamView, own: TankView, crew: CrewView, intent: Intent): Status | null {
  const { shieldShare, burning, corroded, mending } = own;
  if (burning) return { kind: 'burning' };
  if (own.protected || shieldShare > 0) return { kind: 'shielded' };
  if (jewels.some(({ carrier }) => carrier === own.id)) return { kind: 'carrying' };
  if (corroded) return { kind: 'corroded' };
  if (crew.repairing || mending) return { kind: 'repairing' };
  if (crew.hidingTicksLeft === 0) return { kind: 'exposed' };
  if (crew.depthM > 0 && crew.hidingTicksLeft <= HINTS.exposureWarningTicks)
    return { kind: 'soonExposed', seconds: Math.ceil(crew.hidingTicksLeft / TICKS_PER_S) };
  if (isDrillingSlowly(intent)) return { kind: 'quiet' };
  return crew.dugIn && !crew.drowning ? { kind: 'dugIn' } : null;
}
