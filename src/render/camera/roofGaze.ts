import { DRILL } from '../../content/earthworks.ts';
import { DEGREE } from '../../core/angle.ts';
import { smoothstep } from '../../core/scalar.ts';
import { ease } from './easing.ts';

/** Just over the turret. */
const LOWEST_EYE_M = 3;
const SINKS_BETWEEN = [-2 * DEGREE, 6 * DEGREE] as const;
/** From the tank's middle: the nearest place on a roof at which the gun can easily be laid. */
const NEAREST_AIM_M = 4;
const FOLLOW_S = 0.16;

/**
 * Close under a roof, a raised look would meet it behind the tank. So the camera sinks, and then moves forward as far
 * as keeps the crosshair on the roof ahead of the gun.
 */
export class RoofGaze {
  sinkM = 0;
  advanceM = 0;

  /** `rise` is the look's angle over the floor, or null to go back to the usual place, which `rest` gives. */
  update(rise: number | null, rest: { mastM: number; boomM: number }, dtS: number): void {
    const sinkM = rise === null ? 0 : (rest.mastM - LOWEST_EYE_M) * smoothstep(...SINKS_BETWEEN, rise);
    const roofHitM = (DRILL.boreHeightM - LOWEST_EYE_M) / Math.tan(Math.max(rise ?? 0, DEGREE));
    const advanceM = Math.max(0, rest.boomM - Math.max(0, roofHitM - NEAREST_AIM_M));
    this.sinkM = ease(this.sinkM, sinkM, dtS, FOLLOW_S);
    this.advanceM = ease(this.advanceM, advanceM, dtS, FOLLOW_S);
  }
}
