import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { ResultsScreen } from '../../ui/screens/resultsScreen.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import { type BattleOrder, freshSeed, planOf } from '../battleOrder.ts';
import { linkTo } from '../link.ts';
import { outcomeOf } from '../outcome.ts';
import type { BattleHandlers } from './battleHost.tsx';
import { editFieldEntry } from './editField.ts';
import type { Flow } from './flow.ts';

/** The pause and results screens of a battle that stands alone. */
function singleBattleHandlers(flow: Flow, asked: BattleOrder): BattleHandlers {
  const order = { ...asked, suspended: undefined };
  const link = linkTo(order.choices, order.seed);
  const isOwnMap = order.ground !== undefined;
  const quit = (): void => flow.showTitle();
  const editField = (session: BattleSession): MenuEntry => editFieldEntry(flow, session, planOf(asked));
  return {
    link: isOwnMap ? undefined : link,
    suspendAs: { kind: 'single', link, isOwnMap },
    pauseEntries: (session) => [
      { label: 'Restart', icon: 'restart', onPress: () => flow.play(order) },
      editField(session),
    ],
    finished(session) {
      const { setup, view } = session;
      const again = (): void => flow.play({ ...order, seed: freshSeed() });
      const entries: MenuEntry[] = [
        { label: 'Again', icon: 'restart', primary: true, sound: 'start', onPress: again },
        ...flow.replays.watchEntry(),
        { label: 'Set-up', icon: 'users', onPress: () => flow.showSetup() },
        editField(session),
        { label: 'Quit', icon: 'leave', sound: 'back', onPress: quit },
      ];
      const outcome = outcomeOf(setup.roster, view);
      flow.screen.value = {
        name: 'results',
        view: (
          <ResultsScreen mapName={setup.map.name} mode={setup.mode} outcome={outcome} entries={entries} onBack={quit} />
        ),
      };
    },
    quit,
  };
}

export function playSingleBattle(flow: Flow, order: BattleOrder): void {
  flow.host.open(planOf(order), singleBattleHandlers(flow, order));
}
