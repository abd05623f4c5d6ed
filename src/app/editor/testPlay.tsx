import { TEST_PLAY } from '../../content/editorView.ts';
import { actionOf } from '../../input/bindings.ts';
import { bindingsOf } from '../../input/preferences.ts';
import { rosterOf } from '../../match/roster.ts';
import type { BattleMap, Start } from '../../protocol/setup.ts';
import { COMMANDS } from '../../ui/editor/commands.ts';
import type { TestChoices } from '../../ui/editor/editorModel.ts';
import { TestPlayBar } from '../../ui/editor/testPlayBar.tsx';
import { freshSeed } from '../battleOrder.ts';
import type { BattlePlan } from '../flow/battlePlan.ts';
import type { Flow } from '../flow/flow.ts';

interface Test extends TestChoices {
  readonly kind: 'drive' | 'watch';
  /** A copy of the one that is being edited. */
  readonly map: BattleMap;
  readonly cursor: Start;
}

function planOf({ kind, map, cursor, ...chosen }: Test, flow: Flow): BattlePlan {
  const players =
    kind === 'drive'
      ? flow
          .nextOrder()
          .choices.players.slice(0, 1)
          .map(({ kit }) => kit)
      : [];
  const mode = kind === 'watch' && chosen.mode === 'sandbox' ? 'skirmish' : chosen.mode;
  const bots = kind === 'watch' ? Math.max(chosen.bots, TEST_PLAY.leastWatchedBots) : chosen.bots;
  const starts = kind === 'drive' || map.starts.length === 0 ? [cursor, ...map.starts] : map.starts;
  return {
    map: { kind: 'ready', map: { ...map, starts } },
    ...{ mode, seed: freshSeed(), hour: map.hour ?? null },
    roster: rosterOf({ mode, players, bots, skills: TEST_PLAY.skills }),
    stations: players.map(() => 'any'),
  };
}

/** A battle on the map, which is neither saved nor recorded. However it ends, `back` is called. */
export function openTestPlay(flow: Flow, test: Test, back: () => void): void {
  const [key] = COMMANDS.test.shortcuts;
  const isKeyFree = !actionOf(bindingsOf('keyboard'), key);
  const leave = (): void => {
    flow.host.leave();
    back();
  };
  flow.host.open(planOf(test, flow), {
    isUnrecorded: true,
    overlay: <TestPlayBar shortcut={isKeyFree ? key : null} onBack={leave} />,
    pauseEntries: () => [
      { label: 'Back to the editor', icon: 'back', sound: 'back', onPress: leave },
      { label: 'Restart', icon: 'restart', onPress: () => openTestPlay(flow, test, back) },
    ],
    finished: leave,
    quit: back,
  });
}
