import type { JSX } from 'preact';
import { BUILDING } from '../../content/earthworks.ts';
import { TOOLS } from '../../content/tools.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { actionLabel, slotLabel } from '../../input/keyLabels.ts';
import type { TouchButton } from '../../input/thumbs.ts';
import { Icon, type IconName } from '../icon.tsx';
import { CHARGE_WORDS } from '../wording.ts';
import type { ChargeState, HudPart, Item } from './hudState.ts';

const ITEMS = { ...WEAPONS, ...TOOLS };

interface TileProps {
  readonly icon: IconName;
  readonly name: string;
  readonly keyName: string | null;
  readonly lit?: boolean;
  readonly latest?: boolean;
  /** How full its gauge is. */
  readonly share: number;
  readonly waiting?: boolean;
  readonly amount?: number | string;
  readonly charge?: ChargeState | null;
  /** A second key, which uses what the first has chosen. */
  readonly useKey?: string | null;
  /** What a touch on it does. */
  readonly slot?: number;
  readonly button?: TouchButton;
}

/** A gauge with its key; under a thumb, the same element is the button. */
function Tile(props: TileProps): JSX.Element {
  const { icon, name, keyName, lit, latest, share, waiting, amount, charge, useKey, slot, button } = props;
  return (
    <div
      class="tile"
      data-slot={slot}
      data-button={button}
      data-lit={lit}
      data-latest={latest}
      data-waiting={waiting}
      data-charge={charge}
      style={{ '--share': share }}
    >
      {keyName && <kbd>{keyName}</kbd>}
      {useKey && <kbd class="use">{useKey}</kbd>}
      {amount !== undefined && <b>{amount}</b>}
      <Icon name={icon} />
      <span>{charge ? CHARGE_WORDS[charge] : name}</span>
    </div>
  );
}

function faceOf({ id, readyShare, charge }: Item): Omit<TileProps, 'keyName'> {
  return { icon: id, name: ITEMS[id].name, share: readyShare, waiting: readyShare < 1, charge };
}

function Items({ hud }: HudPart): JSX.Element {
  const { most } = WEAPONS.mine.trigger;
  return (
    <div class="items">
      {hud.items.value.map((item, slot) => (
        <Tile
          key={item.id}
          {...faceOf(item)}
          keyName={slotLabel(slot, hud.device.value)}
          useKey={item.isTool && item.chosen ? actionLabel('tool', hud.device.value) : undefined}
          amount={item.id === 'mine' && item.countOut > 0 ? `${item.countOut}/${most}` : undefined}
          lit={item.chosen}
          latest={item.latest}
          slot={slot}
        />
      ))}
    </div>
  );
}

/** Each shows the item that it would use. */
function ThumbButtons({ hud }: HudPart): JSX.Element {
  const [weapon, tool] = hud.items.value.filter(({ chosen }) => chosen);
  const places = weapon.id === 'charge' || weapon.id === 'mine';
  return (
    <>
      {tool && <Tile {...faceOf(tool)} keyName={null} button="tool" />}
      <Tile
        {...faceOf(weapon)}
        icon="fire"
        name={places ? 'Place' : 'Fire'}
        keyName={actionLabel('fire', hud.device.value)}
        button="fire"
      />
    </>
  );
}

function Equipment({ hud }: HudPart): JSX.Element {
  const { stock, held } = hud.building.value;
  return (
    <div class="equipment">
      <Tile
        icon="dig"
        name="Dig"
        keyName={actionLabel('dig', hud.device.value)}
        lit={hud.digging.value}
        share={1}
        button="dig"
      />
      <Tile
        icon="build"
        name="Build"
        keyName={actionLabel('build', hud.device.value)}
        lit={held}
        share={stock / BUILDING.maxStock}
        amount={stock}
        button="build"
      />
      {hud.device.value === 'touch' && <ThumbButtons hud={hud} />}
    </div>
  );
}

export function ActionBar({ hud }: HudPart): JSX.Element {
  return (
    <div class="action-bar">
      <Equipment hud={hud} />
      <Items hud={hud} />
    </div>
  );
}
