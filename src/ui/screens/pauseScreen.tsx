import type { JSX } from 'preact';
import { ControlsCard } from '../controlsCard.tsx';
import type { BattleInfo, ScreenActions } from '../screen.ts';
import { goalLine } from '../wording.ts';
import { Menu, MenuButton } from './menu.tsx';

export function PauseScreen({ battle, actions }: { battle: BattleInfo; actions: ScreenActions }): JSX.Element {
  return (
    <Menu kind="veil">
      <div class="sheet two-columns">
        <div class="stack">
          <header>
            <p class="caption">{battle.mapName}</p>
            <h1>Paused</h1>
          </header>
          <MenuButton icon="play" primary onPress={() => actions.resume()}>
            Resume
          </MenuButton>
          <MenuButton icon="restart" onPress={() => actions.restart()}>
            Restart
          </MenuButton>
          <MenuButton icon="leave" onPress={() => actions.quit()}>
            Quit to title
          </MenuButton>
          {battle.link && (
            <a class="battle-link" href={battle.link}>
              Link to this battle
            </a>
          )}
        </div>
        <div class="stack">
          <p class="aside">{goalLine(battle.mode)}</p>
          <ControlsCard device={battle.display.seats[0].hud.device.value} />
        </div>
      </div>
    </Menu>
  );
}
