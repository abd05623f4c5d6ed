import { BUILDING, DRILL } from '../content/earthworks.ts';
import type { Loadout } from '../content/kits.ts';
import { SHORTCUTS } from '../content/navigation.ts';
import { VOXEL_M } from '../content/units.ts';
import { WEAPONS, type Weapon } from '../content/weapons.ts';
import { tan } from '../core/angle.ts';
import { addScaled, atHeight, distance, flatDistance, type Vec3, vec3, yawOf } from '../core/vec3.ts';
import { type Proposal, proposeDeck, SAFE_SPAN_M } from '../rules/buildPlan.ts';
import { figuresOf } from '../rules/figures.ts';
import { GroundProfile } from '../rules/groundProfile.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { surveyBore } from './boring.ts';
import { footingM, isOffMap, isTooDeep, type Stretch, traceGround } from './footing.ts';
import { mobilityOf, type Traveller } from './traveller.ts';

/** A straight way past an obstacle, which is yet to be made or dared. */
export interface Shortcut {
  /** A ramp counts as a bridge. A leap is off a low cliff. */
  readonly kind: 'tunnel' | 'bridge' | 'leap';
  /** Where the tank lines up, where the obstacle begins, and where the way comes out. */
  readonly site: Vec3;
  readonly mouth: Vec3;
  readonly exit: Vec3;
  /** A shot that does some of the work. */
  readonly shot: 'breach' | 'bore' | 'span' | null;
  /** From the site to the exit. */
  readonly timeS: number;
  /** The share of that spent under a roof. */
  readonly cover: number;
  readonly stock: number;
}

/** How far short of the obstacle each kind of work starts. A ramp needs room to rise in. */
const STAND_OFF_M = { tunnel: 5, bridge: 7, ramp: 17, leap: 5 } as const;
/** There has to be this much open ground where a shortcut comes out. */
const RUN_OUT_M = 7;
/** A drill takes a few metres to bend to its slope. */
const BORE_GRADE = 0.92 * tan(DRILL.maxPitch);
const EXIT_STEP_M = 2;
const EXITS_TRIED = 2;
/** A deck is laid this far into its two banks. */
const ABUTMENTS_M = 3;
const DECK_VOXELS_PER_M = (BUILDING.deckWidthM * BUILDING.deckThicknessM) / (VOXEL_M * VOXEL_M * VOXEL_M);
const FOOTPRINT = [vec3(3, 0, 0), vec3(-3, 0, 0), vec3(0, 0, 3), vec3(0, 0, -3)];
/** A bore with this much ground over its floor has a roof. */
const ROOFED_M = DRILL.boreHeightM + 1.5;

interface Line {
  readonly world: VoxelWorld;
  readonly traveller: Traveller;
  readonly from: Vec3;
  readonly along: Vec3;
  /** The ground up to the obstacle, if there is one. */
  readonly approach: Stretch;
}

function onApproach({ from, along, approach }: Line, shortM: number): Vec3 {
  const metres = Math.max(0, approach.lengthM - shortM);
  return atHeight(addScaled(from, along, metres), approach.floorsM[metres]);
}

function weaponsOf({ weapons }: Loadout): Weapon[] {
  return weapons.map((id) => WEAPONS[id]);
}

function isLanding({ world, traveller, along }: Line, exit: Vec3): boolean {
  if (isTooDeep(world, exit.x, exit.y, exit.z)) return false;
  return !traceGround(world, exit, along, RUN_OUT_M, mobilityOf(traveller.loadout)).obstacle;
}

/** A straight tunnel between two floors; null if it is too steep or unsafe. */
export function tunnelBetween(
  world: VoxelWorld,
  { loadout }: Traveller,
  site: Vec3,
  mouth: Vec3,
  exit: Vec3,
): Shortcut | null {
  const lengthM = flatDistance(mouth, exit);
  if (lengthM > SHORTCUTS.longestBoreM || Math.abs(exit.y - mouth.y) > lengthM * BORE_GRADE) return null;
  const bore = surveyBore(world, loadout, mouth, exit);
  if (!bore || bore.solidM === 0) return null;
  const weapons = weaponsOf(loadout);
  const borer = weapons.find(({ flight }) => flight.kind === 'bore');
  const isBreach = bore.solidM <= SHORTCUTS.thickestBreachM && 2 * bore.hardM > bore.solidM;
  const blastM = Math.max(
    ...weapons.map(({ blast, trigger }) =>
      trigger.kind === 'proximity' || trigger.kind === 'remote' ? 0 : blast.craterDepthM,
    ),
  );
  const shot = isBreach && blastM > 0 ? 'breach' : borer && bore.solidM > SHORTCUTS.thickestBreachM ? 'bore' : null;
  const openedM = shot === 'breach' ? blastM : shot && borer ? borer.maxRangeM : 0;
  const drivingS = lengthM / (DRILL.speedFactor * figuresOf(loadout).gait.roadSpeedMps);
  const cuttingS = Math.max(0, bore.timeS - drivingS) * Math.max(0, 1 - openedM / bore.solidM);
  return {
    kind: 'tunnel',
    site,
    mouth,
    exit,
    shot,
    timeS: SHORTCUTS.setUpS.tunnel + drivingS + cuttingS,
    cover: bore.coveredM / lengthM,
    stock: 0,
  };
}

