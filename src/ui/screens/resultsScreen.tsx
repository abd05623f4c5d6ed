import type { JSX } from 'preact';
import { MODES, type ModeId } from '../../content/modes.ts';
import { PERSONALITIES } from '../../content/personalities.ts';
import { CombatantName } from '../combatantName.tsx';
import type { ScoreRow } from '../hud/hudState.ts';
import { Menu } from '../menu/menu.tsx';
import { MenuEntries, type MenuEntry } from '../menu/menuButton.tsx';
import type { Outcome } from '../outcome.ts';
import { UnkeptReplayNotice } from '../replay/unkeptReplay.tsx';
import { clockText, teamCss } from '../wording.ts';

/** Follows a team's score, in the modes where that isn't the sum of its tanks' points. */
const TEAM_SCORE_UNITS: Partial<Record<ModeId, string>> = {
  siege: '% of the core',
  capture: ' captured',
  tournament: ' left',
};

interface Props {
  readonly mapName: string;
  readonly mode: ModeId;
  readonly outcome: Outcome;
  readonly entries: readonly MenuEntry[];
  readonly onBack?: () => void;
}

function Rows({ rows }: { rows: readonly ScoreRow[] }): JSX.Element {
  return (
    <>
      {rows.map((row) => (
        <tr key={row.id} class={row.isSelf ? 'self' : undefined}>
          <td>{row.rank}</td>
          <th scope="row">
            <CombatantName who={row} />
            {row.personality && <small> {PERSONALITIES[row.personality].name}</small>}
          </th>
          <td>
            <b>{row.score}</b>
          </td>
          <td>{row.kills}</td>
          <td>{row.deaths}</td>
        </tr>
      ))}
    </>
  );
}

export function ResultsScreen({ mapName, mode, outcome, entries, onBack }: Props): JSX.Element {
  return (
    <Menu kind="veil" label="Results" onBack={onBack}>
      <div class="sheet two-columns">
        <div class="stack">
          <header>
            <p class="caption">{MODES[mode].name}</p>
            <h1 class={outcome.isWon ? 'victory' : undefined}>{outcome.headline}</h1>
            <p class="aside">
              {mapName} · {clockText(outcome.playedS)}
            </p>
          </header>
          <UnkeptReplayNotice isAtHand />
          <MenuEntries entries={entries} />
        </div>
        <div class="standings">
          <table>
            <thead class="caption">
              <tr>
                <th colSpan={2}>Standings</th>
                <th>Points</th>
                <th>Kills</th>
                <th>Deaths</th>
              </tr>
            </thead>
            {outcome.teams.map(({ team, score, rows }) => (
              <tbody key={team}>
                <tr class="team-row" style={{ '--team': teamCss(team) }}>
                  <th colSpan={2} scope="rowgroup">
                    Team {team + 1}
                  </th>
                  <td colSpan={3}>
                    <b>{Math.round(score)}</b>
                    <small>{TEAM_SCORE_UNITS[mode]}</small>
                  </td>
                </tr>
                <Rows rows={rows} />
              </tbody>
            ))}
            {outcome.teams.length === 0 && (
              <tbody>
                <Rows rows={outcome.rows} />
              </tbody>
            )}
          </table>
        </div>
      </div>
    </Menu>
  );
}
