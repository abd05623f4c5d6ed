import { WATER } from '../content/palette.ts';
import { HEARING, MUFFLES, type Muffle } from '../content/sound.ts';
import { lerp } from '../core/scalar.ts';
import { addScaled, direction, distance, dot, leftOf, normalize, subtract, UP, type Vec3 } from '../core/vec3.ts';
import type { TankView, TeamView } from '../protocol/view.ts';
import { firstAbove } from '../voxel/columns.ts';
import { castRay } from '../voxel/ray.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';

/** One seat at the screen. */
export interface Listener {
  /** The camera's. While its tank lives it hears from the tank, and the camera only says which way is left. */
  readonly position: Vec3;
  readonly yaw: number;
  /** null for a spectator. */
  readonly tank: number | null;
  /** Its own team's, where the seats aren't all on one. */
  readonly view?: TeamView;
}

type Medium = 'air' | 'earth' | 'water';

export interface Ear {
  readonly position: Vec3;
  readonly forward: Vec3;
  readonly medium: Medium;
  readonly view: TeamView;
  readonly tankId: number | null;
  /** Left out while it is dead. */
  readonly tank?: TankView;
}

/** What the way to the ear does to a sound. */
export interface Heard {
  readonly gain: number;
  /** -1 is left. */
  readonly pan: number;
  readonly cutoffHz: number;
  readonly delayS: number;
  readonly echo: number;
}

function mediumAt(world: VoxelWorld, point: Vec3): Medium {
  if (world.voxelAt(point) === WATER) return 'water';
  const { x, y, z } = cellOf(point);
  const roof = firstAbove(world, x, y, z, 'solid');
  return roof < world.size.y && world.materialOf(world.voxel(x, roof, z)).isEarth ? 'earth' : 'air';
}

export function earOf(world: VoxelWorld, listener: Listener, sharedView: TeamView): Ear {
  const view = listener.view ?? sharedView;
  const tank = view.tanks.find(({ id }) => id === listener.tank);
  const position = tank ? addScaled(tank.position, UP, HEARING.earHeightM) : listener.position;
  const medium = mediumAt(world, position);
  return { position, forward: direction(listener.yaw), medium, view, tankId: listener.tank, tank };
}

export function nearestEar(ears: readonly Ear[], point: Vec3): Ear {
  return ears.reduce((best, ear) => (distance(ear.position, point) < distance(best.position, point) ? ear : best));
}

/** The share of a sound that distance alone leaves. */
export function carry(distanceM: number, reachM: number): number {
  return 1 / (1 + (distanceM / reachM) ** 1.4);
}

function muffleBetween(world: VoxelWorld, ear: Ear, point: Vec3): Muffle {
  const source = addScaled(point, UP, HEARING.liftM);
  const medium = mediumAt(world, source);
  const way = subtract(source, ear.position);
  const hit = castRay(world, ear.position, normalize(way), distance(source, ear.position) - HEARING.clearanceM);
  const isHidden = hit !== null && !world.isCrushable(hit.voxel);
  if (isHidden && (medium === 'earth' || ear.medium === 'earth')) return MUFFLES.throughEarth;
  if (medium === 'water' || ear.medium === 'water') return MUFFLES.water;
  if (isHidden) return MUFFLES.behindGround;
  return ear.medium === 'earth' ? MUFFLES.tunnel : MUFFLES.none;
}

export function hear(world: VoxelWorld, ear: Ear, point: Vec3, reachM: number): Heard {
  const way = subtract(point, ear.position);
  const distanceM = distance(point, ear.position);
  const spanM = Math.max(distanceM, HEARING.nearM);
  const muffle = muffleBetween(world, ear, point);
  const shade = lerp(1, HEARING.behindFactor, Math.max(0, -dot(way, ear.forward) / spanM));
  return {
    gain: carry(distanceM, reachM) * muffle.gain,
    pan: (-dot(way, leftOf(ear.forward)) / spanM) * HEARING.widestPan,
    cutoffHz: Math.min(muffle.cutoffHz, (HEARING.clearHz * shade) / (1 + (distanceM / HEARING.dullingM) ** 1.3)),
    delayS: (spanM - HEARING.nearM) / HEARING.soundSpeedMps,
    echo: lerp(HEARING.nearEcho, HEARING.farEcho, Math.min(1, distanceM / HEARING.echoM)),
  };
}

/** For a sound with no place in the world. */
export function hearDirectly(pan = 0): Heard {
  return { gain: 1, pan, cutoffHz: HEARING.clearHz, delayS: 0, echo: 0 };
}
