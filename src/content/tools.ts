import type { Ware } from './parts.ts';
import { ticks } from './units.ts';

/** What a tool is for. */
type ToolRole = 'defend' | 'mend' | 'move' | 'hide' | 'find' | 'attack';

interface Tool extends Ware {
  readonly role: ToolRole;
  readonly activeTicks: number;
  readonly rechargeTicks: number;
  readonly [figure: string]: unknown;
}

/** What the Tool button does. A planted tool stays for `activeTicks`, unless a blast finds it first. */
export const TOOLS = {
  shield: {
    name: 'Shield',
    description: 'Soaks up a shell or a burst, but nothing from below.',
    role: 'defend',
    price: 750,
    massKg: 500,
    activeTicks: ticks(4),
    rechargeTicks: ticks(18),
    soaks: 21,
  },
  repair: {
    name: 'Repair kit',
    description: 'Puts out fire, washes off acid and mends the hull, until the next hit.',
    role: 'mend',
    price: 800,
    massKg: 300,
    activeTicks: ticks(3),
    rechargeTicks: ticks(25),
    health: 25,
  },
  boost: {
    name: 'Boost',
    description: 'A burst of speed.',
    role: 'move',
    price: 200,
    massKg: 200,
    activeTicks: ticks(2.5),
    rechargeTicks: ticks(10),
    speedFactor: 1.7,
  },
  jets: {
    name: 'Jump jets',
    description: 'Hop a wall or leave a crater. A gorge is too wide, and a jewel too heavy.',
    role: 'move',
    price: 250,
    massKg: 500,
    activeTicks: ticks(0.5),
    rechargeTicks: ticks(10),
    upMps: 7,
    onMps: 7,
  },
  smoke: {
    name: 'Smoke',
    description: 'A cloud that hides you from eyes, sentries and seekers.',
    role: 'hide',
    price: 200,
    massKg: 150,
    activeTicks: ticks(11),
    rechargeTicks: ticks(20),
    radiusM: 11,
  },
  flare: {
    name: 'Flare',
    description: 'Hangs over your aim, shows the tanks beneath it and lures seekers.',
    role: 'find',
    price: 150,
    massKg: 100,
    activeTicks: ticks(12),
    rechargeTicks: ticks(16),
    radiusM: 40,
    rangeM: 100,
    heightM: 16,
    flightMps: 70,
  },
  sonar: {
    name: 'Sonar',
    description: 'A ping that shows tanks, mines and tunnels through the ground.',
    role: 'find',
    price: 200,
    massKg: 200,
    activeTicks: ticks(5),
    rechargeTicks: ticks(18),
    radiusM: 70,
  },
  snorkel: {
    name: 'Snorkel',
    description: 'Drive along the bottom at full speed without drowning.',
    role: 'move',
    price: 100,
    massKg: 150,
    activeTicks: ticks(20),
    rechargeTicks: ticks(28),
  },
  teleport: {
    name: 'Teleport',
    description: 'Press to plant a beacon, press to return to it. Not with a jewel.',
    role: 'move',
    price: 300,
    massKg: 400,
    activeTicks: ticks(90),
    rechargeTicks: ticks(25),
  },
  scuttle: {
    name: 'Scuttle',
    description: 'Blows up your tank and all near it, even if shot first. Press again to call it off.',
    role: 'attack',
    price: 150,
    massKg: 300,
    activeTicks: ticks(1.2),
    rechargeTicks: ticks(6),
    blast: { craterRadiusM: 7, craterDepthM: 2.6, reachM: 22, damage: 150, shoveMps: 10, cavesInSpanM: 20 },
  },
  geophone: {
    name: 'Geophone',
    description: 'Planted, it listens for drills and engines as a still tank would.',
    role: 'find',
    price: 150,
    massKg: 100,
    activeTicks: ticks(90),
    rechargeTicks: ticks(30),
  },
  thumper: {
    name: 'Thumper',
    description: 'A decoy: to enemies it is a drill at work.',
    role: 'hide',
    price: 150,
    massKg: 100,
    activeTicks: ticks(25),
    rechargeTicks: ticks(15),
  },
} as const satisfies Record<string, Tool>;

export type ToolId = keyof typeof TOOLS;
/** The teleport's is its beacon. */
export type PlantedToolId = 'geophone' | 'thumper' | 'teleport';