/** From `mouth` to the first landing, at least `fromM` along the line, that has had `coverM` of ground over the bore. */
function tunnelFrom(line: Line, site: Vec3, mouth: Vec3, fromM: number, coverM: number): Shortcut | null {
  const { world, traveller, from, along } = line;
  let tries = EXITS_TRIED;
  // The steepest that a bore can rise and still pass under some of the ground so far by `coverM`.
  let coveredGrade = -Infinity;
  for (let metres = fromM; tries > 0; metres += EXIT_STEP_M) {
    const { x, z } = addScaled(from, along, metres);
    const exit = vec3(x, footingM(world, x, world.sizeM.y, z), z);
    const lengthM = flatDistance(mouth, exit);
    if (lengthM > SHORTCUTS.longestBoreM || isOffMap(world, x, z)) break;
    const grade = (exit.y - mouth.y) / lengthM;
    coveredGrade = Math.max(coveredGrade, grade - coverM / lengthM);
    if (grade > coveredGrade || Math.abs(grade) > BORE_GRADE || !isLanding(line, exit)) continue;
    const tunnel = tunnelBetween(world, traveller, site, mouth, exit);
    if (tunnel) return tunnel;
    tries--;
  }
  return null;
}

/** A bridge or a ramp from `site` along `yaw` that would bear this tank, and about how much stock it takes. */
export function deckFrom(
  world: VoxelWorld,
  loadout: Loadout,
  site: Vec3,
  yaw: number,
): (Proposal & { cost: number }) | null {
  const plan = proposeDeck(new GroundProfile(world, site, yaw));
  if (!plan || plan.refusal) return null;
  const spanM = distance(plan.from, plan.to) - ABUTMENTS_M;
  return spanM * figuresOf(loadout).spanLoad <= SAFE_SPAN_M ? { cost: spanM * DECK_VOXELS_PER_M, ...plan } : null;
}

/** Level enough to stop and pivot on. */
function isFirm(world: VoxelWorld, site: Vec3): boolean {
  return FOOTPRINT.every(({ x, z }) => Math.abs(footingM(world, site.x + x, site.y, site.z + z) - site.y) <= 1);
}

function bridgePast(line: Line): Shortcut | null {
  const { world, traveller, along, approach } = line;
  const { loadout, stock } = traveller;
  const site = onApproach(line, approach.obstacle === 'wall' ? STAND_OFF_M.ramp : STAND_OFF_M.bridge);
  const plan = isFirm(world, site) && deckFrom(world, loadout, site, yawOf(along));
  if (!plan || !isLanding(line, plan.to)) return null;
  const lengthM = flatDistance(site, plan.to);
  const canThrow =
    plan.kind === 'bridge' &&
    Math.abs(site.y - plan.from.y) < 1 &&
    weaponsOf(loadout).some(({ effect, maxRangeM }) => effect?.kind === 'span' && lengthM + ABUTMENTS_M <= maxRangeM);
  if (!canThrow && plan.cost > stock) return null;
  return {
    kind: 'bridge',
    site,
    mouth: plan.from,
    exit: plan.to,
    shot: canThrow ? 'span' : null,
    timeS: SHORTCUTS.setUpS.bridge + lengthM / BUILDING.growthMps + lengthM / figuresOf(loadout).gait.roadSpeedMps,
    cover: 0,
    stock: canThrow ? 0 : plan.cost,
  };
}

function leapPast(line: Line): Shortcut | null {
  const { world, along } = line;
  const { sheerM, perBankM, longestM } = SHORTCUTS.leap;
  const mouth = onApproach(line, 0);
  let lastM = mouth.y;
  for (let metres = EXIT_STEP_M; metres <= longestM; metres += EXIT_STEP_M) {
    const { x, z } = addScaled(mouth, along, metres);
    const exit = vec3(x, footingM(world, x, lastM, z), z);
    if (exit.y > lastM + 1 || lastM - exit.y > sheerM || mouth.y - exit.y > sheerM + perBankM * metres) break;
    lastM = exit.y;
    if (metres < STAND_OFF_M.leap || !isLanding(line, exit)) continue;
    const site = onApproach(line, STAND_OFF_M.leap);
    return {
      kind: 'leap',
      site,
      mouth,
      exit,
      shot: null,
      timeS: SHORTCUTS.setUpS.leap + metres / SHORTCUTS.leap.speedMps,
      cover: 0,
      stock: 0,
    };
  }
  return null;
}

/** The ways on from `from` along a level unit direction: under the rise of the land, or past what ends `approach`. */
export function shortcutsAlong(line: Line): Shortcut[] {
  const { from, approach } = line;
  const { obstacle, lengthM } = approach;
  const ways = [
    tunnelFrom(line, from, from, EXIT_STEP_M, ROOFED_M),
    obstacle === 'wall' &&
      tunnelFrom(line, onApproach(line, STAND_OFF_M.tunnel), onApproach(line, 1), lengthM + EXIT_STEP_M, 0),
    obstacle !== null && obstacle !== 'edge' && bridgePast(line),
    obstacle === 'drop' && leapPast(line),
  ];
  return ways.filter((way) => way !== null && way !== false);
}
