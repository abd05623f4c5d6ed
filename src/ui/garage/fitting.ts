import type { Loadout } from '../../content/kits.ts';
import { hasLevels, type Item, type ItemKind, itemsOf, withItem } from '../../rules/loadout.ts';

export type SlotKind = 'weapon' | 'tool';

export function isSlotted(kind: ItemKind): kind is SlotKind {
  return kind === 'weapon' || kind === 'tool';
}

export function idsIn({ weapons, tools }: Loadout, kind: SlotKind): readonly string[] {
  return kind === 'weapon' ? weapons : tools;
}

/** 0 if it isn't on the tank. */
export function levelOn(loadout: Loadout, item: Item): number {
  return itemsOf(loadout).filter(({ kind, id }) => kind === item.kind && id === item.id).length;
}

/** With an item off, or one level of it. null if it isn't on, or is a part that can only be exchanged. */
export function without(loadout: Loadout, item: Item): Loadout | null {
  const level = levelOn(loadout, item);
  if (level === 0) return null;
  if (item.kind === 'weapon') return { ...loadout, weapons: loadout.weapons.filter((id) => id !== item.id) };
  if (item.kind === 'tool') return { ...loadout, tools: loadout.tools.filter((id) => id !== item.id) };
  return hasLevels(item.kind) ? withItem(loadout, { ...item, level: level - 1 }) : null;
}
