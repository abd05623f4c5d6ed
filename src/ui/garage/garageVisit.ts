import { batch, signal } from '@preact/signals';
import type { Loadout } from '../../content/kits.ts';
import { SLOTS, UPGRADES } from '../../content/parts.ts';
import type { Entrant } from '../../protocol/setup.ts';
import { faultOf } from '../../rules/figures.ts';
import { ALL_ITEMS, type Item, type ItemKind, isSameLoadout, keyOf, withItem } from '../../rules/loadout.ts';
import { buy, costOf, type Offer, priceFor, recommendedBuy } from '../../rules/shop.ts';
import { type Contestant, newTournament, priceFactor, type Tournament } from '../../rules/tournament.ts';
import { idsIn, isSlotted, levelOn, type SlotKind, without } from './fitting.ts';

/** What the item under consideration would come to. */
export interface Proposal extends Offer {
  /** It is on the tank already, just so. */
  readonly isFitted: boolean;
  /** The weapon or tool that it would push off the tank. */
  readonly replaces: Item | null;
  readonly refusal: string | null;
}

/** One player's time in the garage: what is looked at, what is bought, and what can be undone. */
export class GarageVisit {
  readonly shelf = signal<ItemKind>('weapon');
  private readonly looked = signal<Item | null>(null);
  /** The weapon or tool slot that the player has picked out, on the shelf in view. */
  private readonly picked = signal<number | null>(null);
  /** The buyer as it came in, and after each change. */
  private readonly steps = signal<readonly Contestant[]>([]);

  constructor(
    private readonly market: Tournament,
    readonly id: number,
    private readonly onChange: (buyer: Contestant) => void,
    readonly isFree = false,
  ) {
    this.steps.value = [market.contestants[id]];
  }

  /** For a buyer who owns everything already. */
  static free(roster: readonly Entrant[], id: number, loadout: Loadout): GarageVisit {
    const market = newTournament(roster, 0);
    const contestants = market.contestants.with(id, {
      ...market.contestants[id],
      loadout,
      owned: ALL_ITEMS.map(keyOf),
    });
    return new GarageVisit({ ...market, contestants }, id, () => {}, true);
  }

  get buyer(): Contestant {
    return this.steps.value[this.steps.value.length - 1];
  }

  get canUndo(): boolean {
    return this.steps.value.length > 1;
  }

  get priceFactor(): number {
    return priceFactor(this.market, this.id);
  }

  get recommended(): Offer | null {
    return this.isFree ? null : recommendedBuy(this.tournament, this.id);
  }

  get proposal(): Proposal | null {
    if (!this.looked.value) return null;
    const { loadout: before, money } = this.buyer;
    const item = this.nextLevelOf(this.looked.value);
    const slot = isSlotted(item.kind) ? this.slotFor(item.kind) : undefined;
    const loadout = withItem(before, item, slot);
    const cost = costOf(this.tournament, this.id, loadout);
    const pushedOff = isSlotted(item.kind) && levelOn(before, item) === 0 && idsIn(before, item.kind)[slot as number];
    return {
      item,
      loadout,
      cost,
      isFitted: isSameLoadout(before, loadout),
      replaces: pushedOff ? ({ ...item, id: pushedOff } as Item) : null,
      refusal: faultOf(loadout) ?? (cost > money ? `You need ${cost - money} more for that.` : null),
    };
  }

  /** The tank with the item under consideration, paid for or not, if it can be built. */
  get shown(): Loadout {
    const loadout = this.proposal?.loadout;
    return loadout && faultOf(loadout) === null ? loadout : this.buyer.loadout;
  }

  /** Armour and modules are offered at the level above the one that is fitted. */
  nextLevelOf(item: Item): Item {
    if (item.kind !== 'plate' && item.kind !== 'module') return item;
    return { ...item, level: Math.min(UPGRADES.maxLevel, levelOn(this.buyer.loadout, item) + 1) };
  }

  priceOf(item: Item): number {
    return priceFor(this.tournament, this.id, item);
  }

  /** Where the weapon or tool under consideration goes: the picked slot, or its own, or the first empty, or the last. */
  slotFor(kind: SlotKind): number {
    const ids = idsIn(this.buyer.loadout, kind);
    const own = ids.indexOf(this.looked.value?.id ?? '');
    const last = (kind === 'weapon' ? SLOTS.weapons : SLOTS.tools) - 1;
    return Math.min(this.picked.value ?? (own >= 0 ? own : last), ids.length);
  }

  showShelf(kind: ItemKind, item: Item | null = null, slot: number | null = null): void {
    batch(() => {
      this.shelf.value = kind;
      this.looked.value = item;
      this.picked.value = slot;
    });
  }

  consider(item: Item): void {
    this.looked.value = item;
  }

  /** An item from the shelf stays under consideration, so that the player can say where it goes. */
  pickSlot(kind: SlotKind, slot: number): void {
    const { loadout } = this.buyer;
    const looked = this.looked.value;
    const held = idsIn(loadout, kind).at(slot);
    const staysOn = looked?.kind === kind && levelOn(loadout, looked) === 0;
    this.showShelf(kind, staysOn ? looked : held ? ({ kind, id: held, level: 1 } as Item) : null, slot);
  }

  considerOffer({ item, loadout }: Offer): void {
    this.showShelf(item.kind, item, isSlotted(item.kind) ? idsIn(loadout, item.kind).indexOf(item.id) : null);
  }

  /** Buys and fits the item under consideration, unless it is refused. */
  accept(): void {
    const { proposal } = this;
    if (proposal && !proposal.isFitted && !proposal.refusal) this.fit(proposal.loadout);
  }

  /** The tank with the item under consideration taken off, or one level of it; null if that can't be. */
  get stripped(): Loadout | null {
    const loadout = this.looked.value && without(this.buyer.loadout, this.looked.value);
    return loadout && faultOf(loadout) === null ? loadout : null;
  }

  takeOff(): void {
    const { stripped } = this;
    if (stripped) this.fit(stripped);
  }

  undo(): void {
    if (this.canUndo) this.change(this.steps.value.slice(0, -1));
  }

  private get tournament(): Tournament {
    return { ...this.market, contestants: this.market.contestants.with(this.id, this.buyer) };
  }

  private fit(loadout: Loadout): void {
    this.change([...this.steps.value, buy(this.tournament, this.id, loadout).contestants[this.id]]);
  }

  private change(steps: readonly Contestant[]): void {
    batch(() => {
      this.steps.value = steps;
      this.picked.value = null;
    });
    this.onChange(this.buyer);
  }
}
