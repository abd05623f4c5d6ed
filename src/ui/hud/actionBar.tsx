import type { JSX } from 'preact';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { actionLabel, slotLabel } from '../../input/keyLabels.ts';
import type { TouchButton } from '../../input/thumbs.ts';
import type { TouchPart } from '../../input/touchLayout.ts';
import { Icon, type IconName } from '../icon.tsx';
import { KeyCap } from '../prompt.tsx';
import { CHARGE_WORDS, ITEMS, PRESS_WORDS } from '../wording.ts';
import type { HudSignals, Item } from './hudState.ts';
import { steady } from './steady.ts';
import { type PartAttributes, partAttributes, touchDirection } from './touchParts.tsx';

/** The layout editor shows the bar with no battle behind it. */
interface BarProps {
  readonly hud: Pick<HudSignals, 'items' | 'device' | 'building' | 'digging' | 'isUpright'>;
}

interface TileProps {
  readonly icon: IconName;
  readonly name: string;
  readonly keyName?: string | null;
  readonly lit?: boolean;
  readonly latest?: boolean;
  /** How full its gauge is. */
  readonly share: number;
  readonly amount?: number | string;
  readonly item?: Item;
  /** A second key, which uses what the first has chosen. */
  readonly useKey?: string | null;
  /** What a touch on it does. */
  readonly slot?: number;
  readonly button?: TouchButton;
  readonly part?: PartAttributes;
}

function partOf({ device, isUpright }: BarProps['hud'], part: TouchPart): PartAttributes | undefined {
  return device.value === 'touch' ? partAttributes(part, isUpright.value) : undefined;
}

/** A gauge with its key; under a thumb, the same element is the button. */
const Tile = steady((props: TileProps): JSX.Element => {
  const { icon, name, keyName = null, lit, latest, share, amount, item, useKey = null, slot, button, part } = props;
  const word = (item && (item.charge ? CHARGE_WORDS[item.charge] : PRESS_WORDS[item.press])) ?? name;
  return (
    <div
      {...part}
      class="tile"
      data-slot={slot}
      data-button={button}
      data-lit={lit}
      data-latest={latest}
      data-tool={item?.isTool}
      data-waiting={item && share < 1 && !item.isAtWork}
      data-working={item?.isAtWork}
      data-press={item?.press}
      data-charge={item?.charge}
      style={{ ...part?.style, '--share': share, '--letters': word.length }}
    >
      <KeyCap cap={keyName} />
      <KeyCap cap={useKey} class="use" />
      {amount !== undefined && <b>{amount}</b>}
      <Icon name={icon} />
      <span>{word}</span>
    </div>
  );
});

function faceOf(item: Item): TileProps {
  return { icon: item.id, name: ITEMS[item.id].name, share: item.readyShare, item };
}

function triggerOf({ id, isTool }: Item): (typeof WEAPONS)[WeaponId]['trigger'] | null {
  return isTool ? null : WEAPONS[id as WeaponId].trigger;
}

function minesOut(item: Item): string | undefined {
  const trigger = triggerOf(item);
  return trigger?.kind === 'proximity' && item.countOut > 0 ? `${item.countOut}/${trigger.most}` : undefined;
}

/** Without digits, the key of Next item is shown on the item that it goes to. */
function Items({ hud }: BarProps): JSX.Element {
  const items = hud.items.value;
  const device = hud.device.value;
  const next = (items.findIndex(({ latest }) => latest) + 1) % items.length;
  return (
    <div class="items" {...partOf(hud, 'items')}>
      {items.map((item, slot) => (
        <Tile
          key={item.id}
          {...faceOf(item)}
          keyName={slotLabel(slot, device) ?? (slot === next && !item.latest ? actionLabel('nextItem', device) : null)}
          useKey={item.isTool && item.chosen ? actionLabel('tool', device) : null}
          amount={minesOut(item)}
          lit={item.chosen}
          latest={item.latest}
          slot={slot}
        />
      ))}
    </div>
  );
}

const FIRE_WORDS: Readonly<Record<string, string>> = { remote: 'Place', proximity: 'Place', held: 'Hold' };

/** Each shows the item that it would use. */
function ThumbButtons({ hud }: BarProps): JSX.Element {
  const [weapon, tool] = hud.items.value.filter(({ chosen }) => chosen);
  return (
    <>
      {tool && <Tile {...faceOf(tool)} button="tool" part={partOf(hud, 'tool')} />}
      <Tile
        {...faceOf(weapon)}
        icon="fire"
        name={FIRE_WORDS[triggerOf(weapon)?.kind ?? ''] ?? 'Fire'}
        button="fire"
        part={partOf(hud, 'fire')}
      />
    </>
  );
}

function Equipment({ hud }: BarProps): JSX.Element {
  const { stock, most, held } = hud.building.value;
  const device = hud.device.value;
  return (
    <div class="equipment">
      <Tile
        icon="dig"
        name="Dig"
        keyName={actionLabel('dig', device)}
        lit={hud.digging.value}
        share={1}
        button="dig"
        part={partOf(hud, 'dig')}
      />
      <Tile
        icon="build"
        name="Build"
        keyName={actionLabel('build', device)}
        lit={held}
        share={stock / most}
        amount={stock}
        button="build"
        part={partOf(hud, 'build')}
      />
      {device === 'touch' && <ThumbButtons hud={hud} />}
    </div>
  );
}

export function ActionBar({ hud }: BarProps): JSX.Element {
  return (
    <div class="action-bar" dir={hud.device.value === 'touch' ? touchDirection() : undefined}>
      <Equipment hud={hud} />
      <Items hud={hud} />
    </div>
  );
}
