import { BUILDING } from '../content/earthworks.ts';
import type { Loadout } from '../content/kits.ts';
import {
  DRIVES,
  type Gait,
  HULLS,
  type HullPart,
  LOADING,
  type Part,
  SLOTS,
  STANDARD_MASS_KG,
  type Traits,
  UPGRADES,
} from '../content/parts.ts';
import { ARMOUR_WEAKNESS, type ArmourFacing, ENERGY, TURRET } from '../content/tank.ts';
import { clamp } from '../core/scalar.ts';
import { itemsOf, wareOf } from './loadout.ts';

/** What a loadout comes to. */
export interface Figures extends Traits {
  readonly massKg: number;
  readonly capacityKg: number;
  readonly gait: Gait;
  /** Factors on the damage of a blow on each side, and of a blast that has no side. */
  readonly weakness: Readonly<Record<ArmourFacing | 'blast', number>>;
  readonly turretTurnRate: number;
  readonly maxEnergy: number;
  readonly energyPerS: number;
  readonly startStock: number;
  readonly maxStock: number;
  /** A factor on the strain of whatever it stands on. */
  readonly spanLoad: number;
}

const NO_TRAITS: Traits = {
  toughness: 1,
  speed: 1,
  capacity: 1,
  traverse: 1,
  reload: 1,
  energy: 1,
  recharge: 1,
  toolRecharge: 1,
  softDrilling: 1,
  hardDrilling: 1,
  noise: 1,
  hearing: 1,
  stock: 1,
};

const FACINGS = Object.keys(ARMOUR_WEAKNESS) as ArmourFacing[];

function weaknessOf({ hull, plates }: Loadout, toughness: number): Figures['weakness'] {
  const { weakness: ofHull }: HullPart = HULLS[hull];
  const weakness = { ...ARMOUR_WEAKNESS, blast: 0 } as Record<ArmourFacing | 'blast', number>;
  for (const facing of FACINGS) {
    let through = (ofHull[facing] ?? 1) / toughness;
    for (let level = 0; level < (plates[facing] ?? 0); level++) through *= UPGRADES.plateFactor;
    weakness[facing] *= through;
    weakness.blast += through;
  }
  weakness.blast /= FACINGS.length;
  return weakness;
}

function workOut(loadout: Loadout): Figures {
  const wares: Partial<Part>[] = itemsOf(loadout).map(wareOf);
  const traits = { ...NO_TRAITS };
  let massKg = 0;
  for (const ware of wares) {
    massKg += ware.massKg ?? 0;
    for (const [trait, factor] of Object.entries(ware.traits ?? {})) traits[trait as keyof Traits] *= factor;
  }
  const capacityKg = HULLS[loadout.hull].capacityKg * traits.capacity;
  const pace = traits.speed * clamp(capacityKg / massKg, LOADING.slowest, LOADING.fastest);
  const drive = DRIVES[loadout.drive];
  return {
    massKg,
    capacityKg,
    ...traits,
    gait: {
      ...drive,
      roadSpeedMps: drive.roadSpeedMps * pace,
      reverseSpeedMps: drive.reverseSpeedMps * pace,
      accelerationMps2: drive.accelerationMps2 * pace,
    },
    weakness: weaknessOf(loadout, traits.toughness),
    turretTurnRate: TURRET.turnRate * traits.traverse,
    maxEnergy: ENERGY.pool * traits.energy,
    energyPerS: ENERGY.perS * traits.recharge,
    startStock: BUILDING.startStock * traits.stock,
    maxStock: BUILDING.maxStock * traits.stock,
    spanLoad: Math.sqrt(massKg / STANDARD_MASS_KG),
  };
}

const worked = new WeakMap<Loadout, Figures>();

/** Cheap to call again with the same object. */
export function figuresOf(loadout: Loadout): Figures {
  const known = worked.get(loadout);
  if (known) return known;
  const figures = workOut(loadout);
  worked.set(loadout, figures);
  return figures;
}

/** Why a loadout can't be built, in words for the player; null if it can. */
export function faultOf(loadout: Loadout): string | null {
  const { weapons, tools, modules } = loadout;
  const { name, moduleSlots } = HULLS[loadout.hull];
  if (weapons.length === 0) return 'A tank needs a weapon.';
  if (weapons.length > SLOTS.weapons) return `A tank carries at most ${SLOTS.weapons} weapons.`;
  if (tools.length > SLOTS.tools) return `A tank carries at most ${SLOTS.tools} tools.`;
  if (Object.values(modules).filter((level) => level > 0).length > moduleSlots)
    return `The ${name} hull has room for ${moduleSlots} module${moduleSlots === 1 ? '' : 's'}.`;
  const { massKg, capacityKg } = figuresOf(loadout);
  return massKg > capacityKg * LOADING.mostLoad ? `That is more than the ${name} hull can carry.` : null;
}
