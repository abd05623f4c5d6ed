import type { JSX } from 'preact';
import type { ModeId } from '../../content/modes.ts';
import { ControlsCard } from '../controlsCard.tsx';
import { Icon } from '../icon.tsx';
import { goalLine } from '../wording.ts';
import type { HudPart } from './hudState.ts';
import { newsWording } from './newsWording.ts';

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

export function NewsBanner({ hud }: HudPart): JSX.Element | null {
  const latest = hud.news.value;
  if (!latest) return null;
  const { icon, text, isBad } = newsWording(latest.news);
  return (
    <p class="news" role="status" data-bad={isBad} style={{ opacity: latest.fade }}>
      <Icon name={icon} /> {text}
    </p>
  );
}
