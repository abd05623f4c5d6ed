import type { DrillId, DriveId, HullId, ModuleId, TurretId } from './parts.ts';
import type { ArmourFacing } from './tank.ts';
import type { ToolId } from './tools.ts';
import type { WeaponId } from './weapons.ts';

/** All that a tank is made of. Plates and modules map to their levels; what is left out is not fitted. */
export interface Loadout {
  readonly hull: HullId;
  readonly drive: DriveId;
  readonly turret: TurretId;
  readonly drill: DrillId;
  readonly plates: Readonly<Partial<Record<ArmourFacing, number>>>;
  readonly modules: Readonly<Partial<Record<ModuleId, number>>>;
  /** In the order of the weapon bar. */
  readonly weapons: readonly WeaponId[];
  readonly tools: readonly ToolId[];
}

/** What costs nothing, and where a tournament starts from. */
export const BARE_LOADOUT: Loadout = {
  hull: 'medium',
  drive: 'tracks',
  turret: 'standard',
  drill: 'auger',
  plates: {},
  modules: {},
  weapons: ['cannon'],
  tools: [],
};

export interface Kit {
  readonly name: string;
  readonly description: string;
  readonly loadout: Loadout;
}

/** The ready loadouts. */
export const KITS = {
  raider: {
    name: 'Raider',
    description: 'A bit of everything.',
    loadout: { ...BARE_LOADOUT, weapons: ['cannon', 'mortar', 'charge', 'mine'], tools: ['boost', 'geophone'] },
  },
  gunner: {
    name: 'Gunner',
    description: 'Heavy armour and direct fire.',
    loadout: {
      ...BARE_LOADOUT,
      hull: 'heavy',
      weapons: ['cannon', 'autocannon', 'canister', 'concussor'],
      tools: ['shield', 'smoke'],
    },
  },
  sapper: {
    name: 'Sapper',
    description: 'Drills fast, and comes from below.',
    loadout: {
      ...BARE_LOADOUT,
      hull: 'miner',
      plates: { front: 1 },
      weapons: ['cannon', 'torpedo', 'charge', 'mine'],
      tools: ['thumper', 'geophone'],
    },
  },
  engineer: {
    name: 'Engineer',
    description: 'Throws bridges and walls, and mends itself.',
    loadout: {
      ...BARE_LOADOUT,
      turret: 'swift',
      drill: 'diamond',
      plates: { front: 2, side: 1 },
      modules: { hopper: 1, engine: 2 },
      weapons: ['cannon', 'napalm', 'spanner', 'rampart'],
      tools: ['repair', 'jets'],
    },
  },
  artillery: {
    name: 'Artillery',
    description: 'Shells the far side of the hill.',
    loadout: {
      ...BARE_LOADOUT,
      hull: 'carrier',
      weapons: ['cannon', 'cluster', 'buster', 'roller'],
      tools: ['flare', 'sonar'],
    },
  },
  marksman: {
    name: 'Marksman',
    description: 'Strikes from far off, and through cover.',
    loadout: { ...BARE_LOADOUT, weapons: ['cannon', 'railgun', 'wire', 'pitfall'], tools: ['smoke', 'teleport'] },
  },
} as const satisfies Record<string, Kit>;

export type KitId = keyof typeof KITS;
export const KIT_IDS = Object.keys(KITS) as KitId[];
export const DEFAULT_KIT: KitId = 'raider';
