import type { TakeOver } from '../../match/screening.ts';
import type { Replay, ReplayBattle } from '../../protocol/recording.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { ResultsScreen } from '../../ui/screens/resultsScreen.tsx';
import type { BattlePlan } from '../flow/battlePlan.ts';
import type { Flow } from '../flow/flow.ts';
import { outcomeOf } from '../outcome.ts';

interface Moment extends TakeOver {
  readonly replay: Replay;
  readonly battle: ReplayBattle;
  readonly map: BattleMap;
  readonly tank: number;
}

/** A battle from a moment of a replay. It is not suspended, since its own replay can be taken over where it ends. */
export function playOn(flow: Flow, moment: Moment, quit: () => void): void {
  const { replay, battle, map, tank, roster, from } = moment;
  const { mode, seed } = battle;
  const plan: BattlePlan = {
    ...{ mode, seed, roster, hour: replay.hour, recalled: from },
    map: { kind: 'ready', map },
    basis: replay.ground instanceof Uint8Array ? undefined : replay.ground,
    stations: ['any'],
    tanks: [tank],
  };
  const again = (): void => playOn(flow, moment, quit);
  flow.host.open(plan, {
    pauseEntries: () => [{ label: 'Try again', icon: 'restart', onPress: again }],
    finished({ view }) {
      const entries: MenuEntry[] = [
        { label: 'Try again', icon: 'restart', primary: true, sound: 'start', onPress: again },
        ...flow.replays.watchEntry(),
        { label: 'Quit', icon: 'leave', sound: 'back', onPress: quit },
      ];
      const outcome = outcomeOf(roster, view);
      flow.screen.value = {
        name: 'results',
        view: <ResultsScreen mapName={map.name} mode={mode} outcome={outcome} entries={entries} onBack={quit} />,
      };
    },
    quit,
  });
}
