import type { Ware } from '../parts.ts';
import type { MountId } from '../tankShape.ts';

/** How a weapon is laid, and how its shot travels until it meets something. */
export type Flight =
  /** A fixed muzzle speed, on the flatter of the two arcs. */
  | { readonly kind: 'direct'; readonly speedMps: number; readonly gravityMps2: number }
  /** A fixed elevation, at whatever speed reaches the target. */
  | { readonly kind: 'lob'; readonly elevation: number; readonly gravityMps2: number }
  /** Straight and instant. With `pierceM` it goes through that much ground, and through every hull. */
  | { readonly kind: 'ray'; readonly pierceM?: number }
  /** Under power, turning toward an engine or a flare ('heat'), or toward its owner's aim. */
  | { readonly kind: 'guided'; readonly by: 'heat' | 'aim'; readonly speedMps: number; readonly turnRate: number }
  /** It dives into the ground and runs to `depthM` under the aim, or under an enemy within `seekM` of that. */
  | { readonly kind: 'burrow'; readonly speedMps: number; readonly depthM: number; readonly seekM: number }
  /** Straight on through any ground, at a slope that a tank can drive. */
  | { readonly kind: 'bore'; readonly speedMps: number };

/** What sets a shot off. All but mines and charges also go off against a hull. */
export type Trigger =
  | { readonly kind: 'impact' }
  /** It works for as long as Fire is held. Energy and damage are for each pulse, one a reload. */
  | { readonly kind: 'held' }
  /** It sticks where it lands, and the next press sets it off. The weapon reloads only once it has gone. */
  | { readonly kind: 'remote'; readonly armingTicks: number }
  /** It sticks where it lands, and an enemy's hull sets it off. A tank has at most `most` out. */
  | { readonly kind: 'proximity'; readonly armingTicks: number; readonly radiusM: number; readonly most: number }
  /** A second press while it flies. */
  | { readonly kind: 'press' }
  /** As it passes this high over the aim. */
  | { readonly kind: 'height'; readonly overM: number }
  /** It bounces, keeping a share of its speed, until the count or the fuse runs out. */
  | { readonly kind: 'bounce'; readonly bounces: number; readonly keeps: number; readonly fuseTicks: number }
  /** It goes off at each landing, and hops on. */
  | { readonly kind: 'hop'; readonly hops: number; readonly onMps: number; readonly upMps: number }
  /** It rolls on from its landing, until it comes to rest or the fuse runs out. */
  | { readonly kind: 'roll'; readonly onMps: number; readonly fuseTicks: number }
  /** It drives on into the ground, until it is this deep or breaks into a hollow. */
  | { readonly kind: 'delve'; readonly depthM: number; readonly speedMps: number }
  /** It clings to whatever it meets until the fuse runs out. */
  | { readonly kind: 'cling'; readonly fuseTicks: number };

/** What a shot does besides its blast. An effect that covers ground does so over the weapon's `areaM`. */
type Effect =
  /** In place of the blast. Each fragment is the weapon's hit and blast, or its mine. */
  | { readonly kind: 'scatter'; readonly count: number; readonly pattern: 'disc' | 'row'; readonly apartMps: number }
  /** Damage grows to `mostFactor` times while the beam stays on one hull. */
  | { readonly kind: 'focus'; readonly mostFactor: number; readonly rampTicks: number }
  | { readonly kind: 'cut'; readonly radiusM: number; readonly depthM: number }
  /** It finds a hull within `cone` of the aim, and leaps on from each to the next. */
  | {
      readonly kind: 'chain';
      readonly cone: number;
      readonly leaps: number;
      readonly leapM: number;
      readonly drain: number;
    }
  /** Under a roof its reach and damage are `tunnelFactor` times as much. */
  | { readonly kind: 'torch'; readonly cone: number; readonly tunnelFactor: number }
  | {
      readonly kind: 'flames';
      readonly count: number;
      readonly lifeTicks: number;
      readonly radiusM: number;
      readonly flowMps: number;
      readonly damagePerS: number;
    }
  | { readonly kind: 'pull'; readonly lifeTicks: number; readonly pullMps2: number; readonly mostMps: number }
  /** A hull that it wets takes `weakness` times the damage for `armourTicks`. */
  | { readonly kind: 'corrode'; readonly lifeTicks: number; readonly armourTicks: number; readonly weakness: number }
  /** It fells what bears a tank across no more than `spanM`. `damage` is to each tank underground. */
  | { readonly kind: 'quake'; readonly lifeTicks: number; readonly spanM: number; readonly damage: number }
  | { readonly kind: 'level'; readonly lifeTicks: number }
  | { readonly kind: 'heap'; readonly lifeTicks: number }
  | { readonly kind: 'wall'; readonly lifeTicks: number; readonly heightM: number; readonly thicknessM: number }
  | { readonly kind: 'pit'; readonly depthM: number }
  | { readonly kind: 'span' };

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

/** Where the shots of one press go, if not one on the aim. */
type Pattern =
  /** Each shot widens the spread of the next by `perShot`, up to `most`. It closes again at `closingRate` a second. */
  | { readonly kind: 'bloom'; readonly perShot: number; readonly most: number; readonly closingRate: number }
  | { readonly kind: 'cone'; readonly count: number; readonly angle: number }
  /** One after another, `stepM` apart on a line through the aim. */
  | { readonly kind: 'walk'; readonly count: number; readonly everyTicks: number; readonly stepM: number };

export interface Blast {
  /** The crater is a bowl of this radius and depth in the softest ground. With no depth there is none. */
  readonly craterRadiusM: number;
  readonly craterDepthM: number;
  /** Damage and shove fade to nothing at this distance from a tank's armour. */
  readonly reachM: number;
  /** If set, ground weakens the blast but is no shield, and within this distance it has its full force. */
  readonly coreM?: number;
  /** If set, it shakes down a roof that bears a tank across no more than this. */
  readonly cavesInSpanM?: number;
  readonly damage: number;
  readonly shoveMps: number;
}

export const FAMILIES = {
  guns: 'Guns',
  beams: 'Beams',
  artillery: 'Artillery',
  missiles: 'Missiles',
  fire: 'Fire',
  mines: 'Mines and charges',
  underground: 'Underground',
  earth: 'Earthworks',
} as const;
export type Family = keyof typeof FAMILIES;

/**
 * What to aim at: a hull in sight ('direct'); the ground at an enemy, seen or not ('indirect'); an enemy underground
 * ('buried'); an enemy near a drop ('shove'); ground that an enemy will cross ('trap'); or ground to reshape ('terrain').
 */
type Role = 'direct' | 'indirect' | 'buried' | 'shove' | 'trap' | 'terrain';

export interface Weapon extends Ware {
  readonly family: Family;
  readonly role: Role;
  /** Comes before the killer's name. */
  readonly killedBy: string;
  readonly mount: MountId;
  readonly flight: Flight;
  readonly trigger: Trigger;
  readonly effect?: Effect;
  readonly pattern?: Pattern;
  readonly minRangeM: number;
  readonly maxRangeM: number;
  /** Beyond this it is mostly wasted. */
  readonly usefulRangeM: number;
  /** The radius of the ground that one shot covers, where that is not its crater. */
  readonly areaM?: number;
  readonly reloadTicks: number;
  readonly energy: number;
  /** Of a direct hit on frontal armour. The tank that is hit takes this in place of the blast's damage. */
  readonly hitDamage: number;
  /** A factor on its damage to sentries and cores. */
  readonly againstFixed?: number;
  readonly recoilMps: number;
  readonly blast: Blast;
}
