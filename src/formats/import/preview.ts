import { MAP_VOXEL, type MapVoxelName } from '../../content/mapPalette.ts';
import { THEMES, type ThemeId } from '../../content/mapThemes.ts';
import { paletteEntry } from '../../content/palette.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { cellAt, type Grid, slopeAt } from '../../terrain/grid.ts';
import { type Design, designOf } from './design.ts';
import { aspectOf } from './frame.ts';
import { type ImportJob, type LayerSource, NO_CROP } from './importJob.ts';
import { shapeOfSource } from './layers.ts';

/** Fit for `new ImageData(rgba, width, height)`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** The map from above, and what was chosen for the options that are null. */
export interface ImportPreview extends Picture {
  /** The map's, in voxels. With the picture's width it gives the scale, to draw a tank by. */
  readonly size: Vec3;
  readonly reliefM: number;
  readonly water: number;
  readonly theme: ThemeId;
  /** The share of the map that lies in wide, drivable plains. */
  readonly drivableShare: number;
}

const MOST_PIXELS = 512;
const WATER_COLOURS = { shallow: 0x6c_b8c4, deep: 0x24_5c8c, deepM: 4 } as const;
const SOURCE_COLOURS = { low: 0x55_7a48, middle: 0xb8_a878, high: 0xf4_f0e8 } as const;
/** Ground turns to the colour of rock between these slopes, over which it becomes too steep to drive. */
const BARING_SLOPES = [0.5, 1.05] as const;

/** At most 512 pixels a side. Throws an `InputError` for bad options, such as a formula that can't be read. */
export function previewImport(job: ImportJob): ImportPreview {
  const design = designOf(job);
  const { recipe, reliefM, water, drivableShare } = design;
  const { ground, waterLevelM, worldHeight, dressing } = recipe;
  const landColourAt = landColours(design);
  const picture = shaded(ground, 2, (x, z) => {
    const depthM = waterLevelM - cellAt(ground, x, z);
    if (depthM <= 0) return { colour: landColourAt(x, z), relief: 1 };
    return {
      colour: mixed(WATER_COLOURS.shallow, WATER_COLOURS.deep, smoothstep(0, WATER_COLOURS.deepM, depthM)),
      relief: 0.25,
    };
  });
  return {
    ...picture,
    size: vec3(ground.width, worldHeight, ground.height),
    reliefM,
    water,
    theme: dressing.theme,
    drivableShare,
  };
}

/** The whole of a source, stretched over its own range and shaded, to choose a crop on or to stand for a layer. */
export function previewSource(source: LayerSource): Picture {
  const aspect = aspectOf(source);
  const [width, height] = [aspect, 1 / aspect].map((share) => clamp(Math.round(MOST_PIXELS * share), 1, MOST_PIXELS));
  // A copy, so that what is remembered of the source for the map's own preview stays.
  const shape = shapeOfSource({ ...source }, { crop: NO_CROP, width, height, keepsTerraces: false });
  const { low, middle, high } = SOURCE_COLOURS;
  return shaded(shape, MOST_PIXELS / 10, (x, y) => {
    const share = cellAt(shape, x, y);
    if (share < (shape.seaLevel ?? 0)) return { colour: WATER_COLOURS.deep, relief: 0.25 };
    return { colour: share < 0.5 ? mixed(low, middle, 2 * share) : mixed(middle, high, 2 * share - 1), relief: 1 };
  });
}

function landColours({ recipe, palette, scene, reliefM }: Design): (x: number, z: number) => number {
  const { ground, waterLevelM, drape, dressing } = recipe;
  const { skins } = THEMES[dressing.theme];
  const colourOf = (name: MapVoxelName): number => paletteEntry(palette, MAP_VOXEL[name]).colour;
  const lowestM = ground.values.reduce((a, b) => Math.min(a, b));
  return (x, z) => {
    const cell = scene?.cellsAt(x, z).at(-1);
    const voxel = cell === undefined ? drape?.[z * ground.width + x] : scene?.voxelOf[cell & 0xff];
    if (voxel) return paletteEntry(palette, voxel).colour;
    const heightM = cellAt(ground, x, z);
    const zone = skins.heights.findLast(([fromM]) => heightM - waterLevelM > fromM);
    const skin = colourOf(heightM - waterLevelM < skins.shoreM / 2 ? 'sand' : (zone?.[1] ?? skins.ground));
    // High ground is paler, so that a plateau can be told from the plain under it.
    const tinted = mixed(skin, SOURCE_COLOURS.high, (0.35 * (heightM - lowestM)) / Math.max(reliefM, 8));
    return scene ? tinted : mixed(tinted, colourOf('warmRock'), smoothstep(...BARING_SLOPES, slopeAt(ground, x, z)));
  };
}

/** Lit from the top left, as maps are. `cellsAUnit` is how many cells wide one of the grid's units is tall. */
function shaded(
  grid: Grid,
  cellsAUnit: number,
  look: (x: number, y: number) => { colour: number; relief: number },
): Picture {
  const step = Math.max(1, Math.max(grid.width, grid.height) / MOST_PIXELS);
  const [width, height, reach] = [Math.round(grid.width / step), Math.round(grid.height / step), Math.ceil(step)];
  const rgba = new Uint8ClampedArray(4 * width * height).fill(0xff);
  for (let row = 0, at = 0; row < height; row++) {
    for (let pixel = 0; pixel < width; pixel++, at += 4) {
      const [x, y] = [Math.floor(pixel * step), Math.floor(row * step)];
      const east = ((cellAt(grid, x + reach, y) - cellAt(grid, x - reach, y)) * cellsAUnit) / (2 * reach);
      const south = ((cellAt(grid, x, y + reach) - cellAt(grid, x, y - reach)) * cellsAUnit) / (2 * reach);
      const sun = (1 + 0.9 * (east + south)) / Math.sqrt(1 + east * east + south * south);
      const { colour, relief } = look(x, y);
      const light = lerp(1, 0.38 + 0.62 * Math.max(0, sun), relief);
      for (let channel = 0; channel < 3; channel++)
        rgba[at + channel] = ((colour >> (16 - 8 * channel)) & 0xff) * light;
    }
  }
  return { width, height, rgba };
}

function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    lerp((from >> shift) & 0xff, (to >> shift) & 0xff, Math.min(1, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}
