import { DEGREE } from '../core/angle.ts';
import type { ArmourFacing } from './tank.ts';

/** Whatever the shop sells. */
export interface Ware {
  readonly name: string;
  readonly description: string;
  readonly price: number;
  readonly massKg: number;
}

/** What a part can change. Each is a factor on the tank's figure, and the factors of all its parts multiply. */
export interface Traits {
  /** Divides the damage of every hit and blast. */
  readonly toughness: number;
  readonly speed: number;
  readonly capacity: number;
  readonly traverse: number;
  readonly reload: number;
  readonly energy: number;
  readonly recharge: number;
  readonly toolRecharge: number;
  /** In ground softer than `HARD_GROUND`, and in the rest. */
  readonly softDrilling: number;
  readonly hardDrilling: number;
  /** How far off its drill and engine are felt. */
  readonly noise: number;
  readonly hearing: number;
  readonly stock: number;
}

export interface Part extends Ware {
  readonly traits: Partial<Traits>;
}

export const HARD_GROUND = 0.3;

export interface HullPart extends Part {
  /** The whole tank's mass at which it makes its drive's road speed. */
  readonly capacityKg: number;
  readonly moduleSlots: number;
  /** Factors on `ARMOUR_WEAKNESS`. */
  readonly weakness: Partial<Record<ArmourFacing, number>>;
}

export const HULLS = {
  scout: {
    name: 'Scout',
    description: 'Quick, quiet and light enough for any span, but thin-skinned.',
    price: 350,
    massKg: 10_000,
    capacityKg: 21_000,
    moduleSlots: 1,
    weakness: {},
    traits: { toughness: 0.92, speed: 1.32, noise: 0.8, hearing: 1.2, toolRecharge: 1.4, stock: 0.85 },
  },
  medium: {
    name: 'Medium',
    description: 'Good at everything, and best at nothing.',
    price: 0,
    massKg: 18_000,
    capacityKg: 30_000,
    moduleSlots: 2,
    weakness: {},
    traits: {},
  },
  heavy: {
    name: 'Heavy',
    description: 'A rolling fort. It is slow, its belly is soft, and bridges groan under it.',
    price: 1300,
    massKg: 30_000,
    capacityKg: 45_000,
    moduleSlots: 2,
    weakness: { belly: 1.15 },
    traits: { toughness: 1.25, speed: 0.84, noise: 1.25, softDrilling: 0.9 },
  },
  miner: {
    name: 'Miner',
    description: 'Drills fast, carries more earth, and shrugs off blasts from below.',
    price: 350,
    massKg: 19_000,
    capacityKg: 32_000,
    moduleSlots: 2,
    weakness: { belly: 0.7, top: 0.85 },
    traits: { speed: 0.95, softDrilling: 1.3, hardDrilling: 1.3, hearing: 1.2, stock: 1.3 },
  },
  carrier: {
    name: 'Carrier',
    description: 'A gun platform with a great store of energy, an open back and room for three modules.',
    price: 600,
    massKg: 17_000,
    capacityKg: 36_000,
    moduleSlots: 3,
    weakness: { rear: 1.2 },
    traits: { speed: 0.92, energy: 1.5, recharge: 1.3, reload: 1.15 },
  },
} as const satisfies Record<string, HullPart>;

/** How a drive moves a hull that is loaded to its capacity. */
export interface Gait {
  readonly roadSpeedMps: number;
  readonly reverseSpeedMps: number;
  readonly turnRate: number;
  /** How fast the engine and the brakes change the speed. */
  readonly accelerationMps2: number;
  readonly brakingMps2: number;
  /** The most that the engine can pull. Against gravity, 9.5 climbs about 40°. */
  readonly pullMps2: number;
  readonly turnAcceleration: number;
  /** The most force along the ground, for each unit of force on it. */
  readonly friction: number;
  /** It rides on water as on ground, at `WADING.skimmingSpeedFactor`. */
  readonly skims: boolean;
}

export const DRIVES = {
  tracks: {
    name: 'Tracks',
    description: 'Climb 40°, turn on the spot and bear the most.',
    price: 0,
    massKg: 5000,
    traits: {},
    roadSpeedMps: 10,
    reverseSpeedMps: 7,
    turnRate: 85 * DEGREE,
    accelerationMps2: 8,
    brakingMps2: 14,
    pullMps2: 9.5,
    turnAcceleration: 420 * DEGREE,
    friction: 1.2,
    skims: false,
  },
  wheels: {
    name: 'Wheels',
    description: 'The fastest on open ground. They turn wide, climb 35° and push a drill less hard.',
    price: 300,
    massKg: 3000,
    traits: { capacity: 0.92, noise: 0.85, softDrilling: 0.85, hardDrilling: 0.85 },
    roadSpeedMps: 13,
    reverseSpeedMps: 9,
    turnRate: 70 * DEGREE,
    accelerationMps2: 8.5,
    brakingMps2: 13,
    pullMps2: 8.6,
    turnAcceleration: 340 * DEGREE,
    friction: 1.1,
    skims: false,
  },
  hover: {
    name: 'Hover',
    description: 'Skims over water, slowly. It slides in turns, climbs only 30°, and falls into a gorge like any tank.',
    price: 800,
    massKg: 3500,
    traits: { capacity: 0.88, noise: 0.6, softDrilling: 0.75, hardDrilling: 0.75 },
    roadSpeedMps: 11.5,
    reverseSpeedMps: 10,
    turnRate: 115 * DEGREE,
    accelerationMps2: 7,
    brakingMps2: 9,
    pullMps2: 7.6,
    turnAcceleration: 420 * DEGREE,
    friction: 0.75,
    skims: true,
  },
} as const satisfies Record<string, Part & Gait>;

