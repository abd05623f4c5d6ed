import { MAP_VOXEL } from '../content/mapPalette.ts';
import { AIR, WATER } from '../content/palette.ts';
import type { Strata } from '../content/themes/theme.ts';
import { VOXELS_PER_M } from '../content/units.ts';
import { keepCompiled } from '../core/keepCompiled.ts';
import { CHUNK_SIZE, type Chunk, columnIndex } from '../voxel/chunk.ts';
import { StackDraft } from '../voxel/stackDraft.ts';
import { type Cover, type CoverJob, coverGround } from './cover.ts';
import { BEDROCK_DEPTH, Beds, type LayUpTo, laySoil, liesUnder } from './layers.ts';
import { BLOCK, BLOCK_NUMBERS, FITS } from './props/blocks.ts';

/** All that is needed to make one row of chunk stacks, across the map along x. */
export interface StripJob extends CoverJob {
  readonly height: number;
  readonly strata: Strata;
  /** The props of each stack: see props/blocks.ts. */
  readonly blocks: readonly Int16Array[];
  /** Those of `liesUnder`, if they are in hand, for a map of this width or more. */
  readonly lies?: Uint8Array;
}

/** In the world's order. */
export function voxeliseStrip(job: StripJob): Chunk[] {
  const layer = new StackLayer(job, coverGround(job));
  return job.blocks.flatMap((blocks, stack) => layer.layStack(stack * CHUNK_SIZE, blocks));
}

class StackLayer {
  private readonly draft: StackDraft;
  private readonly beds: Beds;
  private readonly lies: Uint8Array;
  private readonly waterLevel: number;
  /** The pattern that is being drawn, and how high it is. */
  private pattern = 0;
  private laidY = 0;

  constructor(
    private readonly job: StripJob,
    private readonly cover: Cover,
  ) {
    this.draft = new StackDraft(job.height);
    this.beds = new Beds(job.seed, job.strata);
    this.lies = job.lies ?? liesUnder(job.seed, job.ground.width, job.firstZ);
    this.waterLevel = job.waterLevelM * VOXELS_PER_M;
    keepCompiled(this);
  }

  layStack(firstX: number, blocks: Int16Array): Chunk[] {
    this.layGround(firstX);
    for (let at = 0; at < blocks.length; at += BLOCK_NUMBERS) this.layBlock(blocks, at);
    return this.draft.finish();
  }

  /** A few small numbers settle a whole column, so each set of them is drawn only once. */
  private layGround(firstX: number): void {
    const { tops, skins, soilDepths } = this.cover;
    const { ground } = this.job;
    const liesWide = this.lies.length / CHUNK_SIZE;
    const patterns = new Map<number, number>();
    for (let row = 0; row < CHUNK_SIZE; row++) {
      for (let x = firstX, index = row * ground.width + x; x < firstX + CHUNK_SIZE; x++, index++) {
        const lie = this.lies[row * liesWide + x];
        const key = (tops[index] << 21) | (soilDepths[index] << 16) | (skins[index] << 8) | lie;
        let pattern = patterns.get(key);
        if (pattern === undefined) {
          this.beds.useLie(lie);
          pattern = this.drawColumn(index);
          patterns.set(key, pattern);
        }
        this.draft.usePattern(columnIndex(x, row), pattern);
      }
    }
  }

  private drawColumn(index: number): number {
    const { draft, beds, cover, layUpTo } = this;
    const top = cover.tops[index];
    const soilFloor = top - cover.soilDepths[index];
    this.pattern = draft.addPattern();
    this.laidY = 0;
    layUpTo(BEDROCK_DEPTH, MAP_VOXEL.bedrock);
    beds.lay(soilFloor, layUpTo);
    laySoil(soilFloor, top, layUpTo);
    layUpTo(top, cover.skins[index]);
    layUpTo(this.waterLevel, WATER);
    return this.pattern;
  }

  private readonly layUpTo: LayUpTo = (toY, voxel) => {
    this.draft.writePattern(this.pattern, this.laidY, toY, voxel);
    this.laidY = Math.max(this.laidY, toY);
  };

  private layBlock(blocks: Int16Array, at: number): void {
    const { firstZ, ground } = this.job;
    const toY = blocks[at + BLOCK.toY];
    const voxel = blocks[at + BLOCK.voxel];
    const fit = FITS[blocks[at + BLOCK.fit]];
    for (let z = blocks[at + BLOCK.firstZ]; z < blocks[at + BLOCK.endZ]; z++) {
      for (let x = blocks[at + BLOCK.firstX]; x < blocks[at + BLOCK.endX]; x++) {
        const top = this.cover.tops[(z - firstZ) * ground.width + x];
        const fromY = fit === 'footed' ? top : Math.max(fit === 'over' ? top : 0, blocks[at + BLOCK.fromY]);
        this.draft.write(columnIndex(x, z), fromY, toY, voxel);
        if (voxel === AIR) this.draft.write(columnIndex(x, z), fromY, Math.min(toY, this.waterLevel), WATER);
      }
    }
  }
}
