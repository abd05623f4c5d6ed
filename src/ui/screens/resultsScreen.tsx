import type { JSX } from 'preact';
import { CombatantName } from '../combatantName.tsx';
import type { BattleInfo, Outcome, ScreenActions } from '../screen.ts';
import { clockText } from '../wording.ts';
import { Menu, MenuButton } from './menu.tsx';

const VERDICTS = { victory: 'Victory', defeat: 'Defeat', draw: 'Draw' } as const;

interface Props {
  readonly battle: BattleInfo;
  readonly outcome: Outcome;
  readonly actions: ScreenActions;
}

export function ResultsScreen({ battle, outcome, actions }: Props): JSX.Element {
  return (
    <Menu kind="veil">
      <div class="sheet two-columns">
        <div class="stack">
          <header>
            <p class="caption">
              {battle.mapName} · {clockText(outcome.playedS)}
            </p>
            <h1 class={outcome.verdict}>{VERDICTS[outcome.verdict]}</h1>
          </header>
          <MenuButton icon="restart" primary onPress={() => actions.again()}>
            Again
          </MenuButton>
          <MenuButton icon="leave" onPress={() => actions.quit()}>
            Quit to title
          </MenuButton>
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
            <tbody>
              {outcome.rows.map((row) => (
                <tr key={row.id} class={row.isSelf ? 'self' : undefined}>
                  <td>{row.rank}</td>
                  <th>
                    <CombatantName who={row} />
                  </th>
                  <td>
                    <b>{row.score}</b>
                  </td>
                  <td>{row.kills}</td>
                  <td>{row.deaths}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </Menu>
  );
}
