import type { JSX } from 'preact';
import { MODES, type ModeId } from '../../content/modes.ts';
import { Icon } from '../icon.tsx';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';

const STAGES = { terrain: 'Laying down the strata', picture: 'Surveying the ground' } as const;

const BENCHMARK = {
  icon: 'hurry',
  name: 'Benchmark',
  goal: 'Bots fight a fixed battle while its frames are timed.',
} as const;

export type LoadingStage = keyof typeof STAGES;

interface Props {
  readonly mapName: string;
  readonly picture: string | undefined;
  readonly mode: ModeId | 'benchmark';
  readonly stage: LoadingStage;
  readonly share: number;
  readonly onCancel: () => void;
}

export function LoadingScreen({ mapName, picture, mode, stage, share, onCancel }: Props): JSX.Element {
  const { icon, name, goal } = mode === 'benchmark' ? BENCHMARK : { ...MODES[mode], icon: mode };
  return (
    <Menu kind="loading" label="Loading" onBack={onCancel}>
      {picture && <img src={picture} alt="" />}
      {/* It takes the first focus from Cancel, which a second Enter would press. */}
      <div class="loading-strip primary" tabIndex={-1}>
        <div>
          <p class="caption">
            <Icon name={icon} /> {name}
          </p>
          <h1>{mapName}</h1>
          <p class="tagline">{goal}</p>
        </div>
        <MenuButton icon="close" sound="back" onPress={onCancel}>
          Cancel
        </MenuButton>
        <div class="bar" role="progressbar" aria-label="Loading" aria-valuenow={Math.round(share * 100)}>
          <i style={{ scale: `${share} 1` }} />
        </div>
        <small>{STAGES[stage]}…</small>
      </div>
    </Menu>
  );
}
