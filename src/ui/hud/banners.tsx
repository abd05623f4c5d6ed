import type { JSX } from 'preact';
import type { ModeId } from '../../content/modes.ts';
import { CombatantName } from '../combatantName.tsx';
import { ControlsCard } from '../controlsCard.tsx';
import { Icon } from '../icon.tsx';
import { CAUSES, goalLine } from '../wording.ts';
import type { HudPart } from './hudState.ts';

export function GoalBanner({ hud, mode }: HudPart & { mode: ModeId }): JSX.Element | null {
  const opacity = hud.goalFade.value;
  if (opacity === 0) return null;
  return (
    <p class="goal" style={{ opacity }}>
      {goalLine(mode)}
    </p>
  );
}

export function IntroCard({ hud }: HudPart): JSX.Element | null {
  const opacity = hud.cardFade.value;
  if (opacity === 0) return null;
  return (
    <div class="intro-card" style={{ opacity }}>
      <ControlsCard device={hud.device.value} />
    </div>
  );
}

export function Trophy({ hud }: HudPart): JSX.Element | null {
  const trophy = hud.trophy.value;
  if (!trophy || hud.death.value) return null;
  return (
    <p class="trophy" style={{ opacity: trophy.fade }}>
      <b>{trophy.victim?.name ?? 'Sentry'}</b> destroyed <b>+1</b>
    </p>
  );
}

export function DeathBanner({ hud }: HudPart): JSX.Element | null {
  const death = hud.death.value;
  if (!death) return null;
  const { killer, cause } = death.kill;
  const { name, by, alone, lesson } = CAUSES[cause];
  return (
    <div class="death" role="status">
      <p class="caption">{killer ? by : 'Destroyed'}</p>
      <h2>{killer ? <CombatantName who={killer} /> : alone}</h2>
      <p>
        <Icon name={cause} /> {name} {lesson && <small>· {lesson}</small>}
      </p>
      <p class="respawn">
        Back in <b>{death.respawnS}</b>
      </p>
    </div>
  );
}
