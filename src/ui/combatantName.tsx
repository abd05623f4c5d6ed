import type { JSX } from 'preact';
import type { Combatant } from './hud/hudState.ts';
import { teamCss } from './wording.ts';

export function CombatantName({ who }: { who: Combatant }): JSX.Element {
  return (
    <span class="combatant" style={{ '--team': teamCss(who.team) }}>
      {who.name}
    </span>
  );
}
