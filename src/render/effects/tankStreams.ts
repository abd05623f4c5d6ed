import { DAMAGE_SHOWS, STREAMS } from '../../content/effects.ts';
import { SPRAY } from '../../content/looks/emitters.ts';
import { MATERIALS } from '../../content/materials.ts';
import { WATER } from '../../content/palette.ts';
import { DRIVES } from '../../content/parts.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { HULL_BOX, TRACKS } from '../../content/tankShape.ts';
import { CONDITION_STREAMS } from '../../content/toolLooks.ts';
import { VOXEL_M } from '../../content/units.ts';
import { rotate, toWorld } from '../../core/pose.ts';
import { lerp, smoothstep } from '../../core/scalar.ts';
import { atHeight, DOWN, length, scale, type Vec3, vec3 } from '../../core/vec3.ts';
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
const JET = vec3(1.5, 0.3, -0.5);
const SNORKEL_TOP = vec3(0, 5, -1);
const BACKWARD = vec3(0, 0, -1);
const SIDES = [1, -1];
/** A track this far off the ground throws nothing up. */
const TRACK_REACH_M = 0.9;
const DOWNWASH_REACH_M = 3;
/** The share of its exhaust that an idling engine gives, and of its brightness that a spent shield has. */
const IDLING = 0.2;
const SPENT_SHIELD = 0.4;
/** A wreck cooks off while its embers cool from the first heat to the second. */
const COOK_OFF = [0.7, 0.5] as const;

function onSide({ x, y, z }: Vec3, side: number): Vec3 {
  return vec3(side * x, y, z);
}

function streamDownwash(pool: ParticlePool, world: VoxelWorld, { pose }: TankFigure, dtS: number): void {
  const ground = castRay(world, toWorld(pose, BULK), DOWN, DOWNWASH_REACH_M);
  const surface = atHeight(pose.position, world.waterLevel * VOXEL_M);
  const isAfloat =
    Math.abs(surface.y - pose.position.y) < TRACK_REACH_M &&
    world.voxelAt(atHeight(surface, surface.y - VOXEL_M / 2)) === WATER;
  if (isAfloat) pool.emit(STREAMS.downwash, { position: surface, colours: SPRAY, amount: 2 * dtS });
  else if (ground)
    pool.emit(STREAMS.downwash, { position: ground.point, colours: groundColours(world, ground.voxel), amount: dtS });
}

/** What tracks throw up: dust and grit, or spray. */
export function streamFromTracks(pool: ParticlePool, world: VoxelWorld, figure: TankFigure, dtS: number): void {
  if (figure.loadout?.drive === 'hover') {
    streamDownwash(pool, world, figure, dtS);
    return;
  }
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

/** What weapons and tools are doing to a tank. */
export function streamFromCondition(pool: ParticlePool, tank: TankView, ageS: number, dtS: number): void {
  const source = { position: toWorld(tank, BULK), velocity: tank.velocity, amount: dtS, ageS };
  if (tank.shieldShare > 0)
    pool.emit(CONDITION_STREAMS.shield, { ...source, strength: lerp(SPENT_SHIELD, 1, tank.shieldShare) });
  if (tank.mending) pool.emit(CONDITION_STREAMS.mending, source);
  if (tank.burning) pool.emit(CONDITION_STREAMS.burning, source);
  if (tank.corroded) pool.emit(CONDITION_STREAMS.corroded, source);
  if (tank.scuttleTicks > 0) pool.emit(CONDITION_STREAMS.scuttling, source);
  if (tank.snorkelling) pool.emit(CONDITION_STREAMS.snorkel, { position: toWorld(tank, SNORKEL_TOP), amount: dtS });
  if (!tank.jetting) return;
  for (const side of SIDES) {
    pool.emit(CONDITION_STREAMS.jets, {
      ...source,
      position: toWorld(tank, onSide(JET, side)),
      direction: DOWN,
    });
  }
}

/** Exhaust or boost flames, and the smoke and fire of a tank near its end; or bubbles. */
export function streamFromEngine(pool: ParticlePool, world: VoxelWorld, tank: TankView, dtS: number): void {
  if (world.voxelAt(toWorld(tank, HATCH)) === WATER) {
    pool.emit(CONDITION_STREAMS.submerged, { position: toWorld(tank, BULK), amount: dtS });
    return;
  }
  const direction = rotate(tank.rotation, BACKWARD);
  const load = tank.digging ? 1 : Math.max(IDLING, length(tank.velocity) / DRIVES.tracks.roadSpeedMps);
  for (const side of SIDES) {
    const position = toWorld(tank, onSide(EXHAUST, side));
    if (tank.boosting)
      pool.emit(CONDITION_STREAMS.boost, { position, direction, velocity: tank.velocity, amount: dtS });
    else pool.emitIfRoom(STREAMS.exhaust, { position, direction, amount: load * dtS });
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
    const position = toWorld(tank, onSide(AUGER_TIP, side));
    const source = { position, direction: rotate(tank.rotation, BACKWARD), colours, amount: dtS };
    pool.emit(STREAMS.spoil, source);
    if (world.materialOf(voxel).hardness >= MATERIALS.rock.hardness) pool.emit(STREAMS.grinding, source);
  }
}

export function streamFromWreck(
  pool: ParticlePool,
  world: VoxelWorld,
  wreck: TankFigure,
  ageS: number,
  dtS: number,
): void {
  if (wreck.vanished > 0) pool.emit(STREAMS.ashes, { position: toWorld(wreck.pose, BULK), amount: dtS });
  const position = toWorld(wreck.pose, HATCH);
  if (wreck.vanished > 0 || world.voxelAt(position) === WATER) return;
  pool.emit(STREAMS.wreckSmoke, { position, amount: dtS });
  pool.emit(STREAMS.flames, { position, scale: 1.6 + wreck.embers, amount: dtS, strength: lerp(0.5, 1, wreck.embers) });
  const strength = 1 - smoothstep(...COOK_OFF, wreck.embers);
  if (strength > 0) pool.emit(STREAMS.cookOff, { position, amount: dtS, ageS, strength });
}
