import { DRILL } from '../../content/earthworks.ts';
import { CUTAWAY } from '../../content/instruments.ts';
import { HULL_BOX } from '../../content/tankShape.ts';
import { VOXEL_M } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { toWorld } from '../../core/pose.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import { forceOn, lethalRing } from '../../rules/blastForce.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { hullPitch } from '../../rules/digging.ts';
import type { Approach, PlacedCharge, Section, Sighting, Spot } from '../../ui/instruments/feed.ts';
import { firstAbove } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { drillPath, firstBreach } from './drillPath.ts';
import { Plane } from './plane.ts';
import { sliceGround } from './slice.ts';

const { blast: CHARGE } = WEAPONS.charge;
const OVER_NOSE = vec3(0, 2 * HULL_BOX.halfSize.y, HULL_BOX.halfSize.z - VOXEL_M);
/** A target no farther ahead than this is over ceiling that has been cut. */
const BENEATH_M = 5;
/** Nobody places a charge exactly. */
const RING_MARGIN_M = 1;
/** In choosing the target, a metre to the side counts as this many ahead. */
const SIDE_WEIGHT = 2;

interface SectionOrder {
  readonly view: TeamView;
  readonly own: TankView;
  readonly crew: CrewView;
  readonly digPitch: number;
  readonly topM: number;
}

/** `world` is the terrain as the team knows it. */
export function cutSection(world: VoxelWorld, { view, own, crew, digPitch, topM }: SectionOrder): Section {
  const plane = new Plane(own);
  const path = drillPath(world, plane, own, crew, digPitch);
  const sightings = sightingsNear(plane, view, own);
  return {
    tick: view.tick,
    topM,
    ...sliceGround(world, plane, topM),
    tank: { heightM: own.position.y, pitch: hullPitch(own), team: own.team },
    isDigging: own.digging,
    depthM: crew.depthM,
    roofM: roofOver(world, toWorld(own, OVER_NOSE))?.thicknessM ?? 0,
    path,
    breach: firstBreach(world, plane, path),
    sightings,
    approach: approachTo(world, plane, path, sightings, own),
    charge: placedCharge(world, plane, view, own),
  };
}

/** The first ceiling at or above a point, if there is earth over it. */
function roofOver(world: VoxelWorld, point: Vec3): Approach['roof'] {
  const surfaceM = surfaceOverM(world, point);
  if (surfaceM === null) return null;
  const { x, y, z } = cellOf(point);
  const ceiling = firstAbove(world, x, y, z, 'solid');
  const topM = Math.min(surfaceM, firstAbove(world, x, ceiling, z, 'empty') * VOXEL_M);
  return { heightM: ceiling * VOXEL_M, thicknessM: topM - ceiling * VOXEL_M };
}

function sightingsNear(plane: Plane, view: TeamView, own: TankView): Sighting[] {
  const at = (position: Vec3, kind: Sighting['kind'], team: number | null = null, errorM = 0): Sighting => ({
    ...plane.spotOf(position),
    kind,
    team,
    errorM,
  });
  return [
    ...view.pads.map(({ position }) => at(position, 'pad')),
    ...view.tremors.map(({ position, kind, radiusM }) => at(position, kind, null, radiusM)),
    ...view.sentries.map(({ position }) => at(position, 'sentry')),
    ...view.tanks
      .filter(({ seen, id }) => seen && id !== own.id)
      .map(({ position, team }) => at(position, 'tank', team)),
  ].filter(
    ({ aheadM, leftM }) => aheadM >= -CUTAWAY.behindM && aheadM <= CUTAWAY.aheadM && Math.abs(leftM) <= CUTAWAY.sideM,
  );
}

function approachTo(
  world: VoxelWorld,
  plane: Plane,
  path: readonly Spot[],
  sightings: readonly Sighting[],
  own: TankView,
): Approach | null {
  const detourM = ({ aheadM, leftM, errorM }: Sighting): number =>
    Math.abs(aheadM) + SIDE_WEIGHT * Math.abs(leftM) + errorM;
  const [target] = sightings
    .filter(({ kind, team, aheadM }) => kind !== 'pad' && team !== own.team && aheadM > -BENEATH_M)
    .sort((a, b) => detourM(a) - detourM(b));
  if (!target) return null;
  const floor = path.find(({ aheadM }) => aheadM >= target.aheadM);
  const roof = floor ? roofOver(world, plane.pointAt(target.aheadM, floor.heightM + DRILL.boreHeightM)) : null;
  if (!roof) return { target, roof, verdict: 'tooShallow' };
  const ring = lethalRing(world, CHARGE, plane.pointAt(target.aheadM, roof.heightM));
  // The ring is for a tank on the surface, and this one may be in a tunnel or a hollow.
  const coverM = target.heightM - roof.heightM;
  if (!ring || coverM <= 0) return { target, roof, verdict: coverM < CUTAWAY.guideRoofM ? 'tooShallow' : 'tooDeep' };
  if (Math.abs(target.leftM) > ring.radiusM - RING_MARGIN_M) return { target, roof, verdict: 'wide' };
  return { target, roof, verdict: target.aheadM <= BENEATH_M ? 'beneath' : 'onCourse' };
}

function placedCharge(world: VoxelWorld, plane: Plane, view: TeamView, own: TankView): PlacedCharge | null {
  const charge = view.devices.find(({ kind, by }) => kind === 'charge' && by === own.id);
  if (!charge) return null;
  const { position, armed } = charge;
  const ring = lethalRing(world, CHARGE, position);
  return {
    ...plane.spotOf(position),
    armed,
    kills: ring && { heightM: ring.centre.y, radiusM: ring.radiusM },
    reachesOwnTank: forceOn(world, CHARGE, position, position, own).share > 0,
  };
}
