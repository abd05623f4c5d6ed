import { AIR } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import type { Bounds } from '../../core/box.ts';
import { clamp } from '../../core/scalar.ts';
import {
  add,
  addScaled,
  flatDistance,
  length,
  mix,
  scale,
  subtract,
  UP,
  type Vec3,
  vec3,
  ZERO,
} from '../../core/vec3.ts';
import { floorBelow } from '../../voxel/columns.ts';
import { cellOf } from '../../voxel/world.ts';
import { type Clip, turnedClip } from '../clip.ts';
import { Geology } from '../land/geology.ts';
import { MATERIAL, metres, toggle } from '../options.ts';
import { copyClip, fillBox, pasteClip } from '../stamps/clips.ts';
import { type Facet, MIRROR_X, SAME, TURNS } from '../symmetry.ts';
import type { Stroke, Tool, ToolAction } from '../tool.ts';
import type { ToolContext } from '../toolContext.ts';

/** A box is measured at no more columns than this each way, so that dragging out the whole map stays smooth. */
const MOST_SAMPLES = 160;

/** From `depthM` under the lowest ground between two corners, to over the highest thing there. */
function boxBetween(bench: ToolContext, geology: Geology, from: Vec3, to: Vec3, mostSamples: number): Bounds {
  const { world } = bench.document;
  const [a, b] = [cellOf(from), cellOf(to)];
  const span = (axis: 'x' | 'z'): number[] =>
    [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])].map((at) => clamp(at, 0, world.size[axis] - 1));
  const [[minX, maxX], [minZ, maxZ]] = [span('x'), span('z')];
  const stride = Math.max(1, Math.ceil(Math.max(maxX - minX, maxZ - minZ) / mostSamples));
  let [lowest, highest] = [bench.ceiling, 0];
  for (let z = minZ; z <= maxZ; z += stride) {
    for (let x = minX; x <= maxX; x += stride) {
      lowest = Math.min(lowest, geology.groundTop(world, x, z, bench.ceiling));
      highest = Math.max(highest, floorBelow(world, x, bench.ceiling - 1, z));
    }
  }
  const minY = clamp(Math.min(lowest - bench.values.depthM * VOXELS_PER_M, highest - 1), 0, bench.ceiling - 1);
  return { min: vec3(minX, minY, minZ), max: vec3(maxX + 1, Math.max(highest, minY + 1), maxZ + 1) };
}

/** Lifts the selection, turns it about its middle, and sets it down `shift` voxels away. */
function move(bench: ToolContext, box: Bounds, facet: Facet, shift: Vec3): void {
  const canvases = bench.canvases();
  const clips = canvases.map((canvas) => turnedClip(copyClip(canvas, box), facet));
  const { size } = clips[0];
  // Toward zero, so that four turns bring it back to where it was.
  const slack = subtract(subtract(box.max, box.min), size);
  const min = add(add(box.min, shift), vec3(Math.trunc(slack.x / 2), 0, Math.trunc(slack.z / 2)));
  for (const canvas of canvases) fillBox(canvas, box, AIR);
  canvases.forEach((canvas, nth) => void pasteClip(canvas, clips[nth], min, bench.values.withAir));
  bench.selection = { min, max: add(min, size) };
}

function selecting(bench: ToolContext, from: Vec3): Stroke {
  const geology = new Geology(bench.document.settings);
  const before = bench.selection;
  let to = from;
  bench.selection = null;
  return {
    drag({ point }) {
      to = point;
      bench.selection = boxBetween(bench, geology, from, to, MOST_SAMPLES);
    },
    release() {
      bench.selection = flatDistance(from, to) < VOXEL_M ? null : boxBetween(bench, geology, from, to, Infinity);
    },
    cancel() {
      bench.selection = before;
    },
  };
}

