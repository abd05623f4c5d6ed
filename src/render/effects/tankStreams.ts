import { FIXTURE_STREAMS } from '../../content/earthEffects.ts';
import { DAMAGE_SHOWS, STREAMS } from '../../content/effects.ts';
import { MATERIALS } from '../../content/materials.ts';
import { WATER } from '../../content/palette.ts';
import { DRIVES } from '../../content/parts.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { HULL_BOX, TRACKS } from '../../content/tankShape.ts';
import { VOXEL_M } from '../../content/units.ts';
import { rotate, toWorld } from '../../core/pose.ts';
import { DOWN, scale, vec3 } from '../../core/vec3.ts';
import type { TankView } from '../../protocol/view.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { TankFigure } from '../tanks/tankFigure.ts';
import { groundColours } from './groundColours.ts';
import type { ParticlePool } from './particlePool.ts';

// Places in hull space; of a pair, the left one.
const EXHAUST = vec3(0.62, 1.06, -3.4);
const ENGINE_DECK = vec3(0.9, 1.8, -2.4);
const AUGER_TIP = vec3(1.7, 1.9, 5);
const HATCH = vec3(0, 2.5, -0.2);
const BULK = vec3(0, 1.2, 0);
const BACKWARD = vec3(0, 0, -1);
const SIDES = [1, -1];
/** A track this far off the ground throws nothing up. */
const TRACK_REACH_M = 0.9;

/** What tracks throw up: dust and grit, or spray. */
export function streamFromTracks(pool: ParticlePool, world: VoxelWorld, figure: TankFigure, dtS: number): void {
  SIDES.forEach((side, track) => {
    const speedMps = figure.trackSpeedMps[track];
    const amount = dtS * Math.min(2, Math.abs(speedMps) / DRIVES.tracks.roadSpeedMps);
    if (amount === 0) return;
    const trailing = -Math.sign(speedMps);
    const position = toWorld(figure.pose, vec3(side * TRACKS.offsetM, 0.3, trailing * HULL_BOX.halfSize.z));
    const bow = toWorld(figure.pose, vec3(side * HULL_BOX.halfSize.x, 0.3, -trailing * HULL_BOX.halfSize.z));
    const wetEnds = [position, bow].filter((end) => world.voxelAt(end) === WATER);
    for (const { x, z } of wetEnds) {
      if (world.voxelAt(vec3(x, (world.waterLevel - 0.5) * VOXEL_M, z)) !== WATER) continue;
      // Water slows a tank, but it still makes a good splash.
      pool.emit(STREAMS.wake, { position: vec3(x, world.waterLevel * VOXEL_M, z), amount: Math.sqrt(amount * dtS) });
    }
    if (wetEnds.length > 0) return;
    const ground = castRay(world, position, DOWN, TRACK_REACH_M);
    if (!ground) return;
    const direction = rotate(figure.pose.rotation, vec3(0, 0.8, 0.6 * trailing));
    pool.emit(STREAMS.trackDust, { position, direction, amount, colours: groundColours(world, ground.voxel) });
  });
}

/** Boost flames, and the smoke and fire of a tank near its end; or bubbles. */
export function streamFromEngine(pool: ParticlePool, world: VoxelWorld, tank: TankView, dtS: number): void {
  if (world.voxelAt(toWorld(tank, HATCH)) === WATER) {
    pool.emit(FIXTURE_STREAMS.bubbles, { position: toWorld(tank, BULK), amount: dtS });
    return;
  }
  for (const side of tank.boosting ? SIDES : []) {
    const position = toWorld(tank, { ...EXHAUST, x: side * EXHAUST.x });
    const direction = rotate(tank.rotation, BACKWARD);
    pool.emit(STREAMS.boost, { position, direction, velocity: tank.velocity, amount: dtS });
  }
  if (tank.health > DAMAGE_SHOWS.smoke * FULL_HEALTH) return;
  const source = { position: toWorld(tank, ENGINE_DECK), velocity: scale(tank.velocity, 0.7), amount: dtS };
  pool.emit(STREAMS.damageSmoke, source);
  if (tank.health <= DAMAGE_SHOWS.flames * FULL_HEALTH) pool.emit(STREAMS.flames, source);
}

/** Spoil from a drill that is cutting `voxel`. */
export function streamFromDrill(
  pool: ParticlePool,
  world: VoxelWorld,
  tank: TankView,
  voxel: number,
  dtS: number,
): void {
  if (world.voxelAt(toWorld(tank, HATCH)) === WATER) return;
  const colours = groundColours(world, voxel);
  for (const side of SIDES) {
    const position = toWorld(tank, { ...AUGER_TIP, x: side * AUGER_TIP.x });
    const source = { position, direction: rotate(tank.rotation, BACKWARD), colours, amount: dtS };
    pool.emit(STREAMS.spoil, source);
    if (world.materialOf(voxel).hardness >= MATERIALS.rock.hardness) pool.emit(STREAMS.grinding, source);
  }
}

export function streamFromWreck(pool: ParticlePool, world: VoxelWorld, wreck: TankFigure, dtS: number): void {
  if (wreck.vanished > 0) pool.emit(STREAMS.ashes, { position: toWorld(wreck.pose, BULK), amount: dtS });
  const position = toWorld(wreck.pose, HATCH);
  if (wreck.vanished > 0 || world.voxelAt(position) === WATER) return;
  pool.emit(STREAMS.wreckSmoke, { position, amount: dtS });
  pool.emit(STREAMS.flames, { position, scale: 1 + wreck.embers, amount: dtS * Math.sqrt(wreck.embers) });
}
