import { paletteEntry } from '../../content/palette.ts';
import { clamp } from '../../core/scalar.ts';
import type { Picture } from '../../ui/instruments/feed.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { mixColours, setPixel } from './pixels.ts';
import { type ColumnReading, readColumn, SHOWN } from './reliefColumns.ts';

const COLOURS = {
  shallows: 0x62aec4,
  deeps: 0x27628f,
  scorch: 0x2e1d12,
  bridge: 0xfffaf0,
  bridgeEdge: 0x14181c,
  tunnel: 0x2a1a0c,
  tunnelEdge: 0xffb52e,
  flooded: 0x22c4ff,
};

// Lengths from here on are in voxels.
export const TILE_SIZE = 32;
/** Slopes are taken across this far either side, or each half-metre step would show as a stripe. */
export const SLOPE_REACH = 3;
const EDGE_WIDTH = 2;
const FULLY_DEEP = 8;
const ROW = TILE_SIZE + 2 * SLOPE_REACH;

const blankReading = (): ColumnReading => ({ height: 0, topVoxel: 0, shown: 0 });
/** Those being painted, and all round them. */
const columns = Array.from({ length: ROW * ROW }, blankReading);
const first = blankReading();

/** Columns within one tile, the last included. */
export interface Area {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** Paints a pixel a column, wrapping round the picture's edges. What is lower than in `unscarred` is scorched. */
export function paintArea(picture: Picture, world: VoxelWorld, unscarred: VoxelWorld | null, area: Area): void {
  const { west, north, east, south } = area;
  const indexOf = (x: number, z: number): number => (z - north + SLOPE_REACH) * ROW + x - west + SLOPE_REACH;
  for (let z = north - SLOPE_REACH; z <= south + SLOPE_REACH; z++) {
    for (let x = west - SLOPE_REACH; x <= east + SLOPE_REACH; x++) {
      readColumn(world, clamp(x, 0, world.size.x - 1) | 0, clamp(z, 0, world.size.z - 1) | 0, columns[indexOf(x, z)]);
    }
  }
  for (let z = north; z <= south; z++) {
    for (let x = west; x <= east; x++) {
      const at = indexOf(x, z);
      const dug = unscarred ? readColumn(unscarred, x, z, first).height - columns[at].height : 0;
      paintColumn(picture, (z % picture.height) * picture.width + (x % picture.width), world, at, dug);
    }
  }
}

function paintColumn(picture: Picture, pixel: number, world: VoxelWorld, at: number, dug: number): void {
  const { shown, height, topVoxel } = columns[at];
  if (shown >= SHOWN.tunnel) {
    const inside = shown === SHOWN.flooded ? COLOURS.flooded : COLOURS.tunnel;
    setPixel(picture, pixel, isAtEdge(at, SHOWN.tunnel) ? COLOURS.tunnelEdge : inside, 1);
  } else if (shown === SHOWN.bridge) {
    setPixel(picture, pixel, isAtEdge(at, SHOWN.bridge) ? COLOURS.bridgeEdge : COLOURS.bridge, 1);
  } else if (shown === SHOWN.water) {
    const depth = Math.min(1, (world.waterLevel - height) / FULLY_DEEP);
    setPixel(picture, pixel, mixColours(COLOURS.shallows, COLOURS.deeps, depth), 1);
  } else {
    const { colour } = paletteEntry(world.palette, topVoxel);
    const scorched = dug > 0 ? mixColours(colour, COLOURS.scorch, Math.min(0.75, 0.3 + dug * 0.08)) : colour;
    setPixel(picture, pixel, scorched, lightAt(at, height / world.size.y) * (shown === SHOWN.plant ? 0.85 : 1));
  }
}

/** Whether a column nearby shows as something less than `least`. */
function isAtEdge(at: number, least: number): boolean {
  return [1, -1, ROW, -ROW].some((step) => columns[at + step * EDGE_WIDTH].shown < least);
}

/** Lit from the low corner of the map. Cliffs are darker whichever way they face, and high ground is lighter. */
function lightAt(at: number, altitude: number): number {
  let riseX = 0;
  let riseZ = 0;
  for (let step = 1; step <= SLOPE_REACH; step++) {
    riseX += columns[at + step].height - columns[at - step].height;
    riseZ += columns[at + step * ROW].height - columns[at - step * ROW].height;
  }
  const run = SLOPE_REACH * (SLOPE_REACH + 1);
  const steepness = Math.sqrt(riseX * riseX + riseZ * riseZ) / run;
  return 0.72 + 0.7 * altitude + 0.3 * clamp((riseX + riseZ) / run, -1, 1) - 0.14 * Math.min(steepness, 1.5);
}
