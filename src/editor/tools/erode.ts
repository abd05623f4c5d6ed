import { EROSION } from '../../content/editing.ts';
import { type RandomStream, randomBetween, randomStream } from '../../core/random.ts';
import { length2d, lerp } from '../../core/scalar.ts';
import { blurred } from '../../terrain/grid.ts';
import { LAND_OPTIONS, landBrush, type Patch } from '../land/landBrush.ts';
import type { Tool } from '../tool.ts';

/** One drop runs downhill. It takes up earth where it falls fast, and sets it down where it slows. */
function rain({ width, values }: Patch, moved: Float32Array, stream: RandomStream): void {
  let x = randomBetween(stream, 1, width - 2);
  let z = randomBetween(stream, 1, width - 2);
  let alongX = 0;
  let alongZ = 0;
  let load = 0;
  for (let step = 0; step < EROSION.steps && Math.min(x, z) >= 1 && Math.max(x, z) < width - 2; step++) {
    const at = Math.round(z) * width + Math.round(x);
    const fallX = (values[at - 1] - values[at + 1]) / 2;
    const fallZ = (values[at - width] - values[at + width]) / 2;
    alongX = lerp(fallX, alongX, EROSION.inertia);
    alongZ = lerp(fallZ, alongZ, EROSION.inertia);
    const speed = length2d(alongX, alongZ);
    if (speed < 0.01) break;
    const room = Math.min(1.5, Math.max(0, fallX * alongX + fallZ * alongZ) / speed) * EROSION.capacity - load;
    const taken = room * (room > 0 ? EROSION.pickUp : EROSION.setDown);
    // It gathers water as it runs, so gullies deepen downhill and draw in more drops.
    moved[at] -= taken + EROSION.scour * step * Math.min(1, speed);
    load += taken;
    x += alongX / speed;
    z += alongZ / speed;
  }
}

export const ERODE: Tool = {
  name: 'Erode',
  hint: 'Hold over a slope to let rain cut gullies and spread the silt below.',
  shortcut: 'Digit6',
  options: LAND_OPTIONS,
  defaults: { sizeM: 18, hardness: 0.4 },
  ...landBrush(({ values: { strength }, seed }) => (patch, nth) => {
    const stream = randomStream(seed, `rain ${nth}`);
    const moved = new Float32Array(patch.values.length);
    for (let drop = 0; drop < moved.length / EROSION.columnsPerDrop; drop++) rain(patch, moved, stream);
    const spread = blurred({ ...patch, values: moved }, 1).values;
    return spread.map((change, at) => patch.values[at] + 0.5 * strength * Math.max(change, -1));
  }),
};
