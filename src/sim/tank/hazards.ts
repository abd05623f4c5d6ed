import { TIDE } from '../../content/objectives.ts';
import { FALLING, RECOVERY, WADING } from '../../content/tank.ts';
import { TICK_S, ticks, VOXEL_M } from '../../content/units.ts';
import { addScaled, UP } from '../../core/vec3.ts';
import type { DamageCause } from '../../protocol/event.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Tank } from '../state.ts';
import { hurt } from './damage.ts';
import { wadingDepthM } from './driving.ts';

/** Drowning and recovery come in steps, so that each is an event that can be shown. */
const STEP_TICKS = ticks(0.5);
const STEP_S = STEP_TICKS * TICK_S;
/** A fall has ended when the tank loses this much of its speed in a tick. */
const LANDING_JOLT_MPS = 0.8;

function suffer(field: Battlefield, tank: Tank, cause: DamageCause, amount: number): void {
  hurt(field, tank, { by: null, cause, amount, from: tank.position, facing: null });
}

function checkLanding(field: Battlefield, tank: Tank): void {
  const sinkingMps = Math.max(0, -tank.velocity.y);
  if (tank.load === 0 && sinkingMps > tank.fallSpeedMps - LANDING_JOLT_MPS) {
    tank.fallSpeedMps = sinkingMps;
    return;
  }
  suffer(field, tank, 'fall', (tank.fallSpeedMps - FALLING.harmlessMps) * FALLING.damagePerMps);
  tank.fallSpeedMps = 0;
}

/** A hover rides any still water, but not a tide that runs deep under it: or two could sit out a round. */
function isSwamped({ world, setup }: Battlefield, { position }: Tank): boolean {
  const tideM = (world.waterLevel - setup.map.world.waterLevel) * VOXEL_M;
  if (tideM <= TIDE.swampingM) return false;
  const surfaceM = world.waterLevel * VOXEL_M;
  return position.y < surfaceM + 1 && surfaceM - floorHeightM(world, addScaled(position, UP, 1)) > TIDE.swampingM;
}

/** Falls and deep water hurt; a quiet spell in the open mends. */
export function applyHazards(field: Battlefield, tank: Tank): void {
  const { tick } = field.state;
  tank.protectionTicks = Math.max(0, tank.protectionTicks - 1);
  tank.drowning =
    tank.arms.running.snorkel === 0 &&
    (wadingDepthM(field.world, tank) >= WADING.drowningDepthM || isSwamped(field, tank));
  checkLanding(field, tank);
  if (tick % STEP_TICKS !== 0) return;
  if (tank.drowning) suffer(field, tank, 'drowned', WADING.drowningDamagePerS * STEP_S);
  else if (tick - tank.hurtTick >= RECOVERY.afterTicks && tank.depthM === 0 && tank.health < RECOVERY.upToHealth) {
    tank.health = Math.min(RECOVERY.upToHealth, tank.health + RECOVERY.healthPerS * STEP_S);
  }
}
