import type { JSX } from 'preact';
import { MODES, type ModeId } from '../../content/modes.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { CombatantName } from '../combatantName.tsx';
import { Icon } from '../icon.tsx';
import { causeWording, clockText, teamCss } from '../wording.ts';
import type { HudPart } from './hudState.ts';
import type { Side, Tally } from './modeState.ts';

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

function SideScore({ side: { team, score, coreHealth, jewel } }: { side: Side }): JSX.Element {
  return (
    <div
      class="side"
      data-jewel={jewel}
      style={{ '--team': teamCss(team), '--share': (coreHealth ?? FULL_HEALTH) / FULL_HEALTH }}
    >
      {coreHealth !== null && <Icon name="core" />}
      {jewel && <Icon name="jewel" />}
      <b>{coreHealth ?? score}</b>
    </div>
  );
}

function goalCaption(mode: ModeId, { lastStand }: Tally): string {
  const { scoreToWin, name } = MODES[mode];
  if (lastStand)
    return `${lastStand.tanksLeft} left · ${lastStand.tideS > 0 ? `tide in ${lastStand.tideS}` : 'tide rising'}`;
  if (mode === 'siege') return 'Cores';
  return scoreToWin === null ? name : `First to ${scoreToWin}`;
}

/** The clock and the goal, between the player's side and the others. */
export function TallyBoard({ tally, mode }: { tally: Tally; mode: ModeId }): JSX.Element {
  const { secondsLeft } = tally;
  const [own, ...others] = tally.sides.map((side) => <SideScore key={side.team} side={side} />);
  return (
    <div class="tally">
      {own}
      <div class="clock" data-ending={secondsLeft !== null && secondsLeft <= LAST_SECONDS}>
        {secondsLeft !== null && <b>{clockText(secondsLeft)}</b>}
        <span class="caption">{goalCaption(mode, tally)}</span>
      </div>
      {others}
    </div>
  );
}

export function HudTally({ hud, mode }: HudPart & { mode: ModeId }): JSX.Element {
  return <TallyBoard tally={hud.tally.value} mode={mode} />;
}

export function KillFeed({ hud }: HudPart): JSX.Element {
  return (
    <ol class="feed" aria-label="Kills" aria-live="polite">
      {hud.feed.value.map(({ tick, killer, victim, cause }) => (
        <li key={`${tick} ${victim?.id}`} class={killer?.isSelf || victim?.isSelf ? 'self' : undefined}>
          {killer && <CombatantName who={killer} />}
          <small>
            <Icon name={cause} /> {causeWording(cause).name}
          </small>
          <CombatantName who={victim} />
        </li>
      ))}
    </ol>
  );
}
