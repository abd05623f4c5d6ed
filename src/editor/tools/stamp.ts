import type { Palette } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { InputError } from '../../core/inputError.ts';
import { addScaled, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Clip } from '../clip.ts';
import { Geology } from '../land/geology.ts';
import { standingAt } from '../markers.ts';
import { choice, metres, toggle } from '../options.ts';
import { pasteClip } from '../stamps/clips.ts';
import { likenessOf, PLANT_CHOICES, type PropId, partsOf, STRUCTURE_CHOICES, standProp } from '../stamps/props.ts';
import { MIRROR_X, SAME, TURNS } from '../symmetry.ts';
import type { Pointer, Tool } from '../tool.ts';
import type { ToolContext } from '../toolContext.ts';
import { keptTurn } from '../twinShapes.ts';

const CLIPBOARD = 'clipboard';

let lastLikeness: { key: string; palette: Palette; clip: Clip; corner: Vec3 } | null = null;

/** In voxels. */
function footAt({ document, values }: ToolContext, { point, normal }: Pointer): Vec3 {
  const { x, y, z } = scale(standingAt(document.world, addScaled(point, normal, 0.01), 0).position, VOXELS_PER_M);
  return vec3(Math.round(x), Math.round(y + values.liftM * VOXELS_PER_M), Math.round(z));
}

function heldClip({ clipboard, values }: ToolContext): Clip | null {
  return clipboard && keptTurn(keptTurn(clipboard, values.isMirrored ? MIRROR_X : SAME), TURNS[values.turns]);
}

function cornerOf({ size, sunk = 0 }: Clip, foot: Vec3): Vec3 {
  return vec3(foot.x - (size.x >> 1), foot.y - sunk, foot.z - (size.z >> 1));
}

function stampAt(bench: ToolContext, pointer: Pointer): void {
  const { document, values, ceiling } = bench;
  const foot = footAt(bench, pointer);
  const geology = new Geology(document.settings);
  const clip = values.stamp === CLIPBOARD ? heldClip(bench) : null;
  const canvases = bench.canvases();
  const [x, z] = [Math.min(foot.x, document.world.size.x - 1), Math.min(foot.z, document.world.size.z - 1)];
  const tops = canvases.map(({ twin }) => geology.groundTop(document.world, twin.x(x, z), twin.z(x, z), ceiling));
  canvases.forEach((canvas, nth) => {
    // Each twin stands on its own ground.
    const seated = { ...foot, y: foot.y + tops[nth] - tops[0] };
    if (clip) pasteClip(canvas, clip, cornerOf(clip, seated), values.withAir);
    else standProp(canvas, geology, partsOf(values.stamp as PropId, values.turns, bench.seed), seated);
  });
  bench.seed++;
}

export const STAMP: Tool = {
  name: 'Stamp',
  hint: 'Tap to put down a building, a tree, or what was copied. It lands when you let go.',
  group: 'build',
  shortcut: 'KeyB',
  options: [
    choice('stamp', 'Stamp', {
      [CLIPBOARD]: { name: 'Clipboard', group: 'Yours' },
      ...STRUCTURE_CHOICES,
      ...PLANT_CHOICES,
    }),
    metres('liftM', 'Lift', -32, 32),
    toggle('withAir', 'Paste air too'),
  ],
  preview(bench, pointer) {
    if (!pointer) return [];
    const { values, seed } = bench;
    const foot = footAt(bench, pointer);
    if (values.stamp === CLIPBOARD) {
      const clip = heldClip(bench);
      if (!clip) return [{ kind: 'ring', tone: 'refused', centre: pointer.point, radiusM: 2 }];
      return [{ kind: 'voxels', tone: 'add', clip, corner: scale(cornerOf(clip, foot), VOXEL_M) }];
    }
    const { palette } = bench.document.settings;
    const key = `${values.stamp} ${values.turns} ${seed}`;
    if (lastLikeness?.key !== key || lastLikeness.palette !== palette) {
      lastLikeness = { key, palette, ...likenessOf(partsOf(values.stamp as PropId, values.turns, seed), palette) };
    }
    return [
      { kind: 'voxels', tone: 'add', clip: lastLikeness.clip, corner: addScaled(lastLikeness.corner, foot, VOXEL_M) },
    ];
  },
  press(bench, first) {
    if (bench.values.stamp === CLIPBOARD && !bench.clipboard)
      throw new InputError('Copy something first, or open a .vox file.');
    let last = first;
    return {
      drag(pointer) {
        last = pointer;
      },
      release: () => stampAt(bench, last),
    };
  },
  actions(bench) {
    const { turns, isMirrored, stamp } = bench.values;
    const isClip = stamp === CLIPBOARD;
    const turn = (): void => bench.setValues({ turns: (turns + 1) % TURNS.length });
    const flip = (): void => bench.setValues({ isMirrored: !isMirrored });
    return [
      { id: 'rotate', name: 'Rotate', shortcut: 'KeyZ', isEnabled: true, run: turn },
      isClip
        ? { id: 'flip', name: 'Flip', shortcut: 'KeyU', isEnabled: true, run: flip }
        : { id: 'vary', name: 'Another like it', shortcut: 'KeyU', isEnabled: true, run: () => void bench.seed++ },
    ];
  },
};
