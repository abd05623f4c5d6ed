import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { KitId } from '../content/kits.ts';
import type { MapId } from '../content/maps.ts';
import { BattleHud } from './hud/battleHud.tsx';
import type { Screen, ScreenActions } from './screen.ts';
import { ErrorScreen } from './screens/errorScreen.tsx';
import { useFileDrop } from './screens/fileDrop.ts';
import { LoadingScreen } from './screens/loadingScreen.tsx';
import { PauseScreen } from './screens/pauseScreen.tsx';
import { ResultsScreen } from './screens/resultsScreen.tsx';
import { TitleScreen } from './screens/titleScreen.tsx';

interface Props {
  readonly screen: ReadonlySignal<Screen>;
  readonly chosenMap: ReadonlySignal<MapId>;
  readonly chosenKit: ReadonlySignal<KitId>;
  readonly actions: ScreenActions;
}

export function Screens({ screen: current, chosenMap, chosenKit, actions }: Props): JSX.Element {
  const screen = current.value;
  const dragging = useFileDrop((file) => {
    if (current.peek().name === 'menu') actions.startOnHeightmap(file);
  });
  switch (screen.name) {
    case 'menu':
      return (
        <TitleScreen
          notice={screen.notice}
          chosenMap={chosenMap.value}
          chosenKit={chosenKit.value}
          dragging={dragging}
          actions={actions}
        />
      );
    case 'loading':
      return <LoadingScreen screen={screen} actions={actions} />;
    case 'battle':
      return <BattleHud display={screen.battle.display} onPause={() => actions.pause()} />;
    case 'paused':
      return <PauseScreen battle={screen.battle} actions={actions} />;
    case 'results':
      return <ResultsScreen battle={screen.battle} outcome={screen.outcome} actions={actions} />;
    case 'error':
      return <ErrorScreen screen={screen} actions={actions} />;
  }
}
