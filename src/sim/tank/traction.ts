import type { Gait } from '../../content/parts.ts';
import { GRAVITY_MPS2, TICK_S, ticks } from '../../content/units.ts';
import { rotate, toWorld } from '../../core/pose.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import { add, addScaled, dot, FORWARD, LEFT, limitLength, scale, UP, vec3 } from '../../core/vec3.ts';
import { applyImpulse } from '../physics/impulse.ts';
import type { Chassis } from '../state.ts';

interface TrackOrders {
  readonly gait: Gait;
  readonly speedMps: number;
  readonly turnRate: number;
  /** Multiplies the engine's pull. */
  readonly power: number;
  /** Multiplies the tracks' hold on the ground. */
  readonly grip: number;
  /** A drill that is driven ahead draws the hull on where the tracks would spin. Cutting, it also holds as level ground would. */
  readonly drill: 'off' | 'drawing' | 'cutting';
}

/** A little below the centre of mass, so that the hull squats as it starts and nods as it stops. */
const PULL_POINT = vec3(0, 0.4, 0);
/** Between these sines of the climb (37° and 53°) the tracks begin to spin, so no run-up or boost scales a cliff. */
const SLIPPING = { from: 0.6, to: 0.8, pull: 0.1, drawnPull: 1.5 };
/** By this sine (64°) a drill has let go too, or it would rear the hull up a wall and onto its back. */
const REARING = 0.9;
const BEACHED_AFTER_TICKS = ticks(0.25);
/** A beached tank claws along with this share of its grip, so that no ridge or wreck holds it for good. */
const BEACHED_LOAD = 0.4;

function effectiveLoad(chassis: Chassis): number {
  const isResting = chassis.load < BEACHED_LOAD && Math.abs(chassis.velocity.y) < 0.7;
  chassis.beachedTicks = isResting ? chassis.beachedTicks + 1 : 0;
  return chassis.beachedTicks > BEACHED_AFTER_TICKS ? BEACHED_LOAD : chassis.load;
}

/** One force steers the hull's velocity to the order and cancels gravity along the slope, as far as grip allows. */
export function applyTraction(chassis: Chassis, orders: TrackOrders): void {
  const { gait, drill } = orders;
  const load = effectiveLoad(chassis);
  const forward = rotate(chassis.rotation, FORWARD);
  const left = rotate(chassis.rotation, LEFT);
  const up = rotate(chassis.rotation, UP);

  const speedMps = dot(chassis.velocity, forward);
  const shortfallMps = orders.speedMps - speedMps;
  const isBraking = shortfallMps * speedMps < 0;
  const rate = isBraking ? gait.brakingMps2 : gait.accelerationMps2 * orders.power;
  const wanted = clamp(shortfallMps / TICK_S, -rate, rate) + GRAVITY_MPS2 * forward.y;
  const climb = forward.y * Math.sign(orders.speedMps);
  const steepness = smoothstep(SLIPPING.from, SLIPPING.to, climb);
  const drawing = drill === 'off' ? 0 : 1 - smoothstep(SLIPPING.to, REARING, climb);
  const enginePull = gait.pullMps2 * lerp(orders.power, lerp(SLIPPING.pull, SLIPPING.drawnPull, drawing), steepness);
  const pull = isBraking || orders.speedMps === 0 ? Infinity : enginePull;
  const sideways = -dot(chassis.velocity, left) / TICK_S + GRAVITY_MPS2 * left.y;
  const bite = drill === 'cutting' ? 1 : drill === 'drawing' ? orders.grip * steepness : 0;
  const hold = gait.friction * Math.max(orders.grip * load, bite * Math.sign(load)) * GRAVITY_MPS2;
  const force = add(scale(forward, clamp(wanted, -pull, pull)), scale(left, clamp(sideways, -hold, hold)));
  applyImpulse(chassis, scale(limitLength(force, hold), TICK_S), toWorld(chassis, PULL_POINT));

  const maxTurn = gait.turnAcceleration * Math.min(1, load * orders.grip * 1.5) * TICK_S;
  chassis.spin = addScaled(chassis.spin, up, clamp(orders.turnRate - dot(chassis.spin, up), -maxTurn, maxTurn));
}
