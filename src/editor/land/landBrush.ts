import { VOXELS_PER_M } from '../../content/units.ts';
import { length2d, smoothstep } from '../../core/scalar.ts';
import type { Grid } from '../../terrain/grid.ts';
import { voxelOf } from '../../voxel/world.ts';
import { dabbing } from '../dabbing.ts';
import { HARDNESS, SIZE, STRENGTH, type ToolValues } from '../options.ts';
import type { Twin } from '../symmetry.ts';
import type { Pointer, Tool } from '../tool.ts';
import { Land } from './land.ts';

export const LAND_OPTIONS = [SIZE, STRENGTH, HARDNESS] as const;

/** The heights round a dab, in voxels. Its first is that of column (firstX, firstZ). */
export interface Patch extends Grid {
  readonly firstX: number;
  readonly firstZ: number;
}

interface LandStroke {
  readonly values: ToolValues;
  readonly first: Pointer;
  /** -1 for an inverted stroke. */
  readonly sign: number;
  readonly seed: number;
}

/** Made for each stroke. Given a patch, how many dabs came before and how far the last one was, it says what a full dab would make its heights. */
export type Shaper = (stroke: LandStroke) => (patch: Patch, nth: number, travelM: number) => Float32Array;

/** The patch reaches this far past the brush, for shapers that look at neighbours. */
const MARGIN = 4;

/** What the tools that move the surface share. */
export function landBrush(shaper: Shaper): Pick<Tool, 'group' | 'isContinuous' | 'preview' | 'press'> {
  return {
    group: 'land',
    isContinuous: true,
    preview: ({ values }, pointer) =>
      pointer ? [{ kind: 'ring', tone: 'neutral', centre: pointer.point, radiusM: values.sizeM }] : [],
    press(bench, first) {
      const { values, twins } = bench;
      const land = new Land(bench.canvases()[0]);
      if (!land.height(voxelOf(first.point.x), voxelOf(first.point.z))) {
        bench.notice =
          bench.cutawayM === null
            ? 'There is no earth here to shape. Add some.'
            : 'Land that the cutaway passes through can’t be shaped.';
      }
      const shape = shaper({ values, first, sign: first.isInverted ? -1 : 1, seed: bench.seed++ });
      // A rising hill would otherwise creep along the ray, toward the camera.
      bench.aimAtGroundAsItIs();
      let nth = 0;
      const stroke = dabbing(first, values.sizeM, true, (at, travelM) => {
        const patches = twins.map((twin) => readPatch(land, twin, at, values.sizeM));
        const shaped = patches.map((patch) => shape(patch, nth, travelM));
        nth++;
        applyDab(land, twins, patches, shaped, weightsOf(patches[0], at, values));
      });
      return { ...stroke, release: () => land.finish() };
    },
  };
}

function readPatch(land: Land, twin: Twin, { point }: Pointer, radiusM: number): Patch {
  const reach = Math.ceil(radiusM * VOXELS_PER_M) + MARGIN;
  const [firstX, firstZ, side] = [voxelOf(point.x) - reach, voxelOf(point.z) - reach, 2 * reach + 1];
  const values = new Float32Array(side * side);
  for (let z = firstZ, at = 0; z < firstZ + side; z++) {
    for (let x = firstX; x < firstX + side; x++) {
      values[at++] = land.height(twin.x(x, z), twin.z(x, z)) || point.y * VOXELS_PER_M;
    }
  }
  return { firstX, firstZ, width: side, height: side, values };
}

function weightsOf(
  { firstX, firstZ, width }: Patch,
  { point, pressure = 1 }: Pointer,
  values: ToolValues,
): Float32Array {
  const radius = values.sizeM * VOXELS_PER_M;
  const [middleX, middleZ] = [point.x * VOXELS_PER_M - firstX - 0.5, point.z * VOXELS_PER_M - firstZ - 0.5];
  const weights = new Float32Array(width * width);
  for (let z = 0, at = 0; z < width; z++) {
    for (let x = 0; x < width; x++) {
      weights[at++] = pressure * smoothstep(1, 0.97 * values.hardness, length2d(x - middleX, z - middleZ) / radius);
    }
  }
  return weights;
}

/** Every twin was shaped from the same ground. Where they overlap they share one dab's worth, so the axis gets no ridge. */
function applyDab(land: Land, twins: Twin[], patches: Patch[], shaped: Float32Array[], weights: Float32Array): void {
  const [{ firstX, firstZ, width }] = patches;
  const forEachColumn = (visit: (x: number, z: number, nth: number, at: number) => void): void => {
    twins.forEach((twin, nth) => {
      for (let z = firstZ, at = 0; z < firstZ + width; z++) {
        for (let x = firstX; x < firstX + width; x++, at++) {
          if (weights[at] > 0 && land.contains(x, z)) visit(twin.x(x, z), twin.z(x, z), nth, at);
        }
      }
    });
  };
  forEachColumn((worldX, worldZ, nth, at) => {
    let change = 0;
    let weight = 0;
    for (let other = 0; other < twins.length; other++) {
      const x = twins[other].inverse.x(worldX, worldZ) - firstX;
      const z = twins[other].inverse.z(worldX, worldZ) - firstZ;
      if (x < 0 || z < 0 || x >= width || z >= width) continue;
      const cell = z * width + x;
      change += weights[cell] * (shaped[other][cell] - patches[other].values[cell]);
      weight += weights[cell];
    }
    land.setHeight(worldX, worldZ, patches[nth].values[at] + change / Math.max(1, weight));
  });
  forEachColumn((x, z) => land.lay(x, z));
}
