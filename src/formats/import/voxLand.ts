import { FLOOR_M, IMPORT_SIZE, VOX_MAP } from '../../content/importing.ts';
import { paletteWith } from '../../content/mapPalette.ts';
import { THEMES, type ThemeId } from '../../content/mapThemes.ts';
import { MATERIALS } from '../../content/materials.ts';
import { FIRST_SOLID, type Palette, paletteEntry, STANDARD_PALETTE, VOXEL } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { InputError } from '../../core/inputError.ts';
import { clamp } from '../../core/scalar.ts';
import { type Grid, type Ground, gridOf } from '../../terrain/grid.ts';
import { quantise } from '../../terrain/import/quantise.ts';
import type { VoxScene } from '../sources/source.ts';
import { extended } from './drape.ts';
import { fittingSize } from './frame.ts';
import type { ImportOptions } from './importJob.ts';

/** A scene set on a map, a voxel for a voxel. */
export interface VoxLayout {
  /** The top of whatever a tank can't drive through. */
  readonly ground: Ground;
  readonly waterLevelM: number;
  readonly theme: ThemeId;
  readonly palette: Palette;
  /** The voxel for each of the scene's colour indices. */
  readonly voxelOf: Uint8Array;
  /** Where the scene's lowest layer lies. */
  readonly baseY: number;
  readonly isLand: boolean;
  /** The scene's cells in a column of the map. */
  cellsAt(x: number, z: number): Uint16Array;
}

const NO_CELLS = new Uint16Array();
const FLOOR = FLOOR_M * VOXELS_PER_M;

export function isLand({ size, columnStarts, cells }: VoxScene): boolean {
  let footed = 0;
  for (let column = 0; column < size.x * size.z; column++) {
    if (columnStarts[column + 1] > columnStarts[column] && cells[columnStarts[column]] >> 8 === 0) footed++;
  }
  return Math.min(size.x, size.z) >= IMPORT_SIZE.least && footed >= VOX_MAP.landShare * size.x * size.z;
}

/** In voxels. */
export function skylineOf({ size, columnStarts, cells }: VoxScene): Grid {
  return gridOf(size.x, size.z, (x, z) => {
    const end = columnStarts[z * size.x + x + 1];
    return end > columnStarts[z * size.x + x] ? (cells[end - 1] >> 8) + 1 : 0;
  });
}

/** Land fills its map, and is raised only as far as gives it ground to dig in. A thing stands amid open ground. */
export function layOutScene(scene: VoxScene, { crop, size, water, theme: askedTheme }: ImportOptions): VoxLayout {
  const land = isLand(scene);
  const [left, top] = [Math.floor(crop.left * scene.size.x), Math.floor(crop.top * scene.size.z)];
  const across = clamp(Math.round(crop.width * scene.size.x), 1, scene.size.x - left);
  const down = clamp(Math.round(crop.height * scene.size.z), 1, scene.size.z - top);
  const spare = size - fittingSize(Math.max(across, down));
  const [width, height] = [across, down].map((side) => (land ? fittingSize(side + spare) : size));
  const cellsAt = (x: number, z: number): Uint16Array => {
    const [inX, inZ] = [x - ((width - across) >> 1), z - ((height - down) >> 1)];
    if (!land && (inX < 0 || inZ < 0 || inX >= across || inZ >= down)) return NO_CELLS;
    const column = (top + clamp(inZ, 0, down - 1)) * scene.size.x + left + clamp(inX, 0, across - 1);
    return scene.cells.subarray(scene.columnStarts[column], scene.columnStarts[column + 1]);
  };

  const counts = colourCounts(scene);
  const theme = askedTheme ?? likeliestTheme(counts);
  const { palette, voxelOf } = paletteFor(scene, counts, paletteWith(THEMES[theme].colours), land);
  const isFirm = (cell: number): boolean => !MATERIALS[paletteEntry(palette, voxelOf[cell & 0xff]).material].crushable;
  const tops = gridOf(width, height, (x, z) => ((cellsAt(x, z).findLast(isFirm) ?? -1) >> 8) + 1);
  const [lowest, highest] = [Math.min, Math.max].map((pick) => tops.values.reduce((a, b) => pick(a, b)));
  // A map of the game's own comes back with its bedrock, at the height that it had.
  const baseY = land && voxelOf[scene.cells[0] & 0xff] === VOXEL.bedrock ? 0 : Math.max(2, FLOOR - (land ? lowest : 0));
  if (baseY + scene.size.y >= IMPORT_SIZE.tallest) {
    const room = IMPORT_SIZE.tallest - baseY - 1;
    throw new InputError(
      `${scene.name} is too tall for a map: it has ${scene.size.y} layers, and ${room} fit over the ground.`,
    );
  }
  const ground = { ...tops, values: tops.values.map((voxels) => (baseY + voxels) * VOXEL_M) };
  const waterLevelM = water ? Math.round(baseY + lowest + water * (highest - lowest)) * VOXEL_M : 0;
  return { ground, waterLevelM, theme, palette, voxelOf, baseY, isLand: land, cellsAt };
}

