import { paletteWith } from '../../src/content/mapPalette.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { DOWN, vec3 } from '../../src/core/vec3.ts';
import { EditorDocument } from '../../src/editor/document.ts';
import { Workbench } from '../../src/editor/workbench.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { worldFromHeights } from './worlds.ts';

export const PLAIN_M = 16;

/** A map of grass, with the generated maps' palette. */
export function meadow(
  heightM = (_x, _z) => PLAIN_M,
  { size = vec3(128, 96, 128), waterLevelM = 0, starts = [] } = {},
) {
  const world = worldFromHeights(heightM, { size, voxel: VOXEL.grass, waterLevelM });
  return {
    name: 'Meadow',
    world: { ...world.snapshot(), palette: paletteWith({}) },
    starts: starts.map(([x, z]) => ({ position: vec3(x, heightM(x, z), z), yaw: 0 })),
  };
}

/** A workbench, and ways to use it from straight above, as a pointer would. */
export function editing(map) {
  const document = new EditorDocument(map);
  const bench = new Workbench(document);
  const { world } = document;
  const pointAt = ([xM, zM], more = {}) => ({ ...bench.pick(vec3(xM, 200, zM), DOWN), ...more });
  /** Drags through `spots`, and rests on the last for `restDabs`. */
  const stroke = (tool, values, spots, { restDabs = 0, ...more } = {}) => {
    bench.choose(tool);
    bench.setValues(values);
    bench.press(pointAt(spots[0], more));
    for (const spot of [...spots.slice(1), ...new Array(restDabs).fill(spots.at(-1))])
      bench.drag(pointAt(spot, more), 1 / 30);
    bench.release();
  };
  const path = (pathKind, spots, widthM = 8) => {
    for (const spot of spots) stroke('path', { pathKind, widthM }, [spot]);
    bench.run('build');
  };
  /** In the smallest slices. */
  const sweep = (start) => {
    bench.sweep('Whole map', start);
    while (bench.progress) bench.sweepOn(() => false);
  };
  const heightM = (xM, zM) => surfaceHeight(world, Math.floor(2 * xM), Math.floor(2 * zM)) / 2;
  const voxelAt = (xM, yM, zM) => world.voxelAt(vec3(xM, yM, zM));
  const count = (isCounted) => {
    let sum = 0;
    for (const { patternOf, patternVoxels } of world.chunks) {
      const sums = [];
      for (const pattern of patternOf) {
        sums[pattern] ??= patternVoxels.subarray(32 * pattern, 32 * pattern + 32).filter(isCounted).length;
        sum += sums[pattern];
      }
    }
    return sum;
  };
  return { document, bench, world, pointAt, stroke, path, sweep, heightM, voxelAt, count };
}
