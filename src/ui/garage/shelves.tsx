import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { HULLS, SLOTS, UPGRADES } from '../../content/parts.ts';
import { FAMILIES } from '../../content/weapons/weapon.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { ALL_ITEMS, hasLevels, type Item, type ItemKind, listPriceOf, wareOf } from '../../rules/loadout.ts';
import { Icon } from '../icon.tsx';
import { idsIn, isSlotted, levelOn } from './fitting.ts';
import type { GarageVisit, Proposal } from './garageVisit.ts';
import { ItemIcon } from './itemIcon.tsx';
import { Money } from './money.tsx';

const SHELF_NAMES: Readonly<Record<ItemKind, string>> = {
  weapon: 'Weapons',
  tool: 'Tools',
  plate: 'Armour',
  module: 'Modules',
  hull: 'Hull',
  drive: 'Drive',
  turret: 'Turret',
  drill: 'Drill',
};

/** A shelf with fewer things than this gives each a row to itself. */
const ROOMY_BELOW = 8;

function stockOf(shelf: ItemKind): Item[] {
  const items = ALL_ITEMS.filter(({ kind, level }) => kind === shelf && level === 1);
  return hasLevels(shelf) ? items : items.sort((a, b) => listPriceOf(a) - listPriceOf(b));
}

/** Each heading, with what stands under it. */
function rowsOf({ shelf: { value: shelf }, buyer: { loadout } }: GarageVisit): [string, Item[]][] {
  const stock = stockOf(shelf);
  if (shelf === 'weapon')
    return Object.entries(FAMILIES).map(([family, name]) => [
      name,
      stock.filter((item) => item.kind === 'weapon' && WEAPONS[item.id].family === family),
    ]);
  const fitted = stock.filter((item) => levelOn(loadout, item) > 0).length;
  const headings: Partial<Record<ItemKind, string>> = {
    tool: `Tools · ${fitted} of ${SLOTS.tools} slots`,
    module: `Modules · ${fitted} of ${HULLS[loadout.hull].moduleSlots} slots`,
    plate: `Armour · a level stops ${Math.round(100 * (1 - UPGRADES.plateFactor))}% more`,
  };
  return [[headings[shelf] ?? SHELF_NAMES[shelf], stock]];
}

function Standing({ visit, item }: { visit: GarageVisit; item: Item }): JSX.Element | null {
  const { loadout, money } = visit.buyer;
  const price = visit.priceOf(item);
  if (levelOn(loadout, item) >= item.level)
    return (
      <span class="fitted">
        <Icon name="check" />
        {isSlotted(item.kind) ? `Slot ${idsIn(loadout, item.kind).indexOf(item.id) + 1}` : 'Fitted'}
      </span>
    );
  if (price === 0) return visit.isFree ? null : <span class="owned">Owned</span>;
  return (
    <span class={price > money ? 'too-dear' : undefined}>
      <Money amount={price} />
    </span>
  );
}

function WareCard({
  visit,
  item,
  proposal,
}: {
  visit: GarageVisit;
  item: Item;
  proposal: Proposal | null;
}): JSX.Element {
  const { name, description } = wareOf(item);
  const isConsidered = proposal?.item.id === item.id;
  const buys = isConsidered && !proposal.isFitted && !proposal.refusal;
  const level = levelOn(visit.buyer.loadout, item);
  return (
    <button
      type="button"
      class={level > 0 ? 'card ware on-tank' : 'card ware'}
      aria-pressed={isConsidered}
      data-sound={buys ? 'buy' : isConsidered && proposal.refusal ? 'refuse' : undefined}
      onClick={() => (isConsidered ? visit.accept() : visit.consider(item))}
    >
      <ItemIcon item={item} />
      <b>
        {name}
        {hasLevels(item.kind) && (
          <span class="pips" role="img" aria-label={`level ${level} of ${UPGRADES.maxLevel}`}>
            {Array.from({ length: UPGRADES.maxLevel }, (_, pip) => (
              <i key={pip} class={pip < level ? 'lit' : undefined} />
            ))}
          </span>
        )}
      </b>
      <Standing visit={visit} item={item} />
      <small>{description}</small>
    </button>
  );
}

export function Shelves({ visit }: { visit: GarageVisit }): JSX.Element {
  const { proposal } = visit;
  const shelf = visit.shelf.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [proposal?.item.id]);
  return (
    <section class="shelves" aria-label="For sale">
      <nav class="segments" aria-label="Shelves">
        {(Object.keys(SHELF_NAMES) as ItemKind[]).map((kind) => (
          <button key={kind} type="button" aria-pressed={kind === shelf} onClick={() => visit.showShelf(kind)}>
            <ItemIcon item={stockOf(kind).find((item) => levelOn(visit.buyer.loadout, item) > 0) ?? stockOf(kind)[0]} />
            {SHELF_NAMES[kind]}
          </button>
        ))}
      </nav>
      <div class={`wares ${stockOf(shelf).length < ROOMY_BELOW ? 'roomy' : ''}`} key={shelf} ref={list}>
        {rowsOf(visit).map(([heading, items]) => (
          <section key={items[0].id} aria-label={heading}>
            <h2 class="caption">{heading}</h2>
            {items.map((item) => (
              <WareCard key={item.id} visit={visit} item={visit.nextLevelOf(item)} proposal={proposal} />
            ))}
          </section>
        ))}
      </div>
    </section>
  );
}
