import { AIR } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { hashWord, scramble } from '../core/hash.ts';
import { length2d } from '../core/scalar.ts';
import { addScaled, subtract, type Vec3, vec3 } from '../core/vec3.ts';
import { centreM, firstCentreFrom } from '../voxel/volumeRuns.ts';
import type { Canvas, Target } from './canvas.ts';
import { dabbing } from './dabbing.ts';
import { choice, metres, share, type ToolOption, type ToolValues, toggle } from './options.ts';
import type { Pointer, PreviewShape, Tool } from './tool.ts';

const SHAPES = { sphere: { name: 'Sphere' }, box: { name: 'Box' }, cylinder: { name: 'Cylinder' } } as const;

export const SHAPE_OPTIONS: readonly ToolOption[] = [
  choice('shape', 'Shape', SHAPES),
  metres('sizeM', 'Size', 0.25, 32, 0.25),
  share('heightShare', 'Height', 0.05, 3),
];
export const LEVEL = toggle('isLevel', 'Keep level');

type Solid = PreviewShape & { readonly kind: keyof typeof SHAPES };
type Effect = 'add' | 'carve' | 'paint';

const TONES = { add: 'add', carve: 'remove', paint: 'neutral' } as const;
const TARGETS: Readonly<Record<Effect, Target>> = { add: 'empty', carve: 'solid', paint: 'solid' };

function effectAt(effect: Effect, { isInverted }: Pointer): Effect {
  return !isInverted || effect === 'paint' ? effect : effect === 'add' ? 'carve' : 'add';
}

/** It snaps to the grid, so that every dab of one size is the same shape and a box has whole faces. */
function solidAt({ shape, sizeM, heightShare }: ToolValues, effect: Effect, { point, normal }: Pointer): Solid {
  const half = (halfM: number): number => (Math.max(1, Math.round((2 * halfM) / VOXEL_M)) * VOXEL_M) / 2;
  const halfSize = vec3(half(sizeM), half(sizeM * heightShare), half(sizeM));
  // The smallest brush adds the voxel before the face, or takes the one behind it.
  const corner = subtract(addScaled(point, normal, effect === 'add' ? 0.01 : -0.01), halfSize);
  const snap = (axis: keyof Vec3): number => Math.round(corner[axis] / VOXEL_M) * VOXEL_M + halfSize[axis];
  return { kind: shape as Solid['kind'], tone: TONES[effect], centre: vec3(snap('x'), snap('y'), snap('z')), halfSize };
}

/** `cover` is the share of columns that it touches, fewer toward the rim. */
function draw(canvas: Canvas, { kind, centre, halfSize }: Solid, effect: Effect, voxel: number, cover: number): void {
  const [endX, endZ] = [firstCentreFrom(centre.x + halfSize.x), firstCentreFrom(centre.z + halfSize.z)];
  for (let z = firstCentreFrom(centre.z - halfSize.z); z < endZ; z++) {
    for (let x = firstCentreFrom(centre.x - halfSize.x); x < endX; x++) {
      const out = kind === 'box' ? 0 : length2d(centreM(x) - centre.x, centreM(z) - centre.z) / halfSize.x;
      if (out >= 1) continue;
      if (cover < 1 && scramble(hashWord(Math.imul(x, 7919), z)) / 0x1_0000_0000 > cover * (1.4 - out)) continue;
      const halfM = halfSize.y * (kind === 'sphere' ? Math.sqrt(1 - out * out) : 1);
      const [fromY, toY] = [firstCentreFrom(centre.y - halfM), firstCentreFrom(centre.y + halfM)];
      canvas.fill(x, z, fromY, toY, effect === 'carve' ? AIR : voxel, TARGETS[effect]);
    }
  }
}

/** What add, carve and paint share. */
export function shapeBrush(effect: Effect): Pick<Tool, 'preview' | 'press'> {
  return {
    preview: ({ values }, pointer) => (pointer ? [solidAt(values, effectAt(effect, pointer), pointer)] : []),
    press(bench, first) {
      const { values } = bench;
      const chosen = effectAt(effect, first);
      const canvases = bench.canvases();
      // A dab would otherwise land on the one before, and the stroke would run at the camera, or bore away from it.
      if (effect !== 'paint') bench.aimAtGroundAsItIs(values.isLevel ? first.point.y : null);
      return dabbing(first, values.sizeM, false, (at) => {
        const point = values.isLevel ? { ...at.point, y: first.point.y } : at.point;
        const sizeM = values.sizeM * (0.4 + 0.6 * (at.pressure ?? 1));
        const solid = solidAt({ ...values, sizeM }, chosen, {
          point,
          normal: values.isLevel ? first.normal : at.normal,
        });
        for (const canvas of canvases)
          draw(canvas, solid, chosen, values.voxel, effect === 'paint' ? values.strength : 1);
      });
    },
  };
}
