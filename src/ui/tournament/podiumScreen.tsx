import type { JSX } from 'preact';
import type { Tournament } from '../../rules/tournament.ts';
import { type OpenPreview, TurningTank } from '../garage/turningTank.tsx';
import { Icon } from '../icon.tsx';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { teamCss } from '../wording.ts';
import { StandingsTable } from './standingsTable.tsx';
import { isPlayers, sidesOf, winsLine } from './table.ts';

const STEPS = 3;

interface Props {
  readonly tournament: Tournament;
  readonly mapName: string;
  readonly preview: OpenPreview;
  onAgain(): void;
  onQuit(): void;
}

export function PodiumScreen({ tournament, mapName, preview, onAgain, onQuit }: Props): JSX.Element {
  const sides = sidesOf(tournament);
  const champions = sides.filter(({ place }) => place === 1);
  return (
    <Menu kind="podium" label="Podium" onBack={onQuit}>
      <header>
        <p class="caption">
          {mapName} · {tournament.rounds} rounds
        </p>
        <h1 class={champions.some(isPlayers) ? 'victory' : undefined}>
          {champions.length > 1 ? 'A shared title' : winsLine(champions[0], 'the tournament')}
        </h1>
      </header>
      <ol class="steps">
        {sides.slice(0, STEPS).map(({ team, name, points, place, members }) => (
          <li key={team} data-place={place} style={{ '--team': teamCss(team) }}>
            <TurningTank open={preview} loadout={members[0].loadout} team={team} />
            <div>
              <b>{place === 1 ? <Icon name="trophy" /> : place}</b>
              <span>{name}</span>
              <small>{points} points</small>
            </div>
          </li>
        ))}
      </ol>
      <StandingsTable tournament={tournament} showsEarnings={false} />
      <footer>
        <MenuButton icon="leave" sound="back" onPress={onQuit}>
          Quit
        </MenuButton>
        <MenuButton icon="restart" primary sound="start" onPress={onAgain}>
          Again
        </MenuButton>
      </footer>
    </Menu>
  );
}
