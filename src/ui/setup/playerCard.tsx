import type { ComponentChildren, JSX } from 'preact';
import { KIT_IDS, KITS, type KitId, type Loadout } from '../../content/kits.ts';
import { DRIVES, HULLS } from '../../content/parts.ts';
import { TOOLS } from '../../content/tools.ts';
import { TOURNAMENT } from '../../content/tournament.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { Icon } from '../icon.tsx';
import { IconButton } from '../menu/menuButton.tsx';

interface Props {
  readonly name: string;
  /** null where there is none to choose. */
  readonly kit: KitId | null;
  readonly onKit: (kit: KitId) => void;
  /** Goes above the kit. */
  readonly children: ComponentChildren;
}

export function PlayerCard({ name, kit, onKit, children }: Props): JSX.Element {
  if (!kit) {
    return (
      <li class="player-card" aria-label={name}>
        {children}
        <p class="no-kit">A bare tank, and {TOURNAMENT.startMoney.toLocaleString('en')} to spend in the garage.</p>
      </li>
    );
  }
  const { hull, drive, weapons, tools }: Loadout = KITS[kit].loadout;
  const items = [
    ...weapons.map((id) => [id, WEAPONS[id].name] as const),
    ...tools.map((id) => [id, TOOLS[id].name] as const),
  ];
  const turn = (by: number): void => onKit(KIT_IDS[(KIT_IDS.indexOf(kit) + by + KIT_IDS.length) % KIT_IDS.length]);
  return (
    <li class="player-card" aria-label={name}>
      {children}
      <div class="stepper">
        <IconButton icon="back" label={`${name}: previous kit`} onPress={() => turn(-1)} />
        <output>
          {KITS[kit].name}{' '}
          <small>
            {HULLS[hull].name}, {DRIVES[drive].name.toLowerCase()}
          </small>
        </output>
        <IconButton icon="next" label={`${name}: next kit`} onPress={() => turn(1)} />
      </div>
      <ul class="kit-items" aria-label="Weapons and tools">
        {items.map(([id, itemName]) => (
          <li key={id}>
            <Icon name={id} />
            <span>{itemName}</span>
          </li>
        ))}
      </ul>
    </li>
  );
}
