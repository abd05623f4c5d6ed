import { BARE_LOADOUT, type Loadout } from '../../../src/content/kits.ts';
import { pick, type RandomStream, randomStream } from '../../../src/core/random.ts';
import type { MatchEvent } from '../../../src/protocol/event.ts';
import {
  ALL_ITEMS,
  type Item,
  type ItemKind,
  itemsOf,
  keyOf,
  listPriceOf,
  withItem,
} from '../../../src/rules/loadout.ts';
import { type Duellist, duel, type Study, type Table } from './duel.ts';
import { type Observation, regress } from './statistics.ts';

/** What each tank is dealt, at random, on top of the bare one. */
const DEALT: readonly ItemKind[] = ['hull', 'weapon', 'weapon', 'tool'];
const PRICED = ALL_ITEMS.filter((item) => DEALT.includes(item.kind) && listPriceOf(item) > 0);

function randomLoadout(stream: RandomStream): Loadout {
  // One deal in four of a tool, and a few of a weapon, come up empty: the rest are measured against that.
  return DEALT.reduce((loadout, kind) => {
    const items = ALL_ITEMS.filter((item) => item.kind === kind);
    const isEmpty = kind !== 'hull' && pick(stream, [true, false, false, false]);
    return isEmpty ? loadout : withItem(loadout, pick(stream, items));
  }, BARE_LOADOUT);
}

function carries(loadout: Loadout, item: Item): number {
  return Number(itemsOf(loadout).map(keyOf).includes(keyOf(item)));
}

/** `count` duels of veterans with random loadouts, and one regression over them all. */
export async function studyWares(study: Study): Promise<Table[]> {
  const stream = randomStream(study.seed, 'loadouts');
  const observations: Observation[] = [];
  const uses = new Map<string, number>();
  const damage = new Map<string, number>();
  const tally = (counts: Map<string, number>, id: string, amount = 1): unknown =>
    counts.set(id, (counts.get(id) ?? 0) + amount);
  const onEvent = (event: MatchEvent): void => {
    if (event.type === 'fired') tally(uses, event.weapon);
    else if (event.type === 'toolUsed') tally(uses, event.tool);
    else if (event.type === 'damaged' && event.by !== event.tank) tally(damage, event.cause, event.amount);
  };
  const carried = new Map<string, number>();
  for (let index = 0; index < study.count; index++) {
    const [first, second] = [randomLoadout(stream), randomLoadout(stream)];
    const veteran = (loadout: Loadout): Duellist => ({ name: 'Bot', skill: 'veteran', loadout });
    const outcome = await duel(study, index, veteran(first), veteran(second), onEvent);
    observations.push({ inputs: PRICED.map((item) => carries(first, item) - carries(second, item)), outcome });
    for (const { id } of [first, second].flatMap(itemsOf)) tally(carried, id);
    study.onProgress((index + 1) / study.count);
  }
  const estimates = regress(observations);
  const rowOf = (item: Item, index: number): (string | number)[] => {
    const { value, doubt } = estimates[index];
    const duels = carried.get(item.id) ?? 0;
    const each = (counts: Map<string, number>): string => ((counts.get(item.id) ?? 0) / Math.max(1, duels)).toFixed(1);
    const price = listPriceOf(item);
    return [
      item.id,
      price,
      duels,
      each(uses),
      each(damage),
      value.toFixed(0),
      doubt.toFixed(0),
      ((1000 * value) / price).toFixed(0),
    ];
  };
  return [...new Set(DEALT)].map((kind) => ({
    title: `Value for money: ${kind}s. Worth is health won in a duel, over a bare tank; uses and damage are for each duel`,
    headings: ['Id', 'Price', 'Duels', 'Uses', 'Damage', 'Worth', '±', 'For 1,000'],
    rows: PRICED.flatMap((item, index) => (item.kind === kind ? [rowOf(item, index)] : [])),
  }));
}
