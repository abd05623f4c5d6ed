import { AIR, WATER } from '../../content/palette.ts';
import type { Bounds } from '../../core/box.ts';
import { clamp } from '../../core/scalar.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { cellsWithin, voxelsOfCell } from '../../rules/surveyCells.ts';
import { CHUNK_MASK, columnIndex, isSharedWith, voxelIn, writeRun } from '../../voxel/chunk.ts';
import { cellOf, VoxelWorld, type WorldData } from '../../voxel/world.ts';

/** A flood reports only some places on its front, so this many voxels round each are looked at. */
const FLOOD_MARGIN = 8;

type IsNews = (known: number, truth: number) => boolean;

/** Of a battle that is continued: the survey cells that the team still takes to be as they are in `ground`. */
export interface UnseenChanges {
  readonly ground: WorldData;
  readonly cells: readonly number[];
}

const differs: IsNews = (known, truth) => known !== truth;

/** The terrain as one team knows it: the map as it began, and those changes that the team has surveyed. */
export class KnownTerrain {
  readonly world: VoxelWorld;

  /** It starts as `truth`, but for `unseen`. The two share each chunk until one of them writes to it. */
  constructor(
    private readonly truth: VoxelWorld,
    unseen?: UnseenChanges,
  ) {
    this.world = new VoxelWorld(truth.snapshot());
    if (unseen) this.copyCells(unseen.cells, differs, unseen.ground);
  }

  /** Copies survey cells from the true terrain. Returns the voxels of those that were different. */
  learn(cells: readonly number[]): Bounds[] {
    return this.copyCells(cells, differs);
  }

  /** Copies the water that has run into known hollows near these points, and nothing of unknown ones. */
  learnFlood(points: readonly Vec3[]): Bounds[] {
    const { size } = this.world;
    const cells = points.map(cellOf).flatMap(({ x, y, z }) => {
      const corner = (by: number): Vec3 =>
        vec3(clamp(x + by, 0, size.x - 1), clamp(y + by, 0, size.y - 1), clamp(z + by, 0, size.z - 1));
      return cellsWithin(size, { min: corner(-FLOOD_MARGIN), max: corner(FLOOD_MARGIN) });
    });
    return this.copyCells([...new Set(cells)], (known, truth) => known === AIR && truth === WATER);
  }

  private copyCells(cells: readonly number[], isNews: IsNews, source: WorldData = this.truth): Bounds[] {
    return cells
      .map((cell) => voxelsOfCell(this.world.size, cell))
      .filter((voxels) => this.copy(voxels, isNews, source));
  }

  /** A cell lies within one chunk. */
  private copy({ min, max }: Bounds, isNews: IsNews, source: WorldData): boolean {
    const index = this.world.chunkIndexAt(min.x, min.y, min.z);
    const truth = source.chunks[index];
    const known = this.world.chunks[index];
    if (isSharedWith(known, truth)) return false;
    const versionBefore = known.version;
    for (let z = min.z; z <= max.z; z++) {
      for (let x = min.x; x <= max.x; x++) {
        const column = columnIndex(x, z);
        for (let y = min.y & CHUNK_MASK; y <= (max.y & CHUNK_MASK); y++) {
          const voxel = voxelIn(truth, column, y);
          if (isNews(voxelIn(known, column, y), voxel)) writeRun(known, column, y, y + 1, voxel);
        }
      }
    }
    this.world.noteWritten(index);
    return known.version !== versionBefore;
  }
}
