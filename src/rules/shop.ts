import type { Loadout } from '../content/kits.ts';
import { personalityOf } from '../content/personalities.ts';
import { APPEAL } from '../content/tournament.ts';
import { WEAPONS } from '../content/weapons.ts';
import { InputError } from '../core/inputError.ts';
import { randomBetween, randomStream } from '../core/random.ts';
import { faultOf, figuresOf } from './figures.ts';
import { ALL_ITEMS, type Item, itemsOf, keyOf, listPriceOf, wareOf, withItem } from './loadout.ts';
import { priceFactor, type Tournament } from './tournament.ts';

/** Prices are rounded to this. */
const COIN = 5;

/** How much a buyer likes an item, around 1. */
type Taste = (item: Item) => number;

export interface Offer {
  readonly item: Item;
  /** With the item on. */
  readonly loadout: Loadout;
  readonly cost: number;
}

/** What a contestant pays for an item: nothing if it has it already. */
export function priceFor(tournament: Tournament, id: number, item: Item): number {
  if (tournament.contestants[id].owned.includes(keyOf(item))) return 0;
  return COIN * Math.round((listPriceOf(item) * priceFactor(tournament, id)) / COIN);
}

export function costOf(tournament: Tournament, id: number, loadout: Loadout): number {
  return itemsOf(loadout).reduce((sum, item) => sum + priceFor(tournament, id, item), 0);
}

/** Pays for whatever of a loadout is not yet owned, and fits it. */
export function buy(tournament: Tournament, id: number, loadout: Loadout): Tournament {
  const buyer = tournament.contestants[id];
  const money = buyer.money - costOf(tournament, id, loadout);
  const fault = money < 0 ? `That costs ${-money} more than you have.` : faultOf(loadout);
  if (fault) throw new InputError(fault);
  const owned = [...new Set([...buyer.owned, ...itemsOf(loadout).map(keyOf)])];
  return { ...tournament, contestants: tournament.contestants.with(id, { ...buyer, money, loadout, owned }) };
}

function appealOf(loadout: Loadout, taste: Taste): number {
  const roles = new Set<string>();
  let appeal = 0;
  for (const item of itemsOf(loadout).sort((a, b) => listPriceOf(b) - listPriceOf(a))) {
    let share = APPEAL.byKind[item.kind] * taste(item);
    if (item.kind === 'weapon') {
      const { role } = WEAPONS[item.id];
      if (roles.has(role)) share *= APPEAL.sameRole;
      share *= APPEAL.byRole[role];
      roles.add(role);
    }
    // A further level costs more than the first, and does no more.
    appeal += share * wareOf(item).price;
  }
  const { massKg, capacityKg } = figuresOf(loadout);
  return (
    appeal + APPEAL.directFire * Number(roles.has('direct')) - APPEAL.overload * Math.max(0, 1 - capacityKg / massKg)
  );
}

/** Each way to put one more item on. The first weapon stays, since it is the one that energy never runs out for. */
function fittings(loadout: Loadout, items: readonly Item[]): Omit<Offer, 'cost'>[] {
  const fitted = itemsOf(loadout).map(keyOf);
  return items
    .filter((item) => !fitted.includes(keyOf(item)))
    .filter((item) => item.level === 1 || fitted.includes(keyOf({ ...item, level: item.level - 1 })))
    .flatMap((item) => {
      const taken = item.kind === 'weapon' ? loadout.weapons : item.kind === 'tool' ? loadout.tools : [];
      const slots = [taken.length, ...taken.keys()].filter((slot) => slot > 0 || item.kind !== 'weapon');
      return slots.map((slot) => ({ item, loadout: withItem(loadout, item, slot) }));
    })
    .filter((fitting) => faultOf(fitting.loadout) === null);
}

/** A player is steered to several things, and not to one that takes the whole purse. */
function thriftOf({ contestants }: Tournament, id: number): Taste {
  const { money, owned } = contestants[id];
  return (item) =>
    listPriceOf(item) > APPEAL.lavish.ofPurse * money && !owned.includes(keyOf(item)) ? APPEAL.lavish.share : 1;
}

/** The purchase that does a contestant's tank the most good for its money; null if it can afford none that does. */
export function recommendedBuy(
  tournament: Tournament,
  id: number,
  taste: Taste = thriftOf(tournament, id),
): Offer | null {
  const { loadout, money } = tournament.contestants[id];
  const before = appealOf(loadout, taste);
  let best: Offer | null = null;
  let bestMerit = 0;
  const affordable = ALL_ITEMS.filter((item) => priceFor(tournament, id, item) <= money);
  for (const fitting of fittings(loadout, affordable)) {
    const cost = priceFor(tournament, id, fitting.item);
    // Between the most gain, which spends all on one thing, and the most for each coin, which buys only trinkets.
    const merit = (appealOf(fitting.loadout, taste) - before) / Math.sqrt(Math.sqrt(cost + COIN) * (cost + COIN));
    if (merit <= bestMerit) continue;
    best = { ...fitting, cost };
    bestMerit = merit;
  }
  return best;
}

/** Its personality's likes and dislikes, and whims of its own that last all through a tournament. */
function tasteOf({ seed, contestants }: Tournament, id: number): Taste {
  const { families, wares } = personalityOf(contestants[id]);
  const likingOf: Taste = (item) => {
    const whim = 1 + APPEAL.whim * randomBetween(randomStream(seed, `whim ${id} ${item.kind} ${item.id}`), -1, 1);
    return whim * (wares[item.id] ?? 1) * ((item.kind === 'weapon' ? families[WEAPONS[item.id].family] : null) ?? 1);
  };
  const likings = new Map(ALL_ITEMS.map((item) => [wareOf(item), likingOf(item)]));
  return (item) => likings.get(wareOf(item)) ?? 1;
}

/** Every bot buys until nothing more is worth it. */
export function botsShop(tournament: Tournament): Tournament {
  let shopped = tournament;
  tournament.contestants.forEach(({ skill }, id) => {
    if (skill === null) return;
    const taste = tasteOf(tournament, id);
    for (let offer = recommendedBuy(shopped, id, taste); offer; offer = recommendedBuy(shopped, id, taste)) {
      shopped = buy(shopped, id, offer.loadout);
    }
  });
  return shopped;
}
