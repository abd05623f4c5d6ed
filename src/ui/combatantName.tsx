import type { JSX } from 'preact';
import type { Combatant } from './hud/hudState.ts';
import { teamCss } from './wording.ts';

/** null is a sentry. */
export function CombatantName({ who }: { who: Combatant | null }): JSX.Element {
  return (
    <span class="combatant" style={{ '--team': who ? teamCss(who.team) : 'var(--muted)' }}>
      {who?.name ?? 'Sentry'}
    </span>
  );
}
