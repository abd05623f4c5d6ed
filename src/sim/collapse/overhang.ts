import TinyQueue from 'tinyqueue';
import { SPANS } from '../../content/collapse.ts';
import type { Bounds } from '../../core/box.ts';
import { broadStrainAt } from '../../rules/broadStrain.ts';
import { stepsFrom, strainAt } from '../../rules/strain.ts';
import { type Pillar, pillarKey, pillarsBeside, pillarsBetween, spanLimitM } from '../../voxel/structure/pillars.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

/** Enough for a bridge that bears a tank. An overhang that goes on past this is sampled by straight lines too. */
const MAX_PATCH = 1200;
/** A failing overhang leaves a stub: what lies within this share of the way from its support to its worst place. */
const STUB_SHARE = 0.25;
/** Only what is about as weak as the worst place goes with it, so a tunnel's thin mouth doesn't take the roof behind. */
const WEAK_RATIO = 1.6;
/** A change beside ground that spans this far is no reason to weigh it. */
const STURDY_M = 100;
const BROAD_SAMPLES = 3;
/** A broad overhang goes in bites of this radius in voxels, each of which puts its edge in doubt again. */
const BROAD_BITE = 24;

interface Cell {
  readonly pillar: Pillar;
  /** The cells that can step to this one, each with that step's strain. */
  readonly beside: { readonly cell: Cell; readonly strain: number }[];
  /** The strain of the easiest way to a support. */
  reach: number;
}

/** Trees hang as they please until their trunks are cut. */
function isLoadBearing(world: VoxelWorld, { x, z, bottom }: Pillar): boolean {
  return bottom > 0 && !world.isCrushable(world.voxel(x, bottom, z));
}

/** The overhanging pillars in and around some voxels, and those joined to them. */
function gatherPatch(world: VoxelWorld, { min, max }: Bounds): Cell[] {
  const cells = new Map<number, Cell>();
  const cellFor = (pillar: Pillar): Cell | undefined => {
    const key = pillarKey(world, pillar);
    if (cells.size < MAX_PATCH && !cells.has(key)) cells.set(key, { pillar, beside: [], reach: Infinity });
    return cells.get(key);
  };
  for (let z = min.z - 1; z <= max.z + 1; z++) {
    for (let x = min.x - 1; x <= max.x + 1; x++) {
      for (const pillar of pillarsBetween(world, x, z, min.y - 1, max.y + 2)) {
        if (cells.size < MAX_PATCH && isLoadBearing(world, pillar) && spanLimitM(world, pillar) < STURDY_M)
          cellFor(pillar);
      }
    }
  }
  for (const cell of cells.values()) {
    for (const { pillar, strain } of stepsFrom(world, cell.pillar)) {
      if (pillar.bottom > 0 && !isLoadBearing(world, pillar)) continue;
      const next = pillar.bottom > 0 ? cellFor(pillar) : undefined;
      if (next) next.beside.push({ cell, strain });
      else cell.reach = Math.min(cell.reach, strain);
    }
  }
  return [...cells.values()];
}

function spreadReach(patch: readonly Cell[]): void {
  const edge = patch.filter((cell) => cell.reach < Infinity).map((cell) => ({ cell, reach: cell.reach }));
  const queue = new TinyQueue(edge, (a, b) => a.reach - b.reach);
  for (let step = queue.pop(); step; step = queue.pop()) {
    for (const { cell, strain } of step.cell.beside) {
      if (step.reach + strain >= cell.reach) continue;
      cell.reach = step.reach + strain;
      queue.push({ cell, reach: cell.reach });
    }
  }
}

/** The part of an overhang near some voxels that can't bear its own weight, its worst pillar first; or nothing. */
export function findFailingOverhang(world: VoxelWorld, around: Bounds): Pillar[] {
  const patch = gatherPatch(world, around);
  const failing = failingInPatch(world, patch);
  return failing.length > 0 || patch.length < MAX_PATCH ? failing : failingBeyondPatch(world, patch);
}

function failingBeyondPatch(world: VoxelWorld, patch: readonly Cell[]): Pillar[] {
  const fails = (pillar: Pillar): boolean => {
    const { strain } = broadStrainAt(world, pillar);
    // Lines can miss a narrow neck or a lone stalk, and then say nothing.
    return strain > SPANS.ownWeightStrain && strain < Infinity && isLoadBearing(world, pillar);
  };
  for (let sample = 0.5; sample < BROAD_SAMPLES; sample++) {
    const { pillar } = patch[Math.floor((sample * patch.length) / BROAD_SAMPLES)];
    const worst = [pillar, ...broadStrainAt(world, pillar).tips].find(fails);
    if (!worst) continue;
    const strongestM = WEAK_RATIO * spanLimitM(world, worst);
    return overhangAround(world, worst, BROAD_BITE, (next) => spanLimitM(world, next) <= strongestM);
  }
  return [];
}

function failingInPatch(world: VoxelWorld, patch: readonly Cell[]): Pillar[] {
  spreadReach(patch);
  // What has no way to a support at all is loose, and falls without this rule.
  const suspects = patch.filter(
    (cell) => cell.reach < Infinity && cell.reach * SPANS.cantileverFactor > SPANS.ownWeightStrain,
  );
  if (suspects.length === 0) return [];
  const worst = suspects.reduce((a, b) => (b.reach > a.reach ? b : a));
  if (strainAt(world, worst.pillar) <= SPANS.ownWeightStrain) return [];
  const strongestM = WEAK_RATIO * spanLimitM(world, worst.pillar);
  const failing = new Set([worst]);
  for (const cell of failing) {
    for (const { cell: next } of cell.beside) {
      if (next.reach > worst.reach * STUB_SHARE && spanLimitM(world, next.pillar) <= strongestM) failing.add(next);
    }
  }
  return [...failing].map((cell) => cell.pillar);
}

/** The overhanging pillars joined to `start` within a radius in voxels, as far as `isWeak` holds. */
export function overhangAround(
  world: VoxelWorld,
  start: Pillar,
  radius: number,
  isWeak: (pillar: Pillar) => boolean,
): Pillar[] {
  const found = new Map([[pillarKey(world, start), start]]);
  for (const pillar of found.values()) {
    for (const next of pillarsBeside(world, pillar)) {
      const squared = (next.x - start.x) * (next.x - start.x) + (next.z - start.z) * (next.z - start.z);
      const key = pillarKey(world, next);
      if (next.bottom > 0 && squared <= radius * radius && !found.has(key) && isWeak(next)) found.set(key, next);
    }
  }
  return [...found.values()];
}
