import { HIDING } from '../../content/sensing.ts';
import { DUG_IN } from '../../content/tank.ts';
import { TURN } from '../../core/angle.ts';
import { rotate, toWorld } from '../../core/pose.ts';
import { direction, length, vec3 } from '../../core/vec3.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { CUPOLA } from '../sight.ts';
import type { Crew, Tank } from '../state.ts';
import { wadingDepthM } from './driving.ts';

const EVERY_TICKS = 10;
const BEARINGS = 8;

/** Still on dry, firm ground, with more ground as high as the hull close before the gun or on most sides. */
function isDugIn(world: VoxelWorld, tank: Tank): boolean {
  if (tank.depthM > 0 || tank.strain > 0 || wadingDepthM(world, tank) > 0) return false;
  if (length(tank.velocity) > DUG_IN.stillBelowMps) return false;
  const isCovered = (yaw: number, heightM: number = DUG_IN.coverHeightM): boolean => {
    const hit = castRay(
      world,
      toWorld(tank, vec3(0, heightM, 0)),
      rotate(tank.rotation, direction(yaw)),
      DUG_IN.coverWithinM,
    );
    return hit !== null && !world.isCrushable(hit.voxel);
  };
  // Facing a cliff is not being hull-down.
  if (isCovered(tank.turretYaw) && !isCovered(tank.turretYaw, CUPOLA.y)) return true;
  return (
    Array.from({ length: BEARINGS }, (_, i) => isCovered((i * TURN) / BEARINGS)).filter(Boolean).length > BEARINGS / 2
  );
}

/** Keeps account of how deep a tank is, how long it has hidden there, and whether it is dug in. */
export function surveyShelter(world: VoxelWorld, crew: Crew, tank: Tank, tick: number): void {
  if ((tick + crew.id) % EVERY_TICKS !== 0) return;
  tank.depthM = (surfaceOverM(world, tankCentre(tank)) ?? tank.position.y) - tank.position.y;
  const hidden = tank.hiddenTicks + EVERY_TICKS * (tank.depthM > 0 ? 1 : -HIDING.forgetRate);
  tank.hiddenTicks = Math.max(0, Math.min(hidden, 1.2 * HIDING.exposedAfterTicks));
  tank.isDugIn = isDugIn(world, tank);
}

export function isExposed(tank: Tank): boolean {
  return tank.hiddenTicks >= HIDING.exposedAfterTicks;
}
