import { AIR, FIRST_SOLID, WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { bitRange, lowestBit, runLength } from '../core/bits.ts';
import type { Bounds } from '../core/box.ts';
import { growOverRun } from '../core/box.ts';
import { facing } from '../core/pose.ts';
import { addScaled, scale, vec3 } from '../core/vec3.ts';
import { CHUNK_MASK, CHUNK_SIZE, columnIndex, solidOf, voxelIn, writeRun } from './chunk.ts';
import { crossing, shrink, type Volume } from './volume.ts';
import { centreM, firstCentreFrom, forEachRun } from './volumeRuns.ts';
import type { VoxelWorld } from './world.ts';

/** Plain data. The match and the page apply the same edits in the same order, and so hold the same terrain. */
export type Edit =
  /**
   * Removes ground. Each material is removed only from the volume shrunk by its hardness × `resistanceM`,
   * and nothing is removed outside `within`.
   */
  | { readonly kind: 'carve'; readonly volume: Volume; readonly resistanceM: number; readonly within?: Volume }
  /** Fills the volume's empty cells. */
  | { readonly kind: 'fill'; readonly volume: Volume; readonly voxel: number }
  /** Sets upright runs inside the world, each four numbers: x, z, first y, last y + 1. */
  | { readonly kind: 'runs'; readonly runs: readonly number[]; readonly voxel: number }
  /** Sets the world's water level, and floods one stack of chunks from `fromY` up to it. */
  | { readonly kind: 'tide'; readonly stack: number; readonly fromY: number; readonly level: number };

/** What an edit leaves in the voxels that it changes. */
export function voxelWritten(edit: Edit): number {
  return edit.kind === 'carve' ? AIR : edit.kind === 'tide' ? WATER : edit.voxel;
}

export interface EditResult {
  readonly changedCount: number;
  /** False when only water came. */
  readonly changedGround: boolean;
  /** The first and last voxel changed, along each axis. */
  readonly changedVoxels: Bounds;
  /** Indices of the chunks that were written to. */
  readonly chunks: readonly number[];
}

/** Returns null if nothing changed. */
export function applyEdit(world: VoxelWorld, edit: Edit): EditResult | null {
  const writer = new EditWriter(world);
  if (edit.kind === 'carve') carve(world, edit.volume, edit.within ?? edit.volume, edit.resistanceM, writer);
  else if (edit.kind === 'fill') fill(world, edit.volume, edit.voxel, writer);
  else if (edit.kind === 'tide') flood(world, edit, writer);
  else setRuns(world, edit.runs, edit.voxel, writer);
  return writer.finish(voxelWritten(edit) !== WATER);
}

function carve(world: VoxelWorld, volume: Volume, within: Volume, resistanceM: number, writer: EditWriter): void {
  /** null for what nothing removes. */
  const volumeByVoxel = new Array<Volume | null | undefined>(FIRST_SOLID + world.palette.length);
  const volumeFor = (voxel: number): Volume | null => {
    if (volumeByVoxel[voxel] === undefined) {
      const { hardness } = world.materialOf(voxel);
      volumeByVoxel[voxel] = hardness === Infinity ? null : shrink(volume, hardness * resistanceM);
    }
    return volumeByVoxel[voxel];
  };
  forEachRun(world, within, 'ground', (x, z, fromY, toY) => {
    const index = world.chunkIndexAt(x, fromY, z);
    const chunk = world.chunks[index];
    const floor = fromY & ~CHUNK_MASK;
    const column = columnIndex(x, z);
    let solid = solidOf(chunk, column) & bitRange(fromY - floor, toY - floor);
    while (solid !== 0) {
      const start = lowestBit(solid);
      const voxel = voxelIn(chunk, column, start);
      let end = start + 1;
      while (end < toY - floor && voxelIn(chunk, column, end) === voxel) end++;
      solid &= ~bitRange(start, end);
      const reach = volumeFor(voxel);
      if (!reach) continue;
      const { enter, exit } = crossing(reach, centreM(x), centreM(z));
      const first = Math.max(floor + start, firstCentreFrom(enter));
      const last = Math.min(floor + end, firstCentreFrom(exit));
      if (first < last) writer.write(index, x, z, first | 0, last | 0, AIR);
    }
  });
}

function fill(world: VoxelWorld, volume: Volume, voxel: number, writer: EditWriter): void {
  forEachRun(world, volume, 'all', (x, z, fromY, toY) => {
    const index = world.chunkIndexAt(x, fromY, z);
    const floor = fromY & ~CHUNK_MASK;
    let empty = ~solidOf(world.chunks[index], columnIndex(x, z)) & bitRange(fromY - floor, toY - floor);
    while (empty !== 0) {
      const start = lowestBit(empty);
      const end = start + runLength(empty, start);
      empty &= ~bitRange(start, end);
      writer.write(index, x, z, floor + start, floor + end, voxel);
    }
  });
}

function flood(world: VoxelWorld, { stack, fromY, level }: Edit & { kind: 'tide' }, writer: EditWriter): void {
  world.waterLevel = level;
  const { x, z } = world.chunkCoordinates(stack * world.chunkCounts.y);
  const halfSize = scale(vec3(CHUNK_SIZE, level - fromY, CHUNK_SIZE), VOXEL_M / 2);
  const position = addScaled(halfSize, vec3(x * CHUNK_SIZE, fromY, z * CHUNK_SIZE), VOXEL_M);
  fill(world, { shape: 'box', position, rotation: facing(0), halfSize }, WATER, writer);
}

function setRuns(world: VoxelWorld, runs: readonly number[], voxel: number, writer: EditWriter): void {
  for (let i = 0; i < runs.length; i += 4) {
    const x = runs[i];
    const z = runs[i + 1];
    const toY = runs[i + 3];
    for (let y = runs[i + 2]; y < toY; y = (y | CHUNK_MASK) + 1) {
      writer.write(world.chunkIndexAt(x, y, z), x, z, y, Math.min(toY, (y | CHUNK_MASK) + 1), voxel);
    }
  }
}

/** Writes runs and keeps account of what they touched. */
class EditWriter {
  private readonly chunks = new Set<number>();
  readonly min: { x: number; y: number; z: number };
  readonly max = { x: 0, y: 0, z: 0 };
  private count = 0;
  private lastChunk = -1;

  constructor(private readonly world: VoxelWorld) {
    this.min = { x: world.size.x, y: world.size.y, z: world.size.z };
  }

  /** The run lies within chunk `index`, and is not empty. */
  write(index: number, x: number, z: number, fromY: number, toY: number, voxel: number): void {
    const floor = fromY & ~CHUNK_MASK;
    writeRun(this.world.chunks[index], columnIndex(x, z), fromY - floor, toY - floor, voxel);
    this.world.forgetSurface(x, z);
    if (index !== this.lastChunk) this.chunks.add(index);
    this.lastChunk = index;
    this.count += toY - fromY;
    growOverRun(this, x, z, fromY, toY);
  }

  finish(changedGround: boolean): EditResult | null {
    if (this.count === 0) return null;
    for (const index of this.chunks) this.world.noteWritten(index);
    return {
      changedCount: this.count,
      changedGround,
      changedVoxels: { min: this.min, max: this.max },
      chunks: [...this.chunks],
    };
  }
}
