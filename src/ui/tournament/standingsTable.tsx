import type { JSX } from 'preact';
import { DRIVES, HULLS } from '../../content/parts.ts';
import type { Tournament } from '../../rules/tournament.ts';
import { Money } from '../garage/money.tsx';
import { Icon } from '../icon.tsx';
import { ITEMS, teamCss } from '../wording.ts';
import { hasTeams, type Placed, sidesOf } from './table.ts';

function Row({ row, showsEarnings }: { row: Placed; showsEarnings: boolean }): JSX.Element {
  const { hull, drive, weapons, tools } = row.loadout;
  const gain = (amount: number): JSX.Element => (
    <em>{showsEarnings && amount > 0 && `+${amount.toLocaleString('en')}`}</em>
  );
  return (
    <tr class={row.skill === null ? 'self' : undefined}>
      <td>{row.place}</td>
      <th scope="row">
        <span class="combatant" style={{ '--team': teamCss(row.team) }}>
          {row.name}
        </span>
      </th>
      <td class="drives">
        <small>
          {HULLS[hull].name}, {DRIVES[drive].name.toLowerCase()}
        </small>
        {[...weapons, ...tools].map((id) => (
          <span key={id} role="img" aria-label={ITEMS[id].name} title={ITEMS[id].name}>
            <Icon name={id} />
          </span>
        ))}
      </td>
      <td>{row.wins}</td>
      <td>{row.kills}</td>
      <td>
        <b>{row.points}</b>
        {gain(row.earned.points)}
      </td>
      {showsEarnings && (
        <td>
          <Money amount={row.money} />
          {gain(row.earned.money)}
        </td>
      )}
    </tr>
  );
}

export function StandingsTable({
  tournament,
  showsEarnings,
}: {
  tournament: Tournament;
  showsEarnings: boolean;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table is scrolled by the keyboard
    <div class="standings league" tabIndex={0}>
      <table>
        <thead class="caption">
          <tr>
            <th colSpan={2}>Standings</th>
            <th class="drives">Drives</th>
            <th>Wins</th>
            <th>Kills</th>
            <th>Points</th>
            {showsEarnings && <th>Money</th>}
          </tr>
        </thead>
        {sidesOf(tournament).map(({ team, name, points, members }) => (
          <tbody key={team}>
            {hasTeams(tournament) && (
              <tr class="team-row" style={{ '--team': teamCss(team) }}>
                <th colSpan={5} scope="rowgroup">
                  {name}
                </th>
                <td>
                  <b>{points}</b>
                  <em />
                </td>
                {showsEarnings && <td />}
              </tr>
            )}
            {members.map((row) => (
              <Row key={row.id} row={row} showsEarnings={showsEarnings} />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
