import { HULL_BOX } from '../../content/tankShape.ts';
import { DEGREE } from '../../core/angle.ts';
import { toWorld } from '../../core/pose.ts';
import { direction, scale, yawOf } from '../../core/vec3.ts';
import { footingM } from '../../nav/footing.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import type { Situation } from '../situation.ts';

const STEP = 15 * DEGREE;
const STEPS = Math.round(Math.PI / STEP);
const CORNER_YAW = yawOf(HULL_BOX.halfSize);
/** Above the plane of the tracks. A corner rides over anything lower. */
const LOW_LIP_M = 0.8;

/**
 * How far the hull can turn on the spot, up to a half turn, before its outer circle meets a wall. `sense` is the turn's
 * sign. It is rough: on level ground a hull pushes itself off one wall, and the circle can straddle a thin one.
 */
export function roomToTurn({ world, self }: Situation, sense: 1 | -1): number {
  const isClear = (yaw: number): boolean => {
    const { x, y, z } = toWorld(self, scale(direction(yaw), TANK_RADIUS_M));
    return footingM(world, x, y, z) < y + LOW_LIP_M;
  };
  for (let step = 0; step < STEPS; step++) {
    const leading = sense * (CORNER_YAW + (step + 1) * STEP);
    if (!isClear(leading) || !isClear(leading + Math.PI)) return step * STEP;
  }
  return Math.PI;
}
