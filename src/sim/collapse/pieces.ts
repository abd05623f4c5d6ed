import { FALLING_GROUND } from '../../content/collapse.ts';
import { AIR } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { type Pose, toWorld } from '../../core/pose.ts';
import { randomBetween } from '../../core/random.ts';
import { addScaled, scale, subtract, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import { dice, forEachVoxel, type Lump, lumpOfRuns, lumpVoxel } from '../../voxel/structure/lump.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import type { Piece, PosedLump } from './collapseState.ts';
import { poseOf, showCrumbling } from './crumbling.ts';

/** Ground leaves in blocks of at most this many voxels a side; a tree stays whole. */
const LARGEST_SIDE = 26;
/** A deck or a roof is cut shorter, so that it folds as it falls. */
const SLAB = { thickness: 10, side: 14 };
const TUMBLE_RATE = 0.25;

export function voxelCount(runs: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < runs.length; i += 4) count += runs[i + 3] - runs[i + 2];
  return count;
}

/** How many voxels a lump has that weigh anything, and whether it is too small or thin to hold together. */
function weigh({ world }: Battlefield, lump: Lump): { bulk: number; isFrail: boolean } {
  let count = 0;
  let bulk = 0;
  let isThick = false;
  forEachVoxel(lump, (x, y, z, voxel) => {
    count++;
    if (!world.isCrushable(voxel)) bulk++;
    isThick ||= [lumpVoxel(lump, x + 1, y, z), lumpVoxel(lump, x, y + 1, z), lumpVoxel(lump, x, y, z + 1)].every(
      Boolean,
    );
  });
  return { bulk, isFrail: !isThick || count < FALLING_GROUND.minPieceVoxels };
}

/** Cuts a lump, posed by the middle of its block, into blocks of at most `side` voxels that are posed likewise. */
export function blocksOf(whole: Lump, pose: Pose, side: number): PosedLump[] {
  return dice(whole, side).map(({ corner, size, voxels }) => {
    const offset = addScaled(corner, subtract(size, whole.size), 0.5);
    return { lump: { size, voxels }, position: toWorld(pose, scale(offset, VOXEL_M)), rotation: pose.rotation };
  });
}

/** Sets each block falling, at the velocity that `motionOf` gives for its middle. */
export function release(
  field: Battlefield,
  blocks: readonly PosedLump[],
  source: Pick<Piece, 'by' | 'struck' | 'ageTicks'>,
  motionOf: (middle: Vec3) => Vec3,
): void {
  const { state, physics } = field;
  for (const { lump: block, ...pose } of blocks) {
    const { bulk, isFrail } = weigh(field, block);
    if (isFrail) {
      showCrumbling(field, block, pose);
    } else if (state.collapse.pieces.length >= FALLING_GROUND.maxPieces) {
      state.collapse.rubble.push({ lump: block, ...pose, by: source.by, struck: [...source.struck] });
    } else {
      const massKg = Math.min(
        FALLING_GROUND.maxMassKg,
        Math.max(bulk, FALLING_GROUND.minPieceVoxels) * FALLING_GROUND.kgPerVoxel,
      );
      const tumble = (): number => randomBetween(state.random, -TUMBLE_RATE, TUMBLE_RATE);
      const id = state.nextId++;
      state.collapse.pieces.push({
        id,
        ...physics.addPiece(pose, block, massKg),
        velocity: motionOf(pose.position),
        spin: vec3(tumble(), 0, tumble()),
        lump: block,
        bulk,
        by: source.by,
        struck: [...source.struck],
        ageTicks: source.ageTicks,
        restTicks: 0,
        fallMps: 0,
      });
      field.events.push({ type: 'brokeOff', piece: id, lump: block, position: pose.position });
    }
  }
}

/** Takes voxels (the runs of a `runs` edit) out of the terrain and lets them fall, on the account of `by`. */
export function breakOff(field: Battlefield, runs: readonly number[], by: number | null): void {
  if (runs.length === 0) return;
  const lump = lumpOfRuns(field.world, runs);
  editTerrain(field, { kind: 'runs', runs, voxel: AIR }, by);
  const side =
    voxelCount(runs) / (runs.length / 4) <= SLAB.thickness && lump.size.x + lump.size.z > 40 ? SLAB.side : LARGEST_SIDE;
  release(field, blocksOf(lump, poseOf(lump), side), { by, struck: [], ageTicks: 0 }, () => ZERO);
}
