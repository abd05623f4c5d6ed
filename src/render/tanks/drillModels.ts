import type { DrillId } from '../../content/parts.ts';
import { TURN } from '../../core/angle.ts';
import type { Paint } from '../models/paints.ts';
import { box, coat, type Model, model, rod, type Stroke } from '../models/sculpt.ts';

// Each points along +z, on a shaft that runs back from the origin.

const LENGTH = 14;

/** `radiusAt` is asked once for every two voxels of length. */
function head(paint: Paint, radiusAt: (z: number) => number): Stroke {
  return box(paint, [-5, 5], [-5, 5], [0, LENGTH], (x, y, z) => Math.hypot(x, y) < radiusAt(z - (z % 2)));
}

function thread(paint: Paint, starts: number, twist: number): Stroke {
  return coat(paint, [-6, 6], [-6, 6], [0, LENGTH], (x, y, z) => {
    return (starts * (Math.atan2(y, x) / TURN + 1) + twist * Math.floor(z / 2)) % 1 < 0.4;
  });
}

function drill(collar: Paint, body: Stroke, details: Stroke[]): Model {
  return model(
    1 / 10,
    [box('gunmetal', [-1, 1], [-1, 1], [-12, 0]), body],
    [rod(collar, 'z', [-2, 0], 3.2), ...details],
  );
}

export const DRILL_MODELS: Record<DrillId, Model> = {
  auger: drill(
    'hazard',
    head('steel', (z) => 4.6 - z / 3.5),
    [thread('gunmetal', 1, 1 / 4)],
  ),
  ripper: drill(
    'warhead',
    head('warhead', (z) => (z < 12 ? 2.6 : 1)),
    [1, 5, 9].flatMap((z) => [
      box('steel', [-5, 5], [-1, 1], [z, z + 2]),
      box('steel', [-1, 1], [-5, 5], [z + 2, z + 4]),
    ]),
  ),
  diamond: drill(
    'brass',
    head('gunmetal', (z) => (z < 8 ? 4.6 : 12 - z)),
    [
      coat('brass', [-5, 5], [-5, 5], [4, 6]),
      coat('glass', [-5, 5], [-5, 5], [6, 12], (x, y) => Math.min(Math.abs(x), Math.abs(y)) < 1),
      box('headlamp', [-1, 1], [-1, 1], [12, LENGTH]),
    ],
  ),
  whisper: drill(
    'rubber',
    head('marking', (z) => 3.6 * Math.sqrt(1 - z / 13)),
    [thread('teamShade', 2, 0)],
  ),
};
