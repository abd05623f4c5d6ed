import { BRUSH, SOIL } from '../../content/editing.ts';
import { AIR, FIRST_SOLID, WATER } from '../../content/palette.ts';
import { VOXELS_PER_M } from '../../content/units.ts';
import { clamp, length2d, lerp, smoothstep } from '../../core/scalar.ts';
import { BEDROCK_DEPTH, SKIN_DEPTH } from '../../terrain/layers.ts';
import { CHUNK_COLUMNS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, columnIndex } from '../../voxel/chunk.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Canvas } from '../canvas.ts';
import { Geology } from './geology.ts';
import { reseatPlants } from './plants.ts';

/** A stack's columns. */
interface Tile {
  /** As the stroke began; 0 where there is no ground to move. */
  readonly firstTops: Uint16Array;
  readonly firstHeights: Float32Array;
  readonly tops: Uint16Array;
  readonly heights: Float32Array;
}

const REACH = 2;
const PADDED = CHUNK_SIZE + 2 * REACH;
const TENT = [1, 2, 3, 2, 1].map((weight) => weight / 9);
const ROOF = BRUSH.roofM * VOXELS_PER_M;

/**
 * The surface of the ground, for one stroke, as heights finer than a voxel: soft hills need them. Each column is always
 * remade from what it was as the stroke began, so its soil and paint ride up and down whole.
 */
export class Land {
  readonly geology: Geology;
  private readonly before: VoxelWorld;
  private readonly tiles: (Tile | undefined)[] = [];
  private readonly column: Uint8Array;
  /** The columns that were moved from under a plant, as x, y, z of its foot. */
  private readonly uprooted: number[] = [];

  /** It works in the world's own coordinates, so `canvas` is the first twin's. */
  constructor(private readonly canvas: Canvas) {
    this.geology = new Geology(canvas.document.settings);
    this.before = canvas.document.before();
    this.column = new Uint8Array(this.before.size.y);
  }

  contains(x: number, z: number): boolean {
    return this.before.contains(x, 0, z);
  }

  /** In voxels. Off the map it is the edge's; NaN where the cutaway passes through the ground. */
  height(x: number, z: number): number {
    const insideX = clamp(x, 0, this.before.size.x - 1) | 0;
    const insideZ = clamp(z, 0, this.before.size.z - 1) | 0;
    return this.tileAt(insideX, insideZ).heights[columnIndex(insideX, insideZ)];
  }

  /** The voxels follow at `lay`, which wants the neighbours' heights set first. */
  setHeight(x: number, z: number, height: number): void {
    const tile = this.tileAt(x, z);
    const at = columnIndex(x, z);
    const top = tile.firstTops[at];
    if (top === 0 || !this.canvas.allowed[this.before.voxel(x, top - 1, z)]) return;
    const lowest = height < top ? this.lowestTop(x, z, top, Math.round(height)) : 0;
    tile.heights[at] = clamp(height, lowest - 0.49, Math.max(top, this.canvas.ceiling - 1) + 0.49);
  }

  /** Makes a column's voxels match its height. `paving` replaces its skin. */
  lay(x: number, z: number, paving = AIR): void {
    const { before, geology, column } = this;
    const tile = this.tileAt(x, z);
    const at = columnIndex(x, z);
    const firstTop = tile.firstTops[at];
    const lastTop = tile.tops[at];
    const top = Math.round(tile.heights[at]);
    if (firstTop === 0 || (top === lastTop && paving === AIR)) return;
    let skin = before.voxel(x, firstTop - 1, z);
    if (!this.canvas.allowed[skin]) return;
    tile.tops[at] = top;

    const fromY = Math.max(0, Math.min(firstTop, lastTop, top) - SOIL.deepestVoxels);
    const toY = Math.max(firstTop, lastTop, top);
    for (let y = fromY; y < toY; y++) column[y] = before.voxel(x, y, z);
    let earthFloor = Math.min(firstTop, top);
    while (earthFloor > Math.max(fromY, BEDROCK_DEPTH) && geology.isEarth[column[earthFloor - 1]]) earthFloor--;

    const slope = this.slopeAt(x, z, tile, 'heights');
    const wasBare = !geology.isSoil[skin] && this.slopeAt(x, z, tile, 'firstHeights') > SOIL.thinsFromSlope;
    if (paving !== AIR) skin = paving;
    else if (wasBare) skin = geology.skinAt(x, z, top);
    else if (geology.isNaturalSkin[skin]) {
      const natural = geology.skinAt(x, z, top);
      if (natural !== geology.skinAt(x, z, firstTop) || skin === geology.skinAt(x, z, 0)) skin = natural;
    }
    // Soil thins toward cliffs, as on generated maps, and the beds show.
    const thinned = lerp(SOIL.deepestVoxels, SKIN_DEPTH, smoothstep(SOIL.thinsFromSlope, 1, slope));
    const depth = Math.min(top - earthFloor, slope > SOIL.cliffSlope && paving === AIR ? 0 : Math.round(thinned));
    let bedsFrom = Math.min(firstTop, top - depth);
    while (bedsFrom > Math.max(earthFloor, firstTop - SOIL.deepestVoxels) && geology.isSoil[column[bedsFrom - 1]]) {
      bedsFrom--;
    }
    if (top <= firstTop) bedsFrom = Math.max(bedsFrom, top - SOIL.deepestVoxels);
    geology.layBeds(column, x, z, bedsFrom, top - depth);
    geology.laySoil(column, top, depth, skin);

    // Earth goes round what is built; and what stood on the ground is carried down to it.
    for (let y = firstTop; y < top; y++) {
      const built = before.voxel(x, y, z);
      if (built >= FIRST_SOLID && !geology.isPlant[built]) column[y] = built;
    }
    const standing = before.voxel(x, firstTop, z);
    const waterLevel =
      top < Math.min(firstTop, this.canvas.world.waterLevel) && this.isOpenToWater(x, firstTop, z)
        ? this.canvas.world.waterLevel
        : 0;
    for (let y = top; y < firstTop; y++) column[y] = standing >= FIRST_SOLID ? standing : y < waterLevel ? WATER : AIR;
    if (geology.isPlant[standing] && lastTop === firstTop) this.uprooted.push(x, firstTop, z);
    this.canvas.document.writeColumn(x, z, column, fromY, toY);
  }

