import type { JSX } from 'preact';
import { BUILDING } from '../../content/earthworks.ts';
import { LOW_HEALTH_SHARE } from '../../content/hud.ts';
import { HULL } from '../../content/tank.ts';
import { TOOLS } from '../../content/tools.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { SLOT_KEYS } from '../../input/bindings.ts';
import { actionLabel, keyLabel } from '../../input/keyLabels.ts';
import type { TouchButton } from '../../input/thumbs.ts';
import { Icon, type IconName } from '../icon.tsx';
import type { HudPart } from './hudState.ts';

interface TileProps {
  readonly icon: IconName;
  readonly name: string;
  readonly keyName: string;
  readonly lit: boolean;
  /** How full its gauge is. */
  readonly share: number;
  readonly waiting?: boolean;
  readonly amount?: number;
  /** What a touch on it does. */
  readonly slot?: number;
  readonly button?: TouchButton;
}

/** A gauge with its key; under a thumb, the same element is the button. */
function Tile({ icon, name, keyName, lit, share, waiting, amount, slot, button }: TileProps): JSX.Element {
  return (
    <div
      class="tile"
      data-slot={slot}
      data-button={button}
      data-lit={lit}
      data-waiting={waiting}
      style={{ '--share': share }}
    >
      <kbd>{keyName}</kbd>
      {amount !== undefined && <b>{amount}</b>}
      <Icon name={icon} />
      <span>{name}</span>
    </div>
  );
}

function Weapons({ hud }: HudPart): JSX.Element {
  return (
    <div class="weapons">
      {hud.weapons.value.map(({ id, loadedShare, chosen }, slot) => (
        <Tile
          key={id}
          icon={id}
          name={WEAPONS[id].name}
          keyName={keyLabel(SLOT_KEYS[slot])}
          lit={chosen}
          share={loadedShare}
          waiting={loadedShare < 1}
          slot={slot}
        />
      ))}
    </div>
  );
}

function FireButton({ hud }: HudPart): JSX.Element {
  const share = hud.weapons.value.find(({ chosen }) => chosen)?.loadedShare ?? 0;
  return (
    <Tile
      icon="fire"
      name="Fire"
      keyName={actionLabel('fire')}
      lit={false}
      share={share}
      waiting={share < 1}
      button="fire"
    />
  );
}

function Equipment({ hud }: HudPart): JSX.Element {
  const { stock, held } = hud.building.value;
  const { readyShare, active } = hud.tool.value;
  return (
    <div class="equipment">
      <Tile icon="dig" name="Dig" keyName={actionLabel('dig')} lit={hud.digging.value} share={1} button="dig" />
      <Tile
        icon="build"
        name="Build"
        keyName={actionLabel('build')}
        lit={held}
        share={stock / BUILDING.maxStock}
        amount={stock}
        button="build"
      />
      <Tile
        icon="tool"
        name={TOOLS.boost.name}
        keyName={actionLabel('tool')}
        lit={active}
        share={readyShare}
        waiting={readyShare < 1 && !active}
        button="tool"
      />
      {hud.device.value === 'touch' && <FireButton hud={hud} />}
    </div>
  );
}

export function ActionBar({ hud }: HudPart): JSX.Element {
  return (
    <div class="action-bar">
      <Weapons hud={hud} />
      <Equipment hud={hud} />
    </div>
  );
}

export function HealthBar({ hud }: HudPart): JSX.Element {
  const { points, shielded } = hud.health.value;
  const share = points / HULL.health;
  return (
    <div class="health" data-low={share <= LOW_HEALTH_SHARE} data-shielded={shielded}>
      <Icon name="health" />
      <b>{points}</b>
      <div class="bar">
        <i style={{ scale: `${share} 1` }} />
      </div>
      {shielded && <span class="caption">Shielded</span>}
    </div>
  );
}
