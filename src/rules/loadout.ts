import type { Loadout } from '../content/kits.ts';
import { DRILLS, DRIVES, HULLS, MODULES, PLATES, TURRETS, UPGRADES, type Ware } from '../content/parts.ts';
import { TOOLS } from '../content/tools.ts';
import { WEAPONS } from '../content/weapons.ts';

/** Everything that can go on a tank, by kind and id. */
const CATALOGUE = {
  hull: HULLS,
  drive: DRIVES,
  turret: TURRETS,
  drill: DRILLS,
  plate: PLATES,
  module: MODULES,
  weapon: WEAPONS,
  tool: TOOLS,
} as const;

export type ItemKind = keyof typeof CATALOGUE;

/** One thing that is paid for. Plates and modules are an item for each level; the rest have level 1. */
export type Item = {
  [Kind in ItemKind]: { readonly kind: Kind; readonly id: keyof (typeof CATALOGUE)[Kind]; readonly level: number };
}[ItemKind];

const LEVELS = Array.from({ length: UPGRADES.maxLevel }, (_, index) => index + 1);

export function hasLevels(kind: string): boolean {
  return kind === 'plate' || kind === 'module';
}

/** In a fixed order. The sentries' gun is not for tanks. */
export const ALL_ITEMS = Object.entries(CATALOGUE).flatMap(([kind, wares]) =>
  Object.keys(wares)
    .filter((id) => id !== 'sentry')
    .flatMap((id) => (hasLevels(kind) ? LEVELS : [1]).map((level) => ({ kind, id, level }))),
) as readonly Item[];

/** Such as `weapon:mortar` or `plate:front:2`. Saves hold these. */
export function keyOf({ kind, id, level }: Item): string {
  return hasLevels(kind) ? `${kind}:${id}:${level}` : `${kind}:${id}`;
}

export function wareOf({ kind, id }: Item): Ware {
  return (CATALOGUE[kind] as Readonly<Record<string, Ware>>)[id];
}

export function listPriceOf(item: Item): number {
  return Math.round(wareOf(item).price * (1 + UPGRADES.priceRise * (item.level - 1)));
}

export function itemsOf({ hull, drive, turret, drill, plates, modules, weapons, tools }: Loadout): Item[] {
  const one = (kind: ItemKind, id: string, level = 1): Item => ({ kind, id, level }) as Item;
  // In the catalogue's order, so that equal loadouts give equal lists.
  const levelled = (kind: 'plate' | 'module', levels: Readonly<Record<string, number | undefined>>): Item[] =>
    Object.keys(CATALOGUE[kind]).flatMap((id) => LEVELS.slice(0, levels[id] ?? 0).map((level) => one(kind, id, level)));
  return [
    one('hull', hull),
    one('drive', drive),
    one('turret', turret),
    one('drill', drill),
    ...levelled('plate', plates),
    ...levelled('module', modules),
    ...weapons.map((id) => one('weapon', id)),
    ...tools.map((id) => one('tool', id)),
  ];
}

/** A weapon or tool goes into `slot`, changing places if it is on the tank already, or else after the others. */
export function withItem(loadout: Loadout, item: Item, slot?: number): Loadout {
  switch (item.kind) {
    case 'plate':
      return { ...loadout, plates: { ...loadout.plates, [item.id]: item.level } };
    case 'module':
      return { ...loadout, modules: { ...loadout.modules, [item.id]: item.level } };
    case 'weapon':
      return { ...loadout, weapons: placed(loadout.weapons, item.id, slot) };
    case 'tool':
      return { ...loadout, tools: placed(loadout.tools, item.id, slot) };
    default:
      return { ...loadout, [item.kind]: item.id };
  }
}

function placed<Id>(ids: readonly Id[], id: Id, slot = ids.length): readonly Id[] {
  if (slot >= ids.length) return ids.includes(id) ? ids : [...ids, id];
  return ids.map((other, index) => (index === slot ? id : other === id ? ids[slot] : other));
}

export function worthOf(loadout: Loadout): number {
  return itemsOf(loadout).reduce((sum, item) => sum + listPriceOf(item), 0);
}

export function isSameLoadout(a: Loadout, b: Loadout): boolean {
  return itemsOf(a).map(keyOf).join() === itemsOf(b).map(keyOf).join();
}