/** A scene as the editor's clips are, for stamping. */
export function stampOf(scene: VoxScene): { size: VoxScene['size']; voxels: Uint8Array; palette: Palette } {
  const { size, columnStarts, cells } = scene;
  if (size.x * size.y * size.z > VOX_MAP.mostStampVoxels) {
    throw new InputError(
      `${scene.name} is too large for a stamp, at ${size.x} × ${size.z} × ${size.y}. Import it as a map.`,
    );
  }
  const { palette, voxelOf } = paletteFor(scene, colourCounts(scene), STANDARD_PALETTE, false);
  const voxels = new Uint8Array(size.x * size.y * size.z);
  for (let column = 0; column < size.x * size.z; column++) {
    for (let at = columnStarts[column]; at < columnStarts[column + 1]; at++) {
      voxels[column * size.y + (cells[at] >> 8)] = voxelOf[cells[at] & 0xff];
    }
  }
  return { size, voxels, palette };
}

function colourCounts({ cells, colours }: VoxScene): Map<number, number> {
  const uses = new Uint32Array(colours.length);
  for (let at = 0; at < cells.length; at++) uses[cells[at] & 0xff]++;
  const counts = new Map<number, number>();
  uses.forEach((count, index) => {
    if (count > 0) counts.set(colours[index], count + (counts.get(colours[index]) ?? 0));
  });
  return counts;
}

function likeliestTheme(counts: ReadonlyMap<number, number>): ThemeId {
  const matches = (id: ThemeId): number =>
    paletteWith(THEMES[id].colours).filter(({ colour }) => counts.has(colour)).length;
  return (Object.keys(THEMES) as ThemeId[]).reduce((best, id) => (matches(id) > matches(best) ? id : best));
}

/** A colour that `base` has keeps its material. The rest are quantised into the free entries, as earth or as masonry. */
function paletteFor(
  scene: VoxScene,
  counts: ReadonlyMap<number, number>,
  base: Palette,
  isEarth: boolean,
): Pick<VoxLayout, 'palette' | 'voxelOf'> {
  const own = new Map(base.map(({ colour }, entry) => [colour, FIRST_SOLID + entry]));
  const { colours, indexOf } = quantise(
    new Map([...counts].filter(([colour]) => !own.has(colour))),
    256 - FIRST_SOLID - base.length,
  );
  const { palette, firstVoxel } = extended(base, colours, isEarth ? 'soil' : 'masonry');
  const voxelOf = Uint8Array.from(scene.colours, (colour, index) =>
    // Two entries may share a colour. In a file that the game wrote, the index says which.
    paletteEntry(base, index)?.colour === colour ? index : (own.get(colour) ?? firstVoxel + (indexOf.get(colour) ?? 0)),
  );
  return { palette, voxelOf };
}