  /** Stands the trees, whole, on the ground as it is now. */
  finish(): void {
    const topAt = (x: number, z: number): number => this.tileAt(x, z).tops[columnIndex(x, z)];
    reseatPlants(this.canvas.document, this.geology, this.uprooted, topAt);
  }

  /** A hollow in open land fills from the ground; the floor of a tunnel or of a dry pit does not. */
  private isOpenToWater(x: number, top: number, z: number): boolean {
    if (top < this.canvas.world.waterLevel) return this.before.voxel(x, top, z) !== AIR;
    return this.geology.groundTop(this.before, x, z, this.before.size.y) === top;
  }

  /** Ground is not lowered into the bedrock, nor so far that a tunnel loses its roof. */
  private lowestTop(x: number, z: number, top: number, wanted: number): number {
    for (let y = top - 1; y >= wanted - ROOF; y--) {
      if (y < BEDROCK_DEPTH) return Math.min(top, BEDROCK_DEPTH + 1);
      const voxel = this.before.voxel(x, y, z);
      if (!this.geology.isEarth[voxel]) return Math.min(top, y + 1 + (voxel < FIRST_SOLID ? ROOF : SKIN_DEPTH));
    }
    return 0;
  }

  private slopeAt(x: number, z: number, tile: Tile, of: 'heights' | 'firstHeights'): number {
    const own = tile[of][columnIndex(x, z)];
    const at = (nearX: number, nearZ: number): number =>
      this.before.contains(nearX, 0, nearZ) ? this.tileAt(nearX, nearZ)[of][columnIndex(nearX, nearZ)] || own : own;
    return length2d(at(x + REACH, z) - at(x - REACH, z), at(x, z + REACH) - at(x, z - REACH)) / (2 * REACH);
  }

  private tileAt(x: number, z: number): Tile {
    const key = (z >> CHUNK_SHIFT) * this.before.chunkCounts.x + (x >> CHUNK_SHIFT);
    this.tiles[key] ??= this.survey(x & ~CHUNK_MASK, z & ~CHUNK_MASK);
    return this.tiles[key];
  }

  /** The steps of a slope are guessed back into the smooth ground that they were rounded from. */
  private survey(firstX: number, firstZ: number): Tile {
    const { before, geology } = this;
    const { ceiling } = this.canvas;
    const padded = new Uint16Array(PADDED * PADDED);
    for (let row = 0, at = 0; row < PADDED; row++) {
      const z = clamp(firstZ + row - REACH, 0, before.size.z - 1) | 0;
      for (let along = 0; along < PADDED; along++) {
        const x = clamp(firstX + along - REACH, 0, before.size.x - 1) | 0;
        const top = geology.groundTop(before, x, z, ceiling);
        padded[at++] = top === ceiling && before.isSolid(x, top, z) ? 0 : top;
      }
    }
    const tops = new Uint16Array(CHUNK_COLUMNS);
    const heights = new Float32Array(CHUNK_COLUMNS);
    for (let at = 0; at < CHUNK_COLUMNS; at++) {
      const corner = (at >> CHUNK_SHIFT) * PADDED + (at & CHUNK_MASK);
      const top = padded[corner + REACH * PADDED + REACH];
      let offset = 0;
      for (let row = 0; row < TENT.length; row++) {
        for (let along = 0; along < TENT.length; along++) {
          offset += TENT[row] * TENT[along] * ((padded[corner + row * PADDED + along] || top) - top);
        }
      }
      tops[at] = top;
      heights[at] = top === 0 ? Number.NaN : top + clamp(offset, -0.49, 0.49);
    }
    return { firstTops: tops, firstHeights: heights, tops: tops.slice(), heights: heights.slice() };
  }
}
