import TinyQueue from 'tinyqueue';
import { SPANS } from '../../content/collapse.ts';
import type { Bounds } from '../../core/box.ts';
import { broadStrainAt } from '../../rules/broadStrain.ts';
import { stepsFrom, strainAt, strainOfStep } from '../../rules/strain.ts';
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
  /** The cells that can step to this one, and each of those steps' strain. */
  readonly beside: Cell[];
  readonly strains: number[];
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
  const add = (pillar: Pillar): Cell | undefined => {
    if (cells.size === MAX_PATCH) return undefined;
    const cell = { pillar, beside: [], strains: [], reach: Infinity };
    cells.set(pillarKey(world, pillar), cell);
    return cell;
  };
  const near: Pillar[] = [];
  for (let z = (min.z | 0) - 1; z <= max.z + 1 && cells.size < MAX_PATCH; z++) {
    for (let x = (min.x | 0) - 1; x <= max.x + 1; x++)
      pillarsBetween(world, x, z, (min.y | 0) - 1, (max.y | 0) + 2, near);
    for (const pillar of near.splice(0))
      if (isLoadBearing(world, pillar) && spanLimitM(world, pillar) < STURDY_M) add(pillar);
  }
  for (const cell of cells.values()) {
    const steps = stepsFrom(world, cell.pillar);
    for (let index = 0; index < steps.pillars.length; index++) {
      const pillar = steps.pillars[index];
      let next = pillar.bottom > 0 ? cells.get(pillarKey(world, pillar)) : undefined;
      if (!next && pillar.bottom > 0) {
        if (!isLoadBearing(world, pillar)) continue;
        next = add(pillar);
      }
      const strain = strainOfStep(steps, index);
      if (next) {
        next.beside.push(cell);
        next.strains.push(strain);
      } else {
        cell.reach = Math.min(cell.reach, strain);
      }
    }
  }
  return [...cells.values()];
}

function spreadReach(patch: readonly Cell[]): void {
  const edge = patch.filter((cell) => cell.reach < Infinity).map((cell) => ({ cell, reach: cell.reach }));
  const queue = new TinyQueue(edge, (a, b) => a.reach - b.reach);
  for (let step = queue.pop(); step; step = queue.pop()) {
    // An easier way to it has been spread already.
    if (step.reach > step.cell.reach) continue;
    const { beside, strains } = step.cell;
    for (let index = 0; index < beside.length; index++) {
      const cell = beside[index];
      const reach = step.reach + strains[index];
      if (reach >= cell.reach) continue;
      cell.reach = reach;
      queue.push({ cell, reach });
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
    for (const next of cell.beside) {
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
