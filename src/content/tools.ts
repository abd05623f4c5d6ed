import { ticks } from './units.ts';

/** What the Tool button does. A planted tool stays for `activeTicks`, unless a blast finds it first. */
export const TOOLS = {
  boost: {
    name: 'Boost',
    description: 'A burst of speed.',
    price: 200,
    massKg: 200,
    activeTicks: ticks(2.5),
    rechargeTicks: ticks(10),
    speedFactor: 1.7,
  },
  /** Listens for its team as a still tank would. */
  geophone: {
    name: 'Geophone',
    description: 'Listens for drills.',
    price: 150,
    massKg: 100,
    activeTicks: ticks(90),
    rechargeTicks: ticks(30),
  },
  /** A decoy: to enemies it is a drill at work. */
  thumper: {
    name: 'Thumper',
    description: 'A decoy drill.',
    price: 150,
    massKg: 100,
    activeTicks: ticks(25),
    rechargeTicks: ticks(25),
  },
} as const;

export type ToolId = keyof typeof TOOLS;
export type PlantedToolId = Exclude<ToolId, 'boost'>;
