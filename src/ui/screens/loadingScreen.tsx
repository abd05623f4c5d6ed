import type { JSX } from 'preact';
import type { Screen, ScreenActions } from '../screen.ts';
import { Menu, MenuButton } from './menu.tsx';

const STAGES = { terrain: 'Laying down the strata', picture: 'Surveying the ground' } as const;

interface Props {
  readonly screen: Extract<Screen, { name: 'loading' }>;
  readonly actions: ScreenActions;
}

export function LoadingScreen({ screen, actions }: Props): JSX.Element {
  return (
    <Menu kind="loading backdrop">
      <div class="loading-strip">
        <div>
          <p class="caption">{STAGES[screen.stage]}</p>
          <h1>{screen.mapName}</h1>
        </div>
        <MenuButton icon="leave" onPress={() => actions.quit()}>
          Cancel
        </MenuButton>
        <div class="bar" role="progressbar" aria-label="Loading" aria-valuenow={Math.round(screen.share * 100)}>
          <i style={{ scale: `${screen.share} 1` }} />
        </div>
      </div>
    </Menu>
  );
}