export const TURRETS = {
  standard: { name: 'Standard', description: 'Cast steel, with no surprises.', price: 0, massKg: 3000, traits: {} },
  swift: {
    name: 'Swift',
    description: 'A light mount that swings and reloads faster, with less room for cells.',
    price: 500,
    massKg: 2000,
    traits: { traverse: 1.5, reload: 1.12, energy: 0.9 },
  },
  reactor: {
    name: 'Reactor',
    description: 'Holds and makes more energy, for beams and the big shells.',
    price: 700,
    massKg: 3800,
    traits: { energy: 1.4, recharge: 1.3, traverse: 0.85 },
  },
  bastion: {
    name: 'Bastion',
    description: 'Slab armour all round, and slow to turn.',
    price: 700,
    massKg: 5500,
    traits: { toughness: 1.15, traverse: 0.6 },
  },
} as const satisfies Record<string, Part>;

export const DRILLS = {
  auger: { name: 'Auger', description: 'Steady in earth, slow in stone.', price: 0, massKg: 1500, traits: {} },
  ripper: {
    name: 'Ripper',
    description: 'Tears through earth, and is felt from far off.',
    price: 350,
    massKg: 2000,
    traits: { softDrilling: 1.4, noise: 1.3 },
  },
  diamond: {
    name: 'Diamond head',
    description: 'Cuts rock and concrete almost twice as fast.',
    price: 450,
    massKg: 2200,
    traits: { hardDrilling: 1.9 },
  },
  whisper: {
    name: 'Whisper',
    description: 'A little slower, and felt at half the distance.',
    price: 400,
    massKg: 1200,
    traits: { softDrilling: 0.9, noise: 0.5 },
  },
} as const satisfies Record<string, Part>;

/** Auxiliary parts. Each level of one counts as the part again: its traits, its mass and a dearer price. */
export const MODULES = {
  engine: {
    name: 'Supercharger',
    description: 'Carries more at full speed.',
    price: 250,
    massKg: 300,
    traits: { capacity: 1.13 },
  },
  battery: { name: 'Battery', description: 'Holds more energy.', price: 150, massKg: 400, traits: { energy: 1.25 } },
  dynamo: { name: 'Dynamo', description: 'Makes energy faster.', price: 250, massKg: 400, traits: { recharge: 1.18 } },
  loader: { name: 'Autoloader', description: 'Reloads faster.', price: 350, massKg: 500, traits: { reload: 1.07 } },
  hopper: {
    name: 'Hopper',
    description: 'Starts with more earth to build with, and holds more.',
    price: 150,
    massKg: 600,
    traits: { stock: 1.35 },
  },
  ears: {
    name: 'Ground ears',
    description: 'Feels drills from farther off.',
    price: 120,
    massKg: 100,
    traits: { hearing: 1.25 },
  },
  workshop: {
    name: 'Workshop',
    description: 'Tools are ready again sooner.',
    price: 200,
    massKg: 300,
    traits: { toolRecharge: 1.2 },
  },
} as const satisfies Record<string, Part>;

/** One level of plate on one facing. */
export const PLATES = {
  front: { name: 'Front armour', description: 'For duels.', price: 260, massKg: 1200 },
  side: { name: 'Side armour', description: 'For brawls.', price: 220, massKg: 1500 },
  rear: { name: 'Rear armour', description: 'For getting away.', price: 90, massKg: 700 },
  top: { name: 'Roof armour', description: 'Against what falls from above.', price: 140, massKg: 900 },
  belly: { name: 'Belly armour', description: 'Against mines and charges.', price: 140, massKg: 1000 },
} as const satisfies Record<ArmourFacing, Ware>;

export type HullId = keyof typeof HULLS;
export type DriveId = keyof typeof DRIVES;
export type TurretId = keyof typeof TURRETS;
export type DrillId = keyof typeof DRILLS;
export type ModuleId = keyof typeof MODULES;

export const UPGRADES = {
  maxLevel: 3,
  /** Each level costs this share of the first more than the one before. */
  priceRise: 0.5,
  /** What a level of plate lets through, of what the one before did. */
  plateFactor: 0.88,
} as const;

export const SLOTS = { weapons: 4, tools: 2 } as const;

/** Speed goes as capacity over mass, within these limits. A tank heavier than `mostLoad` × capacity can't be built. */
export const LOADING = { slowest: 0.6, fastest: 1.12, mostLoad: 1.5 } as const;

/** The mass for which the rule of spans is stated. Strain goes as the square root of a tank's share of it. */
export const STANDARD_MASS_KG = 30_000;
