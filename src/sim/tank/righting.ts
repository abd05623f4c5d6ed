import { ticks } from '../../content/units.ts';
import { rotate } from '../../core/pose.ts';
import { cross, FORWARD, length, normalize, scale, UP, vec3 } from '../../core/vec3.ts';
import type { Tank } from '../state.ts';

/** The cosines of the tilts at which righting begins (57°) and ends (25°). */
const OVERTURNED = 0.55;
const UPRIGHT = 0.9;
const PATIENCE_TICKS = ticks(0.8);
const ROLL_RATE = 3;
const HOP_MPS = 5;

/** A tank left on its side or roof hops and rolls back onto its tracks. */
export function rightIfOverturned(tank: Tank): void {
  const up = rotate(tank.rotation, UP);
  const isRighting = tank.overturnedTicks >= PATIENCE_TICKS;
  if (up.y > (isRighting ? UPRIGHT : OVERTURNED)) {
    if (isRighting) tank.spin = scale(tank.spin, 0.2);
    tank.overturnedTicks = 0;
    return;
  }
  tank.overturnedTicks++;
  if (!isRighting) return;
  const axis = cross(up, UP);
  tank.spin = scale(length(axis) < 0.2 ? rotate(tank.rotation, FORWARD) : normalize(axis), ROLL_RATE);
  const isHopTick = tank.overturnedTicks === PATIENCE_TICKS + 1 && Math.abs(tank.velocity.y) < 1;
  // The hull has no friction of its own, so without this it would skate away as it rolls.
  tank.velocity = vec3(tank.velocity.x * 0.9, isHopTick ? HOP_MPS : tank.velocity.y, tank.velocity.z * 0.9);
}
