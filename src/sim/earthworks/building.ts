import { BUILDING } from '../../content/earthworks.ts';
import { VOXEL } from '../../content/palette.ts';
import { TICK_S, VOXEL_M } from '../../content/units.ts';
import type { Box } from '../../core/box.ts';
import { toLocal, toWorld } from '../../core/pose.ts';
import { atHeight, distance, mix, type Vec3, vec3 } from '../../core/vec3.ts';
import { type BuildKind, boxUnder, planBuild } from '../../rules/buildPlan.ts';
import { isInsideTank } from '../../rules/tankGeometry.ts';
import { centreM, countEmpty, forEachRun } from '../../voxel/volumeRuns.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import { allChassis, type Construction, type Crew, type Tank } from '../state.ts';
import { advanceGrade, alongGrade } from './grade.ts';

const EVERY_TICKS = 5;
const EDGE_STRIPE_M = 0.6;
/** Whatever stands this high through a deck is cut away, so that the deck can be driven end to end. */
const DECK_HEADROOM_M = 3;
/** From under the leading wheels to a stride past the nose. */
const SLAB = { fromM: -1.5, toM: 1.5 };

/** What isn't listed is a deck. */
const SOLID_VOXEL: Partial<Record<BuildKind, number>> = { wall: VOXEL.packedEarth, prop: VOXEL.prop, pier: VOXEL.pier };

/** Fills a box's empty voxels, but for those inside a tank. Returns how many it filled. */
function lay(field: Battlefield, by: number, kind: BuildKind, box: Box): number {
  const { world } = field;
  const hulls = allChassis(field.state);
  const runsByVoxel = new Map<number, number[]>();
  forEachRun(world, { shape: 'box', ...box }, 'all', (x, z, fromY, toY) => {
    for (let y = fromY; y < toY; y++) {
      const centre = vec3(centreM(x), centreM(y), centreM(z));
      if (world.isSolid(x, y, z) || hulls.some((hull) => isInsideTank(hull, centre))) continue;
      const isEdge = Math.abs(toLocal(box, centre).x) > box.halfSize.x - EDGE_STRIPE_M;
      const voxel = SOLID_VOXEL[kind] ?? (isEdge ? VOXEL.deckEdge : VOXEL.deck);
      const runs = runsByVoxel.get(voxel) ?? [];
      runs.push(x, z, y, y + 1);
      runsByVoxel.set(voxel, runs);
    }
  });
  let count = 0;
  for (const [voxel, runs] of runsByVoxel) count += editTerrain(field, { kind: 'runs', runs, voxel }, by);
  if (count === 0) return 0;
  field.state.crews[by].record.voxelsBuilt += count;
  field.events.push({ type: 'built', tank: by, kind, position: toWorld(box, vec3(0, box.halfSize.y, 0)) });
  return count;
}

function laySlab(field: Battlefield, tank: Tank, digPitch: number): void {
  if (tank.grade && (field.state.tick + tank.id) % EVERY_TICKS !== 0) return;
  const grade = advanceGrade(tank, digPitch, () => false);
  const from = alongGrade(tank, grade, SLAB.fromM);
  const box = boxUnder(from, alongGrade(tank, grade, SLAB.toM), BUILDING.deckWidthM, BUILDING.deckThicknessM);
  if (countEmpty(field.world, { shape: 'box', ...box }) > tank.stock) {
    field.events.push({ type: 'buildRefused', tank: tank.id, refusal: 'noStock' });
    return;
  }
  const count = lay(field, tank.id, 'slab', box);
  tank.stock -= count;
  grade.idleTicks = count > 0 ? 0 : grade.idleTicks + EVERY_TICKS;
}

function orderConstruction(field: Battlefield, tank: Tank, aim: Vec3): void {
  const plan = planBuild(field.world, tank, aim, tank.stock);
  const isDeck = !(plan.kind in SOLID_VOXEL);
  // A second press while the first deck still grows would pay for it twice.
  if (isDeck && field.state.constructions.some((construction) => construction.by === tank.id)) return;
  if (plan.refusal) {
    field.events.push({ type: 'buildRefused', tank: tank.id, refusal: plan.refusal });
    return;
  }
  tank.stock -= plan.cost;
  // A wall or a post goes up at once: it may be wanted against water, or under a roof that is already creaking.
  if (isDeck) field.state.constructions.push({ by: tank.id, plan, builtM: 0 });
  else lay(field, tank.id, plan.kind, plan.box);
}

/** A release of Build orders what was proposed, unless it was held while driving and has laid slabs. */
export function workBuilder(field: Battlefield, { intent, lastIntent }: Crew, tank: Tank): void {
  if (!intent.build) {
    if (lastIntent.build && !tank.layingSlabs && !intent.cancelBuild) orderConstruction(field, tank, intent.aim);
    tank.buildHeldTicks = 0;
    tank.layingSlabs = false;
    return;
  }
  tank.buildHeldTicks++;
  if (tank.buildHeldTicks > BUILDING.slabHoldTicks && intent.throttle > 0) tank.layingSlabs = true;
  if (tank.layingSlabs && tank.load > 0 && !intent.dig) laySlab(field, tank, intent.digPitch);
}

/** Returns true while there is more to build. */
function grow(field: Battlefield, construction: Construction): boolean {
  const { by, plan } = construction;
  const { halfSize } = plan.box;
  const lengthM = distance(plan.from, plan.to);
  const from = mix(plan.from, plan.to, Math.max(0, construction.builtM - VOXEL_M) / lengthM);
  construction.builtM = Math.min(lengthM, construction.builtM + BUILDING.growthMps * EVERY_TICKS * TICK_S);
  const piece = boxUnder(from, mix(plan.from, plan.to, construction.builtM / lengthM), 2 * halfSize.x, 2 * halfSize.y);
  lay(field, by, plan.kind, piece);
  const position = toWorld(piece, vec3(0, halfSize.y + DECK_HEADROOM_M / 2, 0));
  const above = { ...piece, position, halfSize: atHeight(piece.halfSize, DECK_HEADROOM_M / 2) };
  editTerrain(field, { kind: 'carve', volume: { shape: 'box', ...above }, resistanceM: 0 }, by);
  return construction.builtM < lengthM;
}

export function growConstructions(field: Battlefield): void {
  const { state } = field;
  if (state.tick % EVERY_TICKS === 0) state.constructions = state.constructions.filter((each) => grow(field, each));
}
