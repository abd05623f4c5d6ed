import type { JSX } from 'preact';
import type { Screen, ScreenActions } from '../screen.ts';
import { Menu, MenuButton } from './menu.tsx';

const FAULTS = {
  noWebGl2: {
    heading: 'No 3D graphics',
    advice:
      'Overburden needs WebGL 2, and this browser won’t give it. Turn on hardware acceleration in the browser’s ' +
      'settings, or try a current Chrome, Firefox or Safari.',
  },
  crash: {
    heading: 'The battle stopped',
    advice: 'Part of the game failed, or didn’t download. Check the connection, close other heavy tabs, and reload.',
  },
} as const;

interface Props {
  readonly screen: Extract<Screen, { name: 'error' }>;
  readonly actions: ScreenActions;
}

export function ErrorScreen({ screen, actions }: Props): JSX.Element {
  const { heading, advice } = FAULTS[screen.fault];
  return (
    <Menu kind="veil backdrop">
      <div class="sheet stack fault" role="alert">
        <h1>{heading}</h1>
        <p>{advice}</p>
        <p class="aside">{screen.detail}</p>
        <MenuButton icon="restart" primary onPress={() => location.reload()}>
          Reload
        </MenuButton>
        <MenuButton icon="leave" onPress={() => actions.quit()}>
          Back to title
        </MenuButton>
      </div>
    </Menu>
  );
}
