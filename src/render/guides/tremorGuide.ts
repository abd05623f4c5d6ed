import { TREMORS } from '../../content/sensing.ts';
import { smoothstep } from '../../core/scalar.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { TremorView } from '../../protocol/view.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Lines } from './pen.ts';
import { drawDashed } from './shapes.ts';

const PULSES_PER_S = 0.9;
/** Even a sure reading is drawn as wide as a tank. */
const SMALLEST_RADIUS_M = 3;

/** A broken ring as wide as the reading's doubt, and ripples that run out to it. `ringOf` lays a ring for the viewer. */
export function drawTremor(
  lines: Lines,
  tremor: TremorView,
  ringOf: (centre: Vec3, radiusM: number) => Vec3[],
  tick: number,
  timeS: number,
): void {
  const colour = tremor.kind === 'digging' ? GUIDE_COLOURS.tremor : GUIDE_COLOURS.sensed;
  const opacity = smoothstep(TREMORS.lingerTicks, TREMORS.everyTicks, tick - tremor.tick);
  const radiusM = Math.max(SMALLEST_RADIUS_M, tremor.radiusM);
  drawDashed(lines, ringOf(tremor.position, radiusM), { colour, width: 0.009, opacity }, 2);
  for (const lag of [0, 0.5]) {
    const share = (timeS * PULSES_PER_S + lag) % 1;
    const ink = { colour, width: 0.006, opacity: opacity * smoothstep(1, 0.5, share) };
    lines.path(ringOf(tremor.position, radiusM * share), ink);
  }
}
