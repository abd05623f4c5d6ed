import { MAX_VOX_CELLS } from '../../content/importing.ts';
import { InputError } from '../../core/inputError.ts';
import { damaged } from './limits.ts';
import type { Triple, VoxFile, VoxModel } from './voxChunks.ts';

/** World axis `n` is the model's axis `axes[n]` times `signs[n]`, plus `offset[n]`. */
interface Transform {
  readonly axes: readonly number[];
  readonly signs: readonly number[];
  readonly offset: readonly number[];
}

/** Its transform takes a voxel's own coordinates to its cell in the scene. */
export interface Placement extends Transform {
  readonly voxels: Uint8Array;
}

const IDENTITY: Transform = { axes: [0, 1, 2], signs: [1, 1, 1], offset: [0, 0, 0] };
const MAX_DEPTH = 256;
/** Groups that each hold the next twice make millions of copies out of a few bytes. */
const MAX_VISITS = 1 << 18;

/** Each visible copy of a model. A file with no scene graph shows its first model. */
export function placeModels(name: string, { models, nodes, hiddenLayers }: VoxFile): Placement[] {
  if (nodes.size === 0) return models.slice(0, 1).map((model) => place(model, IDENTITY));
  const placements: Placement[] = [];
  const path = new Set<number>();
  let [visits, cells] = [0, 0];
  const visit = (id: number, outer: Transform): void => {
    const node = nodes.get(id);
    if (!node) throw damaged(name, `its scene lacks node ${id}`);
    if (path.has(id)) throw damaged(name, `its scene loops: node ${id} holds itself`);
    if (path.size >= MAX_DEPTH || ++visits > MAX_VISITS) {
      throw new InputError(
        `${name} is too large: its scene has over ${MAX_VISITS} parts, or is over ${MAX_DEPTH} deep.`,
      );
    }
    if (node.isHidden || hiddenLayers.has(node.layer ?? NaN)) return;
    const transform = node.offset ? compose(outer, transformOf(name, node.rotation ?? NaN, node.offset)) : outer;
    if (node.model !== undefined) {
      const model = models[node.model];
      if (!model) throw damaged(name, `its scene lacks model ${node.model}`);
      cells += model.voxels.length / 4;
      placements.push(place(model, transform));
    }
    if (cells > MAX_VOX_CELLS) throw new InputError(`${name} is too large: it places over ${MAX_VOX_CELLS} voxels.`);
    path.add(id);
    for (const child of node.children) visit(child, transform);
    path.delete(id);
  };
  visit(0, IDENTITY);
  return placements;
}

/** Two bits each say which axis the first two rows take, and three more which rows are negative. */
function transformOf(name: string, rotation: number, offset: Triple): Transform {
  const [first, second] = [rotation & 3, (rotation >> 2) & 3];
  if (first === second || first === 3 || second === 3)
    throw damaged(name, `it has a rotation, ${rotation}, that is none`);
  return {
    axes: [first, second, 3 - first - second],
    signs: [16, 32, 64].map((bit) => (rotation & bit ? -1 : 1)),
    offset,
  };
}

function compose(outer: Transform, inner: Transform): Transform {
  return {
    axes: outer.axes.map((axis) => inner.axes[axis]),
    signs: outer.axes.map((axis, n) => outer.signs[n] * inner.signs[axis]),
    offset: outer.axes.map((axis, n) => outer.signs[n] * inner.offset[axis] + outer.offset[n]),
  };
}

/** A model turns about the corner between voxels that is nearest its middle, so a cell that is mirrored moves by one. */
function place({ size, voxels }: VoxModel, { axes, signs, offset }: Transform): Placement {
  const corner = axes.map((axis, n) => offset[n] - signs[n] * (size[axis] >> 1) - (signs[n] < 0 ? 1 : 0));
  return { voxels, axes, signs, offset: corner };
}
