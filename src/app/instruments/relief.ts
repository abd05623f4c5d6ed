import { AIR, FIRST_SOLID, paletteEntry, WATER } from '../../content/palette.ts';
import type { Bounds } from '../../core/box.ts';
import { clamp } from '../../core/scalar.ts';
import type { Patch, ReliefPicture } from '../../ui/instruments/feed.ts';
import { firstAbove, floorBelow, surfaceHeight } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { earthHeight } from './earthHeight.ts';
import { blankPicture, mixColours, setPixel } from './pixels.ts';

/** What a column shows as. */
const SHOWN = { ground: 0, plant: 1, water: 2, bridge: 3, tunnel: 4, flooded: 5 } as const;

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
/** Slopes are taken across this far either side, or each half-metre step would show as a stripe. */
const SLOPE_REACH = 3;
const EDGE_WIDTH = 2;
const LOWEST_TUNNEL = 3;
const FULLY_DEEP = 8;
const PATCH_SIZE = 32;

/** A shaded map of a terrain, with whatever has been dug, blasted or built picked out. */
export class Relief implements ReliefPicture {
  readonly width: number;
  readonly height: number;
  readonly pixels: ReliefPicture['pixels'];
  /** Of the ground, without plants or bridges. */
  private readonly heights: Uint16Array;
  private readonly firstHeights: Uint16Array;
  private readonly topVoxels: Uint8Array;
  private readonly shown: Uint8Array;
  private readonly repainted = new Map<number, Patch>();

  constructor(private readonly world: VoxelWorld) {
    ({ width: this.width, height: this.height, pixels: this.pixels } = blankPicture(world.size.x, world.size.z));
    const count = this.width * this.height;
    this.heights = new Uint16Array(count);
    this.topVoxels = new Uint8Array(count);
    this.shown = new Uint8Array(count);
    const whole = { min: { x: 0, y: 0, z: 0 }, max: world.size };
    this.forColumns(whole, 0, (x, z) => this.read(x, z));
    this.firstHeights = this.heights.slice();
    this.forColumns(whole, 0, (x, z) => this.paint(x, z));
  }

  /** Follows a change to these voxels. */
  update(changed: Bounds): void {
    this.forColumns(changed, 0, (x, z) => this.read(x, z));
    this.forColumns(changed, SLOPE_REACH, (x, z) => {
      this.paint(x, z);
      const [left, top] = [x - (x % PATCH_SIZE), z - (z % PATCH_SIZE)];
      const key = top * this.width + left;
      if (!this.repainted.has(key)) this.repainted.set(key, { x: left, y: top, size: PATCH_SIZE });
    });
  }

  takeRepainted(): Patch[] {
    const patches = [...this.repainted.values()];
    this.repainted.clear();
    return patches;
  }

  private forColumns({ min, max }: Bounds, margin: number, visit: (x: number, z: number) => void): void {
    for (let z = Math.max(0, min.z - margin); z <= Math.min(this.height - 1, max.z + margin); z++) {
      for (let x = Math.max(0, min.x - margin); x <= Math.min(this.width - 1, max.x + margin); x++) visit(x, z);
    }
  }

  private indexNear(x: number, z: number): number {
    return clamp(z, 0, this.height - 1) * this.width + clamp(x, 0, this.width - 1);
  }

  private read(x: number, z: number): void {
    const { world } = this;
    const index = z * this.width + x;
    let top = surfaceHeight(world, x, z);
    let shown: number = world.voxel(x, top, z) === WATER ? SHOWN.water : SHOWN.ground;
    this.topVoxels[index] = top > 0 ? world.voxel(x, top - 1, z) : FIRST_SOLID;
    for (; top > 0; top = floorBelow(world, x, top - 2, z)) {
      const { isDeck, crushable } = world.materialOf(world.voxel(x, top - 1, z));
      if (!isDeck && !crushable) break;
      if (shown !== SHOWN.bridge) shown = isDeck ? SHOWN.bridge : SHOWN.plant;
    }
    this.heights[index] = top;
    this.shown[index] = this.hollowIn(x, z) ?? shown;
  }

  private hollowIn(x: number, z: number): number | null {
    const { world } = this;
    const earthTop = earthHeight(world, x, z);
    let found: number | null = null;
    for (let floor = firstAbove(world, x, 0, z, 'empty'); floor < earthTop; ) {
      const ceiling = firstAbove(world, x, floor, z, 'solid');
      if (ceiling - floor >= LOWEST_TUNNEL) found = world.voxel(x, floor, z) === AIR ? SHOWN.tunnel : SHOWN.flooded;
      floor = firstAbove(world, x, ceiling, z, 'empty');
    }
    return found;
  }

  private paint(x: number, z: number): void {
    const index = z * this.width + x;
    const shown = this.shown[index];
    const height = this.heights[index];
    if (shown >= SHOWN.tunnel) {
      const inside = shown === SHOWN.flooded ? COLOURS.flooded : COLOURS.tunnel;
      setPixel(this, index, this.isAtEdge(x, z, SHOWN.tunnel) ? COLOURS.tunnelEdge : inside, 1);
    } else if (shown === SHOWN.bridge) {
      setPixel(this, index, this.isAtEdge(x, z, SHOWN.bridge) ? COLOURS.bridgeEdge : COLOURS.bridge, 1);
    } else if (shown === SHOWN.water) {
      const depth = Math.min(1, (this.world.waterLevel - height) / FULLY_DEEP);
      setPixel(this, index, mixColours(COLOURS.shallows, COLOURS.deeps, depth), 1);
    } else {
      const { colour } = paletteEntry(this.world.palette, this.topVoxels[index]);
      const dug = this.firstHeights[index] - height;
      const scorched = dug > 0 ? mixColours(colour, COLOURS.scorch, Math.min(0.75, 0.3 + dug * 0.08)) : colour;
      setPixel(this, index, scorched, this.lightAt(x, z) * (shown === SHOWN.plant ? 0.85 : 1));
    }
  }

  /** Whether a column nearby shows as something less than `least`. */
  private isAtEdge(x: number, z: number, least: number): boolean {
    const isLess = (stepX: number, stepZ: number): boolean => this.shown[this.indexNear(x + stepX, z + stepZ)] < least;
    return isLess(EDGE_WIDTH, 0) || isLess(-EDGE_WIDTH, 0) || isLess(0, EDGE_WIDTH) || isLess(0, -EDGE_WIDTH);
  }

  /** Lit from the low corner of the map. Cliffs are darker whichever way they face, and high ground is lighter. */
  private lightAt(x: number, z: number): number {
    const { heights } = this;
    let riseX = 0;
    let riseZ = 0;
    for (let step = 1; step <= SLOPE_REACH; step++) {
      riseX += heights[this.indexNear(x + step, z)] - heights[this.indexNear(x - step, z)];
      riseZ += heights[this.indexNear(x, z + step)] - heights[this.indexNear(x, z - step)];
    }
    const run = SLOPE_REACH * (SLOPE_REACH + 1);
    const steepness = Math.sqrt(riseX * riseX + riseZ * riseZ) / run;
    const altitude = heights[z * this.width + x] / this.world.size.y;
    return 0.72 + 0.7 * altitude + 0.3 * clamp((riseX + riseZ) / run, -1, 1) - 0.14 * Math.min(steepness, 1.5);
  }
}
