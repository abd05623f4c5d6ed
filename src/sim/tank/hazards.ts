import { FALLING, HULL, RECOVERY, WADING } from '../../content/tank.ts';
import { TICK_S, ticks } from '../../content/units.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { firstAbove } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Tank } from '../state.ts';
import { hurtByMishap } from './damage.ts';
import { wadingDepthM } from './driving.ts';

/** Drowning and recovery come in steps, so that each is an event that can be shown. */
const STEP_TICKS = ticks(0.5);
const STEP_S = STEP_TICKS * TICK_S;
/** A fall has ended when the tank loses this much of its speed in a tick. */
const LANDING_JOLT_MPS = 0.8;

function isUnderOpenSky(world: VoxelWorld, tank: Tank): boolean {
  const { x, y, z } = cellOf(tankCentre(tank));
  const roof = firstAbove(world, x, y, z, 'solid');
  return roof === world.size.y || world.materialOf(world.voxel(x, roof, z)).crushable === true;
}

function checkLanding(field: Battlefield, tank: Tank): void {
  const sinkingMps = Math.max(0, -tank.velocity.y);
  if (tank.load === 0 && sinkingMps > tank.fallSpeedMps - LANDING_JOLT_MPS) {
    tank.fallSpeedMps = sinkingMps;
    return;
  }
  hurtByMishap(field, tank, 'fall', (tank.fallSpeedMps - FALLING.harmlessMps) * FALLING.damagePerMps);
  tank.fallSpeedMps = 0;
}

/** Falls and deep water hurt; a quiet spell in the open mends. */
export function applyHazards(field: Battlefield, tank: Tank): void {
  const { tick } = field.state;
  tank.protectionTicks = Math.max(0, tank.protectionTicks - 1);
  tank.drowning = wadingDepthM(field.world, tank) >= WADING.drowningDepthM;
  checkLanding(field, tank);
  if (tick % STEP_TICKS !== 0) return;
  if (tank.drowning) hurtByMishap(field, tank, 'drowned', WADING.drowningDamagePerS * STEP_S);
  else if (tick - tank.hurtTick >= RECOVERY.afterTicks && isUnderOpenSky(field.world, tank)) {
    tank.health = Math.min(HULL.health, tank.health + RECOVERY.healthPerS * STEP_S);
  }
}
