import type { JSX } from 'preact';
import { SLOTS } from '../../content/parts.ts';
import { type Item, wareOf } from '../../rules/loadout.ts';
import { Icon } from '../icon.tsx';
import { idsIn, type SlotKind } from './fitting.ts';
import type { GarageVisit } from './garageVisit.ts';
import { ItemIcon } from './itemIcon.tsx';

function Slots({ visit, kind, count }: { visit: GarageVisit; kind: SlotKind; count: number }): JSX.Element {
  const ids = idsIn(visit.buyer.loadout, kind);
  const target = visit.shelf.value === kind ? visit.slotFor(kind) : null;
  return (
    <div style={{ flex: count }}>
      {Array.from({ length: count }, (_, slot) => {
        const item = slot < ids.length ? ({ kind, id: ids[slot], level: 1 } as Item) : null;
        return (
          <button
            key={slot}
            type="button"
            class={item ? 'card slot' : 'card slot empty'}
            aria-label={`${kind} slot ${slot + 1}: ${item ? wareOf(item).name : 'empty'}`}
            aria-pressed={slot === target}
            onClick={() => visit.pickSlot(kind, slot)}
          >
            {item ? <ItemIcon key={item.id} item={item} /> : <Icon name="plus" />}
            <span>{item ? wareOf(item).name : kind}</span>
          </button>
        );
      })}
    </div>
  );
}

/** The weapon bar as it will be in battle. The marked slot is where the next purchase goes. */
export function SlotRack({ visit }: { visit: GarageVisit }): JSX.Element {
  return (
    <div class="slot-rack">
      <Slots visit={visit} kind="weapon" count={SLOTS.weapons} />
      <Slots visit={visit} kind="tool" count={SLOTS.tools} />
    </div>
  );
}
