import type { JSX } from 'preact';
import { LOW_HEALTH_SHARE } from '../../content/hud.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { Icon, type IconName } from '../icon.tsx';
import type { HudPart, Status } from './hudState.ts';

const STATUS_LOOKS: Readonly<Record<Status['kind'], { icon: IconName; text: string; aside?: string }>> = {
  shielded: { icon: 'health', text: 'Shielded' },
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

export function HealthBar({ hud }: HudPart): JSX.Element {
  const points = hud.health.value;
  const status = hud.status.value;
  const share = points / FULL_HEALTH;
  return (
    <div class="health" data-low={share <= LOW_HEALTH_SHARE} data-status={status?.kind}>
      <Icon name="health" />
      <b>{points}</b>
      <div class="bar">
        <i style={{ scale: `${share} 1` }} />
      </div>
      {status && <StatusChip status={status} />}
    </div>
  );
}
