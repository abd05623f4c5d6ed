import type { JSX } from 'preact';
import { TOURNAMENT } from '../../content/tournament.ts';
import { isOver, isShopOpen, type RoundResult, type Tournament } from '../../rules/tournament.ts';
import { Money } from '../garage/money.tsx';
import { Icon } from '../icon.tsx';
import { Menu } from '../menu/menu.tsx';
import { MenuButton, MenuEntries, type MenuEntry } from '../menu/menuButton.tsx';
import { UnkeptReplayNotice } from '../replay/unkeptReplay.tsx';
import { SaveMark, SaveNotice, type Saving } from './saveStatus.tsx';
import { StandingsTable } from './standingsTable.tsx';
import { isPlayers, sidesOf, winsLine } from './table.ts';

interface Props {
  readonly tournament: Tournament;
  readonly mapName: string;
  readonly saving: Saving;
  /** null after a reload. */
  readonly result: RoundResult | null;
  readonly entries: readonly MenuEntry[];
  onNext(): void;
  onQuit(): void;
}

function nextStep(tournament: Tournament): Omit<MenuEntry, 'onPress'> {
  if (isOver(tournament)) return { label: 'Podium', icon: 'trophy' };
  if (isShopOpen(tournament)) return { label: 'Garage', note: 'Then a fresh battlefield', icon: 'money' };
  return { label: `Round ${tournament.played + 1}`, note: 'The scars stay', icon: 'play', sound: 'start' };
}

/** The rounds, with the garage and the podium among them. */
function RoundTrack({ tournament: { rounds, played } }: { tournament: Tournament }): JSX.Element {
  return (
    <ol class="round-track" aria-hidden="true">
      {Array.from({ length: rounds }, (_, round) => (
        <li key={round} class={round < played ? 'played' : undefined}>
          <i />
          {round + 1 === rounds ? (
            <Icon name="trophy" />
          ) : (
            (round + 1) % TOURNAMENT.roundsPerShop === 0 && <Icon name="money" />
          )}
        </li>
      ))}
    </ol>
  );
}

/** What a lone player's round paid, and what for. */
function Payslip({
  tournament,
  result,
  isWon,
}: {
  tournament: Tournament;
  result: RoundResult;
  isWon: boolean;
}): JSX.Element {
  const { pay } = TOURNAMENT;
  const { money } = tournament.contestants[0].earned;
  const kills = result.standings.find(({ id }) => id === 0)?.kills ?? 0;
  const lines = { 'Taking part': pay.round, Kills: kills * pay.kill, 'The win': isWon ? pay.win : 0 };
  const Damage = Object.values(lines).reduce((left, amount) => left - amount, money);
  return (
    <dl class="payslip">
      {Object.entries({ ...lines, Damage, Earned: money }).map(([label, amount]) => (
        <div key={label} class={amount === 0 ? 'nil' : undefined}>
          <dt>{label}</dt>
          <dd>
            <Money amount={amount} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function StandingsScreen({ tournament, mapName, saving, result, entries, onNext, onQuit }: Props): JSX.Element {
  const winner = result?.winners?.length === 1 && sidesOf(tournament).find(({ team }) => team === result.winners?.[0]);
  const isWon = winner ? isPlayers(winner) : false;
  const isAlone = tournament.contestants.filter(({ skill }) => skill === null).length === 1;
  const { label, ...next } = nextStep(tournament);
  return (
    <Menu kind="veil" label="Standings">
      <div class="sheet round-sheet">
        <header>
          <div>
            <p class="caption">
              {mapName} · {tournament.played} of {tournament.rounds} played <SaveMark state={saving.state.value} />
            </p>
            <h1 class={isWon ? 'victory' : undefined}>
              {winner ? winsLine(winner, `round ${tournament.played}`) : result ? 'A drawn round' : 'Tournament'}
            </h1>
          </div>
          <RoundTrack tournament={tournament} />
        </header>
        <SaveNotice saving={saving} />
        {result && <UnkeptReplayNotice isAtHand />}
        <StandingsTable tournament={tournament} showsEarnings />
        <footer>
          {result && isAlone && <Payslip tournament={tournament} result={result} isWon={isWon} />}
          <MenuButton icon="leave" sound="back" onPress={onQuit}>
            Quit
          </MenuButton>
          <MenuEntries entries={entries} />
          <MenuButton {...next} primary onPress={onNext}>
            {label}
          </MenuButton>
        </footer>
      </div>
    </Menu>
  );
}
