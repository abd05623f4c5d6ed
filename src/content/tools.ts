import { ticks } from './units.ts';

/** What the Tool button does. A planted tool stays for `activeTicks`, unless a blast finds it first. */
export const TOOLS = {
  boost: { name: 'Boost', activeTicks: ticks(2.5), rechargeTicks: ticks(10), speedFactor: 1.7 },
  /** Listens for its team as a still tank would. */
  geophone: { name: 'Geophone', activeTicks: ticks(90), rechargeTicks: ticks(30) },
  /** A decoy: to enemies it is a drill at work. */
  thumper: { name: 'Thumper', activeTicks: ticks(25), rechargeTicks: ticks(25) },
} as const;

export type ToolId = keyof typeof TOOLS;
export type PlantedToolId = Exclude<ToolId, 'boost'>;

/** A tank carries two tools. */
export const KITS = {
  raider: { name: 'Raider', tools: ['boost', 'geophone'] },
  sapper: { name: 'Sapper', tools: ['thumper', 'geophone'] },
} as const satisfies Record<string, { name: string; tools: readonly ToolId[] }>;

export type KitId = keyof typeof KITS;
export const DEFAULT_KIT: KitId = 'raider';