function moving(bench: ToolContext, box: Bounds, from: Vec3): Stroke {
  const { world, settings } = bench.document;
  const geology = new Geology(settings);
  const middle = mix(box.min, box.max, 0.5);
  const groundAt = ({ x, z }: Vec3): number => geology.groundTop(world, Math.floor(x), Math.floor(z), bench.ceiling);
  const clip = copyClip(bench.canvases()[0], box);
  bench.aimAtGroundAsItIs(from.y);
  const end = (): void => {
    bench.carried = null;
  };
  return {
    drag({ point }) {
      const [x, z] = (['x', 'z'] as const).map((axis) =>
        Math.round(
          clamp((point[axis] - from[axis]) * VOXELS_PER_M, -middle[axis] + 1, world.size[axis] - middle[axis] - 1),
        ),
      );
      // It keeps its height over the ground.
      const rise = bench.cutawayM === null ? groundAt(add(middle, vec3(x, 0, z))) - groundAt(middle) : 0;
      bench.carried = { clip, shift: vec3(x, rise, z) };
    },
    release() {
      if (bench.carried && length(bench.carried.shift) > 0) move(bench, box, SAME, bench.carried.shift);
      end();
    },
    cancel: end,
  };
}

function copy(bench: ToolContext, box: Bounds): Clip {
  const { world, settings } = bench.document;
  const geology = new Geology(settings);
  // By a corner the ground is what it was round the thing copied, unless the middle is lower still.
  const groundsAt = [box.min, mix(box.min, box.max, 0.5)].map(({ x, z }) =>
    geology.groundTop(world, Math.floor(x), Math.floor(z), bench.ceiling),
  );
  return { ...copyClip(bench.canvases()[0], box), sunk: Math.max(0, Math.min(...groundsAt) - box.min.y) };
}

export const SELECT: Tool = {
  name: 'Select',
  hint: 'Drag out a box, which reaches Depth under the ground. Drag from inside it to move what it holds.',
  group: 'voxels',
  shortcut: 'KeyV',
  options: [metres('depthM', 'Depth', 0, 128), toggle('withAir', 'Move air too'), MATERIAL],
  preview({ selection, carried }, pointer) {
    if (!selection) return pointer ? [{ kind: 'ring', tone: 'neutral', centre: pointer.point, radiusM: 0.75 }] : [];
    const halfSize = scale(subtract(selection.max, selection.min), VOXEL_M / 2);
    const corner = scale(add(selection.min, carried?.shift ?? ZERO), VOXEL_M);
    const box = { kind: 'box', tone: 'neutral', centre: add(corner, halfSize), halfSize } as const;
    return carried ? [box, { kind: 'voxels', tone: 'add', clip: carried.clip, corner }] : [box];
  },
  press(bench, { point, normal }) {
    const { selection: box } = bench;
    const { x, z } = cellOf(addScaled(point, normal, -0.01));
    const isInside = box && x >= box.min.x && x < box.max.x && z >= box.min.z && z < box.max.z;
    return isInside ? moving(bench, box, point) : selecting(bench, point);
  },
  actions(bench) {
    const { selection, clipboard } = bench;
    const action = (name: string, shortcut: string | undefined, run: (box: Bounds) => void): ToolAction => ({
      id: name.toLowerCase(),
      name,
      shortcut,
      isEnabled: selection !== null,
      run: () => selection && run(selection),
    });
    const fill = (box: Bounds, voxel: number): void => {
      for (const canvas of bench.canvases()) fillBox(canvas, box, voxel);
    };
    const paste = (): void => void (clipboard && bench.takeStamp(clipboard));
    return [
      action('Copy', 'Ctrl+KeyC', (box) => {
        bench.clipboard = copy(bench, box);
      }),
      action('Cut', 'Ctrl+KeyX', (box) => {
        bench.clipboard = copy(bench, box);
        fill(box, AIR);
      }),
      { id: 'paste', name: 'Paste', shortcut: 'Ctrl+KeyV', isEnabled: clipboard !== null, run: paste },
      action('Rotate', 'KeyZ', (box) => move(bench, box, TURNS[1], ZERO)),
      action('Flip', 'KeyU', (box) => move(bench, box, MIRROR_X, ZERO)),
      action('Up', 'PageUp', (box) => move(bench, box, SAME, UP)),
      action('Down', 'PageDown', (box) => move(bench, box, SAME, scale(UP, -1))),
      action('Fill', undefined, (box) => fill(box, bench.values.voxel)),
      action('Delete', 'Delete', (box) => fill(box, AIR)),
      action('Deselect', undefined, () => {
        bench.selection = null;
      }),
    ];
  },
};
