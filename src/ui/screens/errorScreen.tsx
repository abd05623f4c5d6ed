import type { JSX } from 'preact';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';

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
  readonly fault: keyof typeof FAULTS;
  readonly detail: string;
  readonly onBack: () => void;
}

export function ErrorScreen({ fault, detail, onBack }: Props): JSX.Element {
  const { heading, advice } = FAULTS[fault];
  return (
    <Menu kind="veil" label="Error" onBack={onBack}>
      <div class="sheet stack fault" role="alert">
        <h1>{heading}</h1>
        <p>{advice}</p>
        <p class="aside">{detail}</p>
        <MenuButton icon="restart" primary onPress={() => location.reload()}>
          Reload
        </MenuButton>
        <MenuButton icon="leave" sound="back" onPress={onBack}>
          Back to title
        </MenuButton>
      </div>
    </Menu>
  );
}
