import { BUILDING, DRILL } from '../../content/earthworks.ts';
import { JEWELS } from '../../content/objectives.ts';
import { WATER } from '../../content/palette.ts';
import { DRIVES } from '../../content/parts.ts';
import { WADING } from '../../content/tank.ts';
import { TOOLS } from '../../content/tools.ts';
import { GRAVITY_MPS2, TICK_S, ticks } from '../../content/units.ts';
import { rotate } from '../../core/pose.ts';
import { clamp, lerp } from '../../core/scalar.ts';
import { addScaled, dot, FORWARD, length, scale, UP, vec3, ZERO } from '../../core/vec3.ts';
import type { Intent } from '../../protocol/command.ts';
import { figuresOf } from '../../rules/figures.ts';
import { waterDepthM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Battlefield } from '../battlefield.ts';
import { drillSpeedFactor, isCutting, isDrillEngaged } from '../earthworks/drill.ts';
import { type Chassis, carriesJewel, type Tank } from '../state.ts';
import { rightIfOverturned } from './righting.ts';
import { applySprings } from './suspension.ts';
import { applyTraction } from './traction.ts';
import { steerAlongWalls } from './wallFeelers.ts';

const BOOST_STALL_TICKS = ticks(0.4);
const AT_REST = { load: 0.7, motion: 0.02, feelEveryTicks: 8 };
const WATER_DRAG_PER_TICK = 0.025;
/** Measured from a little above the tracks, which may stand inside a step. */
const WADING_GAUGE_M = 0.6;

/** How deep the water is over a hull's tracks. */
export function wadingDepthM(world: VoxelWorld, chassis: Chassis): number {
  const depthM = waterDepthM(world, addScaled(chassis.position, UP, WADING_GAUGE_M));
  return depthM > 0 ? depthM + WADING_GAUGE_M : 0;
}

/** Returns 0 on dry ground, rising to 1 where water slows a tank most. */
function applyWaterDrag(world: VoxelWorld, chassis: Chassis): number {
  const immersion = Math.min(1, wadingDepthM(world, chassis) / WADING.slowestDepthM);
  chassis.velocity = scale(chassis.velocity, 1 - WATER_DRAG_PER_TICK * immersion * Number(chassis.load === 0));
  return immersion;
}

export function driveTank({ world, state }: Battlefield, tank: Tank, intent: Intent): void {
  const { gait } = figuresOf(tank.loadout);
  rightIfOverturned(tank);
  const grip = applySprings(world, tank, gait.skims);
  const isSkimming = gait.skims && world.voxelAt(addScaled(tank.position, UP, -WADING_GAUGE_M)) === WATER;
  // Boosting against a wall would only rear the hull up it.
  const power = tank.boostTicks > 0 && tank.stalledTicks < BOOST_STALL_TICKS ? TOOLS.boost.speedFactor : 1;
  const speedFactor = Math.min(
    power * lerp(1, tank.arms.running.snorkel > 0 ? 1 : WADING.slowestSpeedFactor, applyWaterDrag(world, tank)),
    isDrillEngaged(tank, intent, state.tick) && intent.throttle > 0 ? drillSpeedFactor(world, tank) : power,
    isSkimming ? WADING.skimmingSpeedFactor : power,
    carriesJewel(state, tank) ? JEWELS.carrierSpeedFactor : power,
    tank.layingSlabs ? BUILDING.slabSpeedFactor : power,
  );
  const speedMps = intent.throttle * (intent.throttle > 0 ? gait.roadSpeedMps : gait.reverseSpeedMps) * speedFactor;
  const assist = intent.dig || intent.throttle === 0 ? 0 : steerAlongWalls(world, tank, Math.sign(intent.throttle));
  const steer = intent.steer + clamp(assist, -1, 1) * (1 - Math.abs(intent.steer));
  const drillTurning = lerp(DRILL.pivotFactor, DRILL.turnFactor, Math.abs(intent.throttle));
  const turnRate = steer * gait.turnRate * (intent.dig ? drillTurning : 1);

  const progressMps = dot(tank.velocity, rotate(tank.rotation, FORWARD)) * Math.sign(speedMps);
  const isStalled = speedMps !== 0 && progressMps < 0.25 * Math.abs(speedMps);
  tank.stalledTicks = isStalled ? tank.stalledTicks + 1 : 0;
  const drill = !intent.dig || intent.throttle <= 0 ? 'off' : isCutting(tank, state.tick) ? 'cutting' : 'drawing';
  // A drill that is cutting holds and hauls any drive as tracks would, or a hover could never leave a pit of sand.
  const { friction, pullMps2 } = drill === 'cutting' ? DRIVES.tracks : gait;
  const held = friction === gait.friction ? gait : { ...gait, friction, pullMps2 };
  applyTraction(tank, { gait: held, speedMps, turnRate, power, grip, drill });
}

/** For a wreck or a sentry. One that is at rest only feels now and then whether the ground is still there. */
export function holdStill(
  { world, state }: Battlefield,
  chassis: Chassis & { readonly id: number },
  grip: number,
): void {
  const isAtRest = chassis.load > AT_REST.load && length(chassis.velocity) + length(chassis.spin) < AT_REST.motion;
  if (isAtRest && (state.tick + chassis.id) % AT_REST.feelEveryTicks !== 0) {
    // Just what gravity takes away again.
    chassis.velocity = vec3(0, GRAVITY_MPS2 * TICK_S, 0);
    chassis.spin = ZERO;
    return;
  }
  applySprings(world, chassis, false);
  applyWaterDrag(world, chassis);
  applyTraction(chassis, { gait: DRIVES.tracks, speedMps: 0, turnRate: 0, power: 1, grip, drill: 'off' });
}
