import { HEADLIGHTS } from '../../../content/lights.ts';
import { rotate, toWorld } from '../../../core/pose.ts';
import { clamp, lerp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import type { TankView } from '../../../protocol/view.ts';
import type { LightColour, Lights } from './lights.ts';

/** Turns on the lamps of each tank that is in the dark. `night` runs from 0 to 1. */
export function shineHeadlights(
  lights: Lights,
  tanks: readonly TankView[],
  coverM: (point: Vec3) => number,
  night: number,
): void {
  const { from, direction, halfAngle, colour, reachM, openGain, spill, fullCoverM } = HEADLIGHTS;
  for (const pose of tanks) {
    const lamp = toWorld(pose, from);
    const buried = clamp(coverM(lamp) / fullCoverM, 0, 1);
    const strength = lerp(night * openGain, 1, buried);
    if (strength === 0) continue;
    lights.shine(lamp, dimmed(colour, strength), reachM, { direction: rotate(pose.rotation, direction), halfAngle });
    if (buried > 0) lights.shine(toWorld(pose, spill.from), dimmed(spill.colour, buried), spill.reachM);
  }
}

function dimmed({ r, g, b }: LightColour, share: number): LightColour {
  return { r: r * share, g: g * share, b: b * share };
}
