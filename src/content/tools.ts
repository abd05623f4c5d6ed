import { ticks } from './units.ts';

/** What the Tool button does. */
export const TOOLS = {
  boost: { name: 'Boost', activeTicks: ticks(2.5), rechargeTicks: ticks(10), speedFactor: 1.7 },
} as const;

export type ToolId = keyof typeof TOOLS;
