import { SPANS } from '../../content/collapse.ts';
import { ticks, VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { type Bounds, boundsOverlap, unionOf } from '../../core/box.ts';
import { distance, flatDistance, mix, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import { figuresOf } from '../../rules/figures.ts';
import { overhangUnder, strainAt } from '../../rules/strain.ts';
import { cellsWithin } from '../../rules/surveyCells.ts';
import { type Pillar, spanLimitM } from '../../voxel/structure/pillars.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import type { Battlefield } from '../battlefield.ts';
import { livingTanks, type Tank } from '../state.ts';
import { findFailingOverhang, overhangAround } from './overhang.ts';
import { breakOff } from './pieces.ts';

const LOAD_EVERY_TICKS = 12;
/** Changes are gathered this long before their overhang is looked at, so that a drill doesn't ask at every cut. */
const GATHER_TICKS = ticks(0.3);
/** What gives way under a tank is no more than this many times as strong as the place that failed. */
const WEAK_RATIO = 2.5;
/** A bridge is borne while it grows, for this far around its line. */
const SCAFFOLD_M = 8;
const SHORING = { ticks: ticks(1), reachM: 9 };

function runsOf(pillars: readonly Pillar[]): number[] {
  return pillars.flatMap(({ x, z, bottom, top }) => [x, z, bottom, top]);
}

function creak(field: Battlefield, { x, z, bottom, top }: Pillar, strain: number): void {
  const position = vec3(centreM(x), bottom * VOXEL_M, centreM(z));
  const voxel = field.world.voxel(x, bottom, z);
  field.events.push({ type: 'creaked', position, thicknessM: (top - bottom) * VOXEL_M, voxel, strain });
}

/** A span that a tank overloads creaks, and gives way the sooner the worse the strain is. */
export function loadSpans(field: Battlefield, tank: Tank): void {
  const { world, state } = field;
  if ((state.tick + tank.id) % LOAD_EVERY_TICKS !== 0) return;
  const pillar = tank.load > 0 ? overhangUnder(world, tank.position, 1) : null;
  tank.strain =
    pillar && !isScaffolded(field, tank.position) ? strainAt(world, pillar) * figuresOf(tank.loadout).spanLoad : 0;
  const worn = tank.strain > 1 ? tank.strain * tank.strain : -1;
  tank.creakTicks = Math.max(0, tank.creakTicks + worn * LOAD_EVERY_TICKS);
  if (!pillar || tank.strain < SPANS.creakStrain) return;
  creak(field, pillar, tank.strain);
  if (tank.creakTicks < SPANS.creakTicks) return;
  tank.creakTicks = 0;
  const weakM = WEAK_RATIO * spanLimitM(world, pillar);
  const failing = overhangAround(
    world,
    pillar,
    SPANS.breakRadiusM * VOXELS_PER_M,
    (next) => spanLimitM(world, next) <= weakM,
  );
  const around = { min: vec3(pillar.x, pillar.bottom - 1, pillar.z), max: vec3(pillar.x, pillar.top, pillar.z) };
  const diggers = cellsWithin(world.size, around).map((cell) => state.collapse.lastDiggers.get(cell));
  breakOff(field, runsOf(failing), diggers.find((digger) => digger !== undefined) ?? null);
}

/** Shakes down the roof under a blast, as far as it bears a tank across no more than `weakM`. */
export function caveIn(field: Battlefield, point: Vec3, radiusM: number, weakM: number, by: number | null): void {
  const { world } = field;
  const pillar = overhangUnder(world, point, radiusM);
  const isWeak = (next: Pillar): boolean => spanLimitM(world, next) <= weakM;
  if (!pillar || !isWeak(pillar) || strainAt(world, pillar) === 0) return;
  breakOff(field, runsOf(overhangAround(world, pillar, radiusM * VOXELS_PER_M, isWeak)), by);
}

function isScaffolded({ state }: Battlefield, point: Vec3): boolean {
  return state.constructions.some(
    ({ plan }) => flatDistance(plan.box.position, point) < plan.box.halfSize.z + SCAFFOLD_M,
  );
}

/** A drill shores up its own tunnel until it has passed. */
function isShored({ state }: Battlefield, point: Vec3): boolean {
  return livingTanks(state).some(
    (tank) => state.tick - tank.cutTick < SHORING.ticks && distance(tank.position, point) < SHORING.reachM,
  );
}

export function doubtOverhangs({ state }: Battlefield, voxels: Bounds, by: number | null): void {
  const { doubts } = state.collapse;
  const near = doubts.find((doubt) => !doubt.hasCreaked && boundsOverlap(doubt.voxels, voxels));
  if (near) Object.assign(near, { voxels: unionOf(near.voxels, voxels), by: by ?? near.by });
  else doubts.push({ voxels, by, dueTick: state.tick + GATHER_TICKS, hasCreaked: false });
}

/** Looks at one changed place a tick. What can't bear its own weight creaks once, and then falls. */
export function weighOverhangs(field: Battlefield): void {
  const { world, state } = field;
  const { doubts } = state.collapse;
  const index = doubts.findIndex((doubt) => doubt.dueTick <= state.tick);
  if (index < 0) return;
  const [{ voxels, by, hasCreaked }] = doubts.splice(index, 1);
  const middle = scale(mix(voxels.min, voxels.max, 0.5), VOXEL_M);
  if (isScaffolded(field, middle) || isShored(field, middle)) {
    doubts.push({ voxels, by, dueTick: state.tick + GATHER_TICKS, hasCreaked: false });
    return;
  }
  const failing = findFailingOverhang(world, voxels);
  if (failing.length === 0) return;
  if (hasCreaked) {
    breakOff(field, runsOf(failing), by);
  } else {
    creak(field, failing[0], SPANS.ownWeightStrain);
    doubts.push({ voxels, by, dueTick: state.tick + SPANS.ownWeightCreakTicks, hasCreaked: true });
  }
}
