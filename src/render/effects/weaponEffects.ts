import { BLASTS } from '../../content/effects.ts';
import { GROUND_WASH } from '../../content/looks/weaponLook.ts';
import { AIR, WATER } from '../../content/palette.ts';
import { teamColour } from '../../content/teams.ts';
import { VOXEL_M } from '../../content/units.ts';
import { WEAPON_LOOKS } from '../../content/weaponLooks.ts';
import { WEAPONS } from '../../content/weapons.ts';
import {
  add,
  addScaled,
  atHeight,
  DOWN,
  distance,
  leftOf,
  normalize,
  subtract,
  UP,
  type Vec3,
  vec3,
} from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView } from '../../protocol/view.ts';
import { levelHeading } from '../../rules/flight/rolling.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { showHeave } from './earthEffects.ts';
import { groundColours } from './groundColours.ts';
import type { ParticlePool } from './particlePool.ts';
import type { Source } from './source.ts';

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

/** A shot raises dust from ground this near under the muzzle. */
const WASH_REACH_M = 4.5;
const BURST_LIFT_M = 0.5;
const SMALLEST_SPOUT = 0.3;
const BARE_METAL = 0x4a4e56;
/** A hillside is all risers and treads, so a face's own normal is bent upward by this. */
const UPWARD_BEND = vec3(0, 0.9, 0);

export function scrapColours(tank: TankView | undefined): number[] {
  return tank ? [teamColour(tank.team), BARE_METAL] : [BARE_METAL];
}

export function showShot(
  pool: ParticlePool,
  world: VoxelWorld,
  shot: EventOf<'fired'>,
  tank: TankView | undefined,
): void {
  const { muzzle, wash } = WEAPON_LOOKS[shot.weapon];
  pool.emit(muzzle, { position: shot.muzzle, direction: shot.direction, velocity: tank?.velocity });
  const ground = wash && castRay(world, shot.muzzle, DOWN, WASH_REACH_M);
  if (ground)
    pool.emit(GROUND_WASH, {
      position: ground.point,
      scale: wash,
      amount: Math.min(1, wash),
      colours: groundColours(world, ground.voxel),
    });
}

export function showRay(pool: ParticlePool, { weapon, points }: EventOf<'ray'>): void {
  const { ray, contact } = WEAPON_LOOKS[weapon];
  points.slice(1).forEach((to, leg) => {
    pool.emit(ray, { position: points[leg], to, direction: normalize(subtract(to, points[leg])) });
    pool.emit(contact, { position: to });
  });
}

export function showSunkenBlast(pool: ParticlePool, world: VoxelWorld, position: Vec3, scale: number): void {
  pool.emit(BLASTS.underWater, { position, scale });
  pool.emit(BLASTS.waterspout, { position: atHeight(position, world.waterLevel * VOXEL_M), scale });
}

/** Where a weapon's own burst is: along the wall or the bridge that it throws, or else just clear of the ground. */
function placeOfBurst({ weapon, position, normal }: EventOf<'blast'>, gunner: TankView | undefined): Source {
  const { effect, areaM = 0 } = WEAPONS[weapon];
  const lifted = addScaled(position, normal, BURST_LIFT_M);
  if (gunner && effect?.kind === 'span') return { position: lifted, to: addScaled(gunner.position, UP, BURST_LIFT_M) };
  if (effect?.kind !== 'wall') return { position: lifted };
  const across = leftOf(levelHeading(gunner ? subtract(position, gunner.position) : normal));
  return { position: addScaled(lifted, across, -areaM), to: addScaled(lifted, across, areaM) };
}

export function showBlast(
  pool: ParticlePool,
  world: VoxelWorld,
  blast: EventOf<'blast'>,
  tanks: readonly TankView[],
): void {
  const { weapon, position, normal, voxel } = blast;
  const { fireball = 0, throws = 0, heaves = 0, burst, buried } = WEAPON_LOOKS[weapon];
  if (voxel === WATER) {
    showSunkenBlast(pool, world, position, Math.max(SMALLEST_SPOUT, fireball, throws, 2 * heaves));
    return;
  }
  const colours = groundColours(world, voxel);
  const isBuried = heaves > 0 && showHeave(pool, world, blast, WEAPONS[weapon].blast.craterRadiusM, heaves);
  const gunner = tanks.find(({ id }) => id === blast.by);
  pool.emit((isBuried && buried) || burst, { ...placeOfBurst(blast, gunner), colours });

  const direction = normalize(add(normal, UPWARD_BEND));
  const lifted = addScaled(position, direction, BURST_LIFT_M);
  if (fireball > 0) pool.emit(BLASTS.fireball, { position: lifted, direction, scale: fireball });
  if (throws === 0) return;
  const source = { position, direction, scale: throws, amount: Math.min(1, 2 * throws) };
  if (voxel === AIR) {
    const struck = tanks.find((tank) => distance(tank.position, position) < TANK_RADIUS_M);
    pool.emit(BLASTS.armour, { ...source, colours: scrapColours(struck) });
    return;
  }
  pool.emit(BLASTS.ground, { ...source, colours });
  if (fireball > 0) pool.emitIfRoom(BLASTS.smoulder, { position, scale: Math.min(fireball, throws) });
}
