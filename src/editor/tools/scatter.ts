import { MAP_VOXEL } from '../../content/mapPalette.ts';
import { WATER } from '../../content/palette.ts';
import type { Theme } from '../../content/themes/theme.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { pick, random, randomStream } from '../../core/random.ts';
import { length2d } from '../../core/scalar.ts';
import { flatDistance, vec3 } from '../../core/vec3.ts';
import { surfaceHeight } from '../../voxel/columns.ts';
import { cellOf } from '../../voxel/world.ts';
import type { Canvas } from '../canvas.ts';
import { dabbing } from '../dabbing.ts';
import { plantClearer } from '../land/clearing.ts';
import { Geology } from '../land/geology.ts';
import { markersOf } from '../markers.ts';
import { choice, SIZE, share, toggle } from '../options.ts';
import { PLANT_CHOICES, type PropId, partsOf, standProp } from '../stamps/props.ts';
import type { Stroke, Tool } from '../tool.ts';
import type { ToolContext } from '../toolContext.ts';

const MIXES: Readonly<Record<string, { name: string; group: string; of(theme: Theme): readonly PropId[] }>> = {
  woods: {
    name: 'Woods',
    group: 'Of the biome',
    of: (theme) => [...theme.lowlandSpecies, ...theme.undergrowth.slice(0, 2)],
  },
  uplands: { name: 'Upland woods', group: 'Of the biome', of: (theme) => theme.uplandSpecies },
  undergrowth: { name: 'Undergrowth', group: 'Of the biome', of: (theme) => theme.undergrowth },
};

/** In voxels. Each square of this side is offered one prop a stroke, so a resting brush doesn't pile them up. */
const PLOT = 11;
const MOST_SLOPE = 0.7;
const CLEAR_OF_MARKERS_M = 7;

/** The height of the ground at a column, if a prop may stand there. */
function footing(canvas: Canvas, geology: Geology, id: PropId, ownX: number, ownZ: number): number | null {
  const { twin, ceiling, document } = canvas;
  const world = document.before();
  const [x, z] = [twin.x(ownX, ownZ), twin.z(ownX, ownZ)];
  const topAt = (dx: number, dz: number): number => geology.groundTop(world, x + dx, z + dz, ceiling);
  const top = topAt(0, 0);
  const skin = world.voxel(x, top - 1, z);
  const isOpen = [-2, 0, 2].every((dx) =>
    [-2, 0, 2].every(
      (dz) => Math.min(ceiling, surfaceHeight(world, x + dx, z + dz)) === topAt(dx, dz) || ceiling < world.size.y,
    ),
  );
  const isWet = world.voxel(x, top, z) === WATER;
  const at = vec3(x * VOXEL_M, 0, z * VOXEL_M);
  const suits =
    top > 0 &&
    top < ceiling &&
    isOpen &&
    canvas.allowed[skin] === 1 &&
    skin !== geology.mapVoxel[MAP_VOXEL.road] &&
    (id === 'boulder' || isWet === (id === 'coral')) &&
    length2d(topAt(2, 0) - topAt(-2, 0), topAt(0, 2) - topAt(0, -2)) <= 4 * MOST_SLOPE &&
    markersOf(document.settings).every(({ position }) => flatDistance(position, at) > CLEAR_OF_MARKERS_M);
  return suits ? top : null;
}

function planting(bench: ToolContext): (x: number, z: number) => void {
  const { values } = bench;
  const geology = new Geology(bench.document.settings);
  const kinds = MIXES[values.props]?.of(geology.theme) ?? [values.props as PropId];
  const canvases = bench.canvases();
  const seed = bench.seed++;
  const offered = new Set<string>();
  const radius = values.sizeM * VOXELS_PER_M;
  return (middleX, middleZ) => {
    for (let plotZ = Math.floor((middleZ - radius) / PLOT); plotZ * PLOT < middleZ + radius; plotZ++) {
      for (let plotX = Math.floor((middleX - radius) / PLOT); plotX * PLOT < middleX + radius; plotX++) {
        const plot = `${plotX} ${plotZ}`;
        const stream = randomStream(seed, plot);
        const [x, z] = [plotX, plotZ].map((along) => Math.floor((along + 0.8 * random(stream)) * PLOT));
        if (length2d(x - middleX, z - middleZ) > radius || offered.has(plot)) continue;
        offered.add(plot);
        if (random(stream) > values.strength || !canvases[0].contains(x, z)) continue;
        const id = pick(stream, kinds);
        const parts = partsOf(id, Math.floor(4 * random(stream)), stream.state);
        for (const canvas of canvases) {
          const y = footing(canvas, geology, id, x, z);
          if (y !== null) standProp(canvas, geology, parts, vec3(x, y, z));
        }
      }
    }
  };
}

function clearing(bench: ToolContext): (x: number, z: number) => void {
  const geology = new Geology(bench.document.settings);
  const radius = Math.ceil(bench.values.sizeM * VOXELS_PER_M);
  const clearers = bench.canvases().map((canvas) => ({ ...canvas, clear: plantClearer(canvas) }));
  return (middleX, middleZ) => {
    for (const { world, twin, ceiling, clear } of clearers) {
      for (let z = middleZ - radius; z <= middleZ + radius; z++) {
        for (let x = middleX - radius; x <= middleX + radius; x++) {
          if (length2d(x - middleX, z - middleZ) > radius) continue;
          const top = geology.groundTop(world, twin.x(x, z), twin.z(x, z), ceiling);
          clear(x, z, top, top + 1);
        }
      }
    }
  };
}

export const SCATTER: Tool = {
  name: 'Scatter',
  hint: 'Drag to plant woods or strew stones. They keep off roads, cliffs and starts.',
  group: 'build',
  shortcut: 'KeyN',
  options: [
    choice('props', 'Of', { ...MIXES, ...PLANT_CHOICES }),
    SIZE,
    share('strength', 'Density', 0.05),
    toggle('isErasing', 'Clear plants'),
  ],
  defaults: { sizeM: 14 },
  preview: ({ values }, pointer) =>
    pointer
      ? [
          {
            kind: 'ring',
            tone: values.isErasing || pointer.isInverted ? 'remove' : 'add',
            centre: pointer.point,
            radiusM: values.sizeM,
          },
        ]
      : [],
  press(bench, first): Stroke {
    const work = bench.values.isErasing || first.isInverted ? clearing(bench) : planting(bench);
    bench.aimAtGroundAsItIs();
    return dabbing(first, bench.values.sizeM, false, ({ point }) => work(cellOf(point).x, cellOf(point).z));
  },
};
