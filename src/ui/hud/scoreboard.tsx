import type { JSX } from 'preact';
import { MODES, type ModeId } from '../../content/modes.ts';
import { CombatantName } from '../combatantName.tsx';
import { Icon } from '../icon.tsx';
import { CAUSES, clockText } from '../wording.ts';
import type { HudPart } from './hudState.ts';

const LAST_SECONDS = 30;

export function Scores({ hud }: HudPart): JSX.Element {
  return (
    <ol class="scores" aria-label="Scores">
      {hud.scores.value.map((row) => (
        <li key={row.id} class={row.isSelf ? 'self' : undefined}>
          <CombatantName who={row} />
          <b>{row.score}</b>
        </li>
      ))}
    </ol>
  );
}

export function Clock({ hud, mode }: HudPart & { mode: ModeId }): JSX.Element {
  const secondsLeft = hud.secondsLeft.value;
  return (
    <div class="clock" data-ending={secondsLeft <= LAST_SECONDS}>
      <b>{clockText(secondsLeft)}</b>
      <span class="caption">First to {MODES[mode].scoreToWin}</span>
    </div>
  );
}

export function KillFeed({ hud }: HudPart): JSX.Element {
  return (
    <ol class="feed" aria-label="Kills" aria-live="polite">
      {hud.feed.value.map(({ tick, killer, victim, cause }) => (
        <li key={`${tick} ${victim?.id}`} class={killer?.isSelf || victim?.isSelf ? 'self' : undefined}>
          {killer && <CombatantName who={killer} />}
          <small>
            <Icon name={cause} /> {CAUSES[cause].name}
          </small>
          <CombatantName who={victim} />
        </li>
      ))}
    </ol>
  );
}
