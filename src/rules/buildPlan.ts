import { BUILDING, BULKHEAD, WALL } from '../content/earthworks.ts';
import { MATERIALS } from '../content/materials.ts';
import type { Box } from '../core/box.ts';
import { facing, headingOf, type Pose, rotate } from '../core/pose.ts';
import {
  addScaled,
  distance,
  flatDistance,
  mix,
  normalize,
  pitchOf,
  subtract,
  UP,
  type Vec3,
  vec3,
  yawOf,
} from '../core/vec3.ts';
import { castRay } from '../voxel/ray.ts';
import { countEmpty } from '../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { findCrossing } from './crossing.ts';
import { GroundProfile } from './groundProfile.ts';
import { findPost } from './propPlan.ts';

export type BuildKind = 'bridge' | 'ramp' | 'wall' | 'slab' | 'prop' | 'pier';
export type BuildRefusal = 'noStock' | 'noFarBank' | 'tooSteep' | 'noRoom';

export interface BuildPlan {
  readonly kind: BuildKind;
  /** The structure, as the ghost shows it. Its +z runs away from the tank. */
  readonly box: Box;
  /** The middle of its top's near and far ends; a post's foot and head. */
  readonly from: Vec3;
  readonly to: Vec3;
  /** In voxels of stock. */
  readonly cost: number;
  readonly refusal: BuildRefusal | null;
  /** It can be built, but will give way under a tank until a pier holds it. */
  readonly isTooWeak: boolean;
}

/** A deck runs this far into each bank, so that its corners are borne when it meets the bank at a slant. */
const ABUTMENT_M = 1.5;

/** A box whose top runs from `from` to `to`. */
export function boxUnder(from: Vec3, to: Vec3, widthM: number, thicknessM: number): Box {
  const span = subtract(to, from);
  const rotation = facing(yawOf(span), pitchOf(span));
  return {
    position: addScaled(mix(from, to, 0.5), rotate(rotation, UP), -thicknessM / 2),
    rotation,
    halfSize: vec3(widthM / 2, thicknessM / 2, distance(from, to) / 2),
  };
}

/**
 * What Build would make: a prop or pier under the roof or deck that `aim` is on; or else, looking from the tank
 * toward it, a bridge at a gap, a ramp at a cliff, and otherwise a wall.
 */
export function planBuild(world: VoxelWorld, tank: Pose, aim: Vec3, stock: number): BuildPlan {
  const yaw = flatDistance(aim, tank.position) < 1 ? headingOf(tank) : yawOf(subtract(aim, tank.position));
  const profile = new GroundProfile(world, tank.position, yaw);
  const post = findPost(world, tank.position, aim);
  const proposal = post
    ? { ...post, refusal: null, isTooWeak: false }
    : (proposeBulkhead(world, profile) ?? proposeDeck(profile) ?? proposeWall(profile));
  const cost = countEmpty(world, { shape: 'box', ...proposal.box });
  return { ...proposal, cost, refusal: proposal.refusal ?? (cost === 0 ? 'noRoom' : cost > stock ? 'noStock' : null) };
}

export type Proposal = Omit<BuildPlan, 'cost'>;

/** The span that a deck bears a tank across, less a margin for the steps that a slanting one has. */
export const SAFE_SPAN_M = 0.92 * MATERIALS.decking.strength * BUILDING.deckThicknessM;

function wallAt(profile: GroundProfile, widthM: number, heightM: number, refusal: BuildRefusal | null): Proposal {
  const topM = profile.at(WALL.distanceM).heightM + heightM;
  const from = profile.point(WALL.distanceM - WALL.thicknessM / 2, topM);
  const to = profile.point(WALL.distanceM + WALL.thicknessM / 2, topM);
  return {
    kind: 'wall',
    from,
    to,
    box: boxUnder(from, to, widthM, heightM + WALL.footingM),
    refusal,
    isTooWeak: false,
  };
}

/** null unless the wall's place has a roof of earth low over it. */
function proposeBulkhead(world: VoxelWorld, profile: GroundProfile): Proposal | null {
  const roof = castRay(world, addScaled(profile.point(WALL.distanceM), UP, 0.1), UP, BULKHEAD.maxHeightM);
  if (!roof || !world.materialOf(roof.voxel).isEarth) return null;
  return wallAt(profile, BULKHEAD.widthM, roof.distanceM + WALL.footingM, null);
}

/** A bridge or a ramp over the first obstacle on a profile, without the cost, which is dear to count. */
export function proposeDeck(profile: GroundProfile): Proposal | null {
  const crossing = findCrossing(profile);
  if (!crossing) return null;
  const along = normalize(subtract(crossing.to, crossing.from));
  const from = addScaled(crossing.from, along, along.y < 0 ? 0 : -ABUTMENT_M);
  const to = addScaled(crossing.to, along, along.y > 0.1 ? 0 : ABUTMENT_M);
  const box = boxUnder(from, to, BUILDING.deckWidthM, BUILDING.deckThicknessM);
  const { kind, refusal } = crossing;
  return { kind, refusal, from, to, box, isTooWeak: flatDistance(crossing.from, crossing.to) > SAFE_SPAN_M };
}

function proposeWall(profile: GroundProfile): Proposal {
  const isOutOfReach = Math.abs(profile.at(WALL.distanceM).heightM - profile.at(0).heightM) > WALL.distanceM * 0.75;
  return wallAt(profile, WALL.widthM, WALL.heightM, isOutOfReach ? 'noRoom' : null);
}
