import type { JSX } from 'preact';
import { LOW_HEALTH_SHARE } from '../../content/hud.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { CombatantName } from '../combatantName.tsx';
import { Icon, type IconName } from '../icon.tsx';
import type { Combatant, HudPart, Status } from './hudState.ts';

const STATUS_LOOKS: Readonly<Record<Status['kind'], { icon: IconName; text: string; aside?: string }>> = {
  shielded: { icon: 'shield', text: 'Shielded' },
  burning: { icon: 'napalm', text: 'On fire' },
  corroded: { icon: 'acid', text: 'Corroded', aside: 'hits hurt more' },
  carrying: { icon: 'jewel', text: 'You have the jewel', aside: 'take it home' },
  repairing: { icon: 'repair', text: 'Repairing' },
  dugIn: { icon: 'dugIn', text: 'Dug in', aside: 'faster reload' },
  quiet: { icon: 'tremor', text: 'Drilling quietly' },
  soonExposed: { icon: 'exposed', text: 'Exposed in', aside: 'surface soon' },
  exposed: { icon: 'exposed', text: 'Exposed', aside: 'on every minimap' },
};

function StatusChip({ status }: { status: Status }): JSX.Element {
  const { icon, text, aside } = STATUS_LOOKS[status.kind];
  return (
    <p class="status">
      <Icon name={icon} /> {text} {status.kind === 'soonExposed' && `${status.seconds} s`} <small>{aside}</small>
    </p>
  );
}

/** The bright end of the bar is what the next shot takes. With too little, a notch shows how much it needs. */
function Energy({ hud }: HudPart): JSX.Element {
  const { points, pool, cost } = hud.energy.value;
  return (
    <div class="energy" data-short={points < cost} style={{ '--share': points / pool, '--cost': cost / pool }}>
      <Icon name="energy" />
      <b>{points}</b>
      <div class="bar" />
    </div>
  );
}

export function Vitals({ hud, who }: HudPart & { who: Combatant | null }): JSX.Element {
  const points = hud.health.value;
  const status = hud.status.value;
  const share = points / FULL_HEALTH;
  return (
    <div class="vitals" data-status={status?.kind}>
      {who && <CombatantName who={who} />}
      <div class="health" data-low={share <= LOW_HEALTH_SHARE}>
        <Icon name="health" />
        <b>{points}</b>
        <div class="bar">
          <i style={{ scale: `${share} 1` }} />
        </div>
      </div>
      <Energy hud={hud} />
      {status && <StatusChip status={status} />}
    </div>
  );
}
