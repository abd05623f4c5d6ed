import type { Bounds } from '../../core/box.ts';
import { clamp, length2d } from '../../core/scalar.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { Patch, ReliefPicture } from '../../ui/instruments/feed.ts';
import { cellOf, VoxelWorld } from '../../voxel/world.ts';
import { blankPicture } from './pixels.ts';
import { type Area, paintArea, SLOPE_REACH, TILE_SIZE } from './reliefTile.ts';

/** A standard map, and more than the minimap ever shows. */
const MOST_TILES = 16;

/** A square of the picture. */
interface Slot extends Patch {
  /** The tile of the map that it is for. */
  tile: number;
  /** What of it is yet to be painted. */
  stale: Area | null;
}

/**
 * A shaded map of the terrain round a place, with whatever has been dug, blasted or built picked out. It is painted
 * a little at a time, and its picture wraps round, so neither its cost nor its size follows the terrain's.
 */
export class Relief implements ReliefPicture {
  readonly width: number;
  readonly height: number;
  readonly pixels: ReliefPicture['pixels'];
  readonly corner = { x: -1, y: -1 };
  private readonly unscarred: VoxelWorld;
  private readonly changedTiles = new Set<number>();
  private readonly slots: Slot[] = [];
  private readonly repainted = new Set<Slot>();

  constructor(
    private readonly world: VoxelWorld,
    near: Vec3,
  ) {
    const [width, height] = [world.size.x, world.size.z].map((side) => Math.min(side, MOST_TILES * TILE_SIZE));
    ({ width: this.width, height: this.height, pixels: this.pixels } = blankPicture(width, height));
    this.unscarred = new VoxelWorld(world.snapshot());
    for (let y = 0; y < height; y += TILE_SIZE) {
      for (let x = 0; x < width; x += TILE_SIZE) this.slots.push({ x, y, size: TILE_SIZE, tile: -1, stale: null });
    }
    this.follow(near, Infinity);
    this.repainted.clear();
  }

  /** Notes a change to these voxels. */
  update({ min, max }: Bounds): void {
    const { size } = this.world;
    const [west, east] = [Math.max(0, min.x - SLOPE_REACH), Math.min(size.x - 1, max.x + SLOPE_REACH)];
    const [north, south] = [Math.max(0, min.z - SLOPE_REACH), Math.min(size.z - 1, max.z + SLOPE_REACH)];
    for (let z = north & -TILE_SIZE; z <= south; z += TILE_SIZE) {
      for (let x = west & -TILE_SIZE; x <= east; x += TILE_SIZE) {
        const slot = this.slotFor(x, z);
        this.changedTiles.add(z * size.x + x);
        if (slot.tile !== z * size.x + x) continue;
        const was = slot.stale ?? { west, north, east, south };
        slot.stale = {
          west: Math.max(x, Math.min(west, was.west)),
          north: Math.max(z, Math.min(north, was.north)),
          east: Math.min(x + TILE_SIZE - 1, Math.max(east, was.east)),
          south: Math.min(z + TILE_SIZE - 1, Math.max(south, was.south)),
        };
      }
    }
  }

  /** Moves over a place, and paints up to this many of the tiles that need it, nearest first. */
  follow(place: Vec3, mostTiles: number): void {
    const { x, z } = cellOf(place);
    this.moveOver(x, z);
    const distanceTo = ({ stale }: Slot): number => (stale ? length2d(stale.west - x, stale.north - z) : 0);
    const due = this.slots.filter(({ stale }) => stale).sort((a, b) => distanceTo(a) - distanceTo(b));
    for (const slot of due.slice(0, mostTiles)) {
      paintArea(this, this.world, this.changedTiles.has(slot.tile) ? this.unscarred : null, slot.stale as Area);
      slot.stale = null;
      this.repainted.add(slot);
    }
  }

  takeRepainted(): Patch[] {
    const patches = [...this.repainted];
    this.repainted.clear();
    return patches;
  }

  private moveOver(middleX: number, middleZ: number): void {
    const { width, height, world } = this;
    const firstOf = (middle: number, span: number, side: number): number =>
      clamp(Math.round((middle - span / 2) / TILE_SIZE) * TILE_SIZE, 0, side - span) | 0;
    const corner = { x: firstOf(middleX, width, world.size.x), y: firstOf(middleZ, height, world.size.z) };
    if (corner.x === this.corner.x && corner.y === this.corner.y) return;
    Object.assign(this.corner, corner);
    for (let z = corner.y; z < corner.y + height; z += TILE_SIZE) {
      for (let x = corner.x; x < corner.x + width; x += TILE_SIZE) {
        const slot = this.slotFor(x, z);
        if (slot.tile === z * world.size.x + x) continue;
        slot.tile = z * world.size.x + x;
        slot.stale = { west: x, north: z, east: x + TILE_SIZE - 1, south: z + TILE_SIZE - 1 };
        // Until its turn comes it is blank, and not a picture of somewhere else.
        for (let row = slot.y; row < slot.y + TILE_SIZE; row++) {
          this.pixels.fill(0, 4 * (row * width + slot.x), 4 * (row * width + slot.x + TILE_SIZE));
        }
        this.repainted.add(slot);
      }
    }
  }

  private slotFor(firstX: number, firstZ: number): Slot {
    return this.slots[(((firstZ % this.height) / TILE_SIZE) * this.width + (firstX % this.width)) / TILE_SIZE];
  }
}
