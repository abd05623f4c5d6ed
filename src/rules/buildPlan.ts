import { BUILDING, WALL } from '../content/earthworks.ts';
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
import { countEmpty } from '../voxel/volumeRuns.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { findCrossing } from './crossing.ts';
import { GroundProfile } from './groundProfile.ts';

export type BuildKind = 'bridge' | 'ramp' | 'wall' | 'slab';
export type BuildRefusal = 'noStock' | 'noFarBank' | 'tooSteep' | 'noRoom';

export interface BuildPlan {
  readonly kind: BuildKind;
  /** The structure, as the ghost shows it. Its +z runs away from the tank. */
  readonly box: Box;
  /** The middle of its top's near and far ends. */
  readonly from: Vec3;
  readonly to: Vec3;
  /** In voxels of stock. */
  readonly cost: number;
  readonly refusal: BuildRefusal | null;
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

/** What Build would make, looking from the tank toward `aim`: a bridge at a gap, a ramp at a cliff, else a wall. */
export function planBuild(world: VoxelWorld, tank: Pose, aim: Vec3, stock: number): BuildPlan {
  const yaw = flatDistance(aim, tank.position) < 1 ? headingOf(tank) : yawOf(subtract(aim, tank.position));
  const profile = new GroundProfile(world, tank.position, yaw);
  const { kind, from, to, box, refusal } = proposeDeck(profile) ?? proposeWall(profile);
  const cost = countEmpty(world, { shape: 'box', ...box });
  return { kind, from, to, box, cost, refusal: refusal ?? (cost === 0 ? 'noRoom' : cost > stock ? 'noStock' : null) };
}

type Proposal = Omit<BuildPlan, 'cost'>;

function proposeDeck(profile: GroundProfile): Proposal | null {
  const crossing = findCrossing(profile);
  if (!crossing) return null;
  const along = normalize(subtract(crossing.to, crossing.from));
  const from = addScaled(crossing.from, along, along.y < 0 ? 0 : -ABUTMENT_M);
  const to = addScaled(crossing.to, along, along.y > 0.1 ? 0 : ABUTMENT_M);
  return { ...crossing, from, to, box: boxUnder(from, to, BUILDING.deckWidthM, BUILDING.deckThicknessM) };
}

function proposeWall(profile: GroundProfile): Proposal {
  const topM = profile.at(WALL.distanceM).heightM + WALL.heightM;
  const from = profile.point(WALL.distanceM - WALL.thicknessM / 2, topM);
  const to = profile.point(WALL.distanceM + WALL.thicknessM / 2, topM);
  const isOutOfReach = Math.abs(profile.at(WALL.distanceM).heightM - profile.at(0).heightM) > WALL.distanceM * 0.75;
  const box = boxUnder(from, to, WALL.widthM, WALL.heightM + WALL.footingM);
  return { kind: 'wall', from, to, box, refusal: isOutOfReach ? 'noRoom' : null };
}
