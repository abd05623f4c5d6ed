import { BUILDING } from '../../../content/earthworks.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { addScaled, atHeight, pitchOf, subtract, type Vec3 } from '../../../core/vec3.ts';
import { boxUnder } from '../../../rules/buildPlan.ts';
import { levelHeading } from '../../../rules/flight/rolling.ts';
import type { Battlefield } from '../../battlefield.ts';

/** The deck runs on this far past the shell, into the far bank. */
const OVERRUN_M = 1.5;

/** A deck from where a tank stood to where its shell landed. It grows as any bridge does. */
export function throwBridge({ state, events }: Battlefield, by: number, origin: Vec3, landing: Vec3): void {
  const onGrid = (point: Vec3): Vec3 => atHeight(point, Math.round(point.y / VOXEL_M - 0.1) * VOXEL_M);
  const from = onGrid(origin);
  const to = onGrid(addScaled(landing, levelHeading(subtract(landing, origin)), OVERRUN_M));
  if (Math.abs(pitchOf(subtract(to, from))) > BUILDING.maxDeckPitch) {
    events.push({ type: 'buildRefused', tank: by, refusal: 'tooSteep' });
    return;
  }
  const box = boxUnder(from, to, BUILDING.deckWidthM, BUILDING.deckThicknessM);
  state.constructions.push({
    by,
    builtM: 0,
    plan: { kind: 'bridge', box, from, to, cost: 0, refusal: null, isTooWeak: false },
  });
}
