import { EARTH_BURSTS } from '../../content/earthEffects.ts';
import { BLASTS, BURSTS, WEAPON_LOOKS } from '../../content/effects.ts';
import { AIR, FIRST_SOLID, paletteEntry, WATER } from '../../content/palette.ts';
import { SENTRY_COLOUR, teamColour } from '../../content/teams.ts';
import { VOXEL_M } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { add, addScaled, DOWN, distance, normalize, UP, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView } from '../../protocol/view.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { showEarthEvent, showHeave } from './earthEffects.ts';
import { groundColours } from './groundColours.ts';
import type { ParticlePool } from './particlePool.ts';

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

/** A shot raises dust from ground this near under the muzzle. */
const WASH_REACH_M = 4.5;
const KILL_HEIGHT_M = 1;
const CONCRETE = 0xb4b0a6;
const BARE_METAL = 0x4a4e56;

/** The bursts that go with events. `tanks` are as they were last seen. */
export function showEvent(pool: ParticlePool, world: VoxelWorld, tanks: readonly TankView[], event: MatchEvent): void {
  const tankOf = (id: number | null): TankView | undefined => tanks.find((tank) => tank.id === id);

  switch (event.type) {
    case 'fired':
      showShot(pool, world, event, tankOf(event.tank));
      break;
    case 'blast':
      showBlast(pool, world, event, tanks);
      break;
    case 'splash':
      pool.emit(BURSTS.splash, event);
      break;

    case 'killed': {
      const position = addScaled(event.position, UP, KILL_HEIGHT_M);
      if (event.cause === 'drowned') showWaterspout(pool, world, position, 1);
      else pool.emit(BURSTS.kill, { position, colours: scrapColours(tankOf(event.victim)) });
      break;
    }
    case 'spawned':
      pool.emit(BURSTS.spawn, event);
      break;
    case 'crumbled':
      for (const { position, voxel } of event.cells) {
        const isLeaf = voxel >= FIRST_SOLID && paletteEntry(world.palette, voxel).material === 'foliage';
        pool.emitIfRoom(isLeaf ? BURSTS.leaves : BURSTS.crumb, { position, colours: groundColours(world, voxel) });
      }
      break;
    case 'built':
      pool.emit(BURSTS.built, event);
      break;
    case 'sentryHit': {
      const position = addScaled(event.position, UP, KILL_HEIGHT_M);
      if (event.isDestroyed) pool.emit(BURSTS.kill, { position, colours: [SENTRY_COLOUR, CONCRETE, CONCRETE] });
      break;
    }
    default:
      showEarthEvent(pool, world, tanks, event);
  }
}

function scrapColours(tank: TankView | undefined): number[] {
  return tank ? [teamColour(tank.team), BARE_METAL] : [BARE_METAL];
}

function showShot(pool: ParticlePool, world: VoxelWorld, shot: EventOf<'fired'>, tank: TankView | undefined): void {
  const look = WEAPON_LOOKS[shot.weapon];
  pool.emit(look.muzzle, { position: shot.muzzle, direction: shot.direction, velocity: tank?.velocity ?? ZERO });
  const ground = castRay(world, shot.muzzle, DOWN, WASH_REACH_M);
  if (ground) pool.emit(look.groundWash, { position: ground.point, colours: groundColours(world, ground.voxel) });
}

function showWaterspout(pool: ParticlePool, world: VoxelWorld, under: Vec3, scale: number): void {
  pool.emit(BLASTS.underWater, { position: vec3(under.x, world.waterLevel * VOXEL_M, under.z), scale });
}

function showBlast(pool: ParticlePool, world: VoxelWorld, blast: EventOf<'blast'>, tanks: readonly TankView[]): void {
  const { weapon, position, normal, voxel } = blast;
  const scale = WEAPON_LOOKS[weapon].blastScale;
  if (voxel === WATER) {
    showWaterspout(pool, world, position, scale);
    return;
  }
  if (weapon === 'charge') {
    const isBuried = showHeave(pool, world, blast, WEAPONS.charge.blast.craterRadiusM);
    const effect = isBuried ? EARTH_BURSTS.buriedDemolition : EARTH_BURSTS.demolition;
    pool.emit(effect, { position: addScaled(position, normal, 1), colours: groundColours(world, voxel) });
    return;
  }
  // A hillside is all risers and treads, so a face's own normal is bent upward.
  const direction = normalize(add(normal, vec3(0, 0.9, 0)));
  if (voxel === AIR) {
    const struck = tanks.find((tank) => distance(tank.position, position) < TANK_RADIUS_M);
    pool.emit(BLASTS.armour, { position, direction, scale, colours: scrapColours(struck) });
  } else {
    pool.emit(BLASTS.ground, { position, direction, scale, colours: groundColours(world, voxel) });
  }
}
