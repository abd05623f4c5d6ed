import { EARTH_BURSTS, HEAVE } from '../../content/earthEffects.ts';
import { VOXEL_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { clamp, smoothstep } from '../../core/scalar.ts';
import { addScaled, atHeight, DOWN, direction, distance, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView } from '../../protocol/view.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { FallingPiece } from '../falling/fallingPieces.ts';
import { groundColours } from './groundColours.ts';
import type { ParticlePool } from './particlePool.ts';

/** Bursts for falling ground are sized for a piece of this many voxels. */
const USUAL_BULK = 500;
const USUAL_LANDING_MPS = 9;
/** A plume thins out between these distances from a tank on its level, which it would otherwise blind. */
const PLUME_CLEARANCE_M = [9, 2] as const;
const SAME_LEVEL_M = 2.5;
const SURFACE_PROBES = 6;

function scaleOfBulk(bulk: number): number {
  return clamp(Math.cbrt(bulk / USUAL_BULK), 0.4, 1.8);
}

/** On the floor under a piece's middle, or as near to it as the piece reaches. */
function footOf(world: VoxelWorld, middle: Vec3, bulk: number): Vec3 {
  const y = Math.max(floorHeightM(world, middle) + VOXEL_M, middle.y - Math.cbrt(bulk) * VOXEL_M);
  return vec3(middle.x, y, middle.z);
}

/** The bursts of ground and water that move by themselves. `tanks` are as they were last seen. */
export function showEarthEvent(
  pool: ParticlePool,
  world: VoxelWorld,
  tanks: readonly TankView[],
  event: MatchEvent,
): void {
  switch (event.type) {
    case 'dust': {
      const { position, voxel, strength } = event;
      const beside = tanks.filter((tank) => Math.abs(tank.position.y - position.y) < SAME_LEVEL_M);
      const nearestM = Math.min(...beside.map((tank) => distance(tank.position, position)));
      const amount = 1 - smoothstep(...PLUME_CLEARANCE_M, nearestM);
      const scale = (0.4 + 0.8 * strength) * (0.3 + 0.7 * amount);
      pool.emit(EARTH_BURSTS.plume, {
        position,
        colours: groundColours(world, voxel),
        scale,
        amount: amount * (0.3 + 0.7 * strength),
      });
      break;
    }
    case 'creaked': {
      const source = { colours: groundColours(world, event.voxel), amount: Math.min(2.5, event.strain ** 3) };
      pool.emit(EARTH_BURSTS.trickle, { ...source, position: addScaled(event.position, DOWN, 0.2), direction: DOWN });
      pool.emit(EARTH_BURSTS.cracking, { ...source, position: addScaled(event.position, UP, event.thicknessM + 0.2) });
      break;
    }
    case 'landed':
      pool.emitIfRoom(EARTH_BURSTS.landing, {
        position: footOf(world, event.position, event.bulk),
        colours: groundColours(world, event.voxel),
        scale: scaleOfBulk(event.bulk),
        amount: Math.min(1, event.speedMps / USUAL_LANDING_MPS),
      });
      break;
    case 'flooded':
      for (const point of event.points) {
        pool.emit(EARTH_BURSTS.surge, { position: atHeight(point, floorHeightM(world, point) + VOXEL_M) });
        pool.emit(EARTH_BURSTS.spray, { position: point });
      }
      break;
    case 'planted':
      pool.emit(EARTH_BURSTS.planted, event);
      break;
  }
}

export function showSettling(pool: ParticlePool, world: VoxelWorld, { lump, pose }: FallingPiece): void {
  const colours = groundColours(world, lump.voxels.find(Boolean) ?? 0);
  pool.emitIfRoom(EARTH_BURSTS.settling, { position: pose.position, colours, scale: scaleOfBulk(lump.voxels.length) });
}

/** The surface over a blast, read from round its crater, which may have opened it. null if the blast wasn't buried. */
function surfaceOverBlast(world: VoxelWorld, position: Vec3, craterRadiusM: number): Vec3 | null {
  const heights = Array.from({ length: SURFACE_PROBES }, (_, probe) =>
    surfaceOverM(world, addScaled(position, direction((TURN * probe) / SURFACE_PROBES), craterRadiusM + 1)),
  ).filter((heightM) => heightM !== null);
  if (heights.length < SURFACE_PROBES - 2) return null;
  const y = heights.sort((a, b) => a - b)[heights.length >> 1];
  return y - position.y < HEAVE.fromDepthM ? null : atHeight(position, y);
}

/** The earth that a buried blast throws up: the less, the deeper it lay. Returns whether it was buried. */
export function showHeave(
  pool: ParticlePool,
  world: VoxelWorld,
  blast: { position: Vec3; voxel: number },
  craterRadiusM: number,
  size: number,
): boolean {
  const position = surfaceOverBlast(world, blast.position, craterRadiusM);
  if (!position) return false;
  const scale = size * smoothstep(HEAVE.toDepthM, HEAVE.fromDepthM, position.y - blast.position.y);
  if (scale > 0) pool.emit(EARTH_BURSTS.heave, { position, scale, colours: groundColours(world, blast.voxel) });
  return true;
}
