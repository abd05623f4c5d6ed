import { BUILDING } from '../content/earthworks.ts';
import { VOXEL_M } from '../content/units.ts';
import { tan } from '../core/angle.ts';
import { lerp } from '../core/scalar.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { GroundProfile } from './groundProfile.ts';

/** The line of a deck over the first obstacle on a profile. */
interface Crossing {
  readonly kind: 'bridge' | 'ramp';
  readonly from: Vec3;
  readonly to: Vec3;
  readonly refusal: 'noFarBank' | 'tooSteep' | null;
}

/** Ground that rises or falls by more than this over `CLIFF_RUN_M` can't be driven. */
const CLIFF_RISE_M = 2.9;
const CLIFF_RUN_M = 3;
const WADEABLE_M = 1.2;
const MAX_SLOPE = tan(BUILDING.maxDeckPitch);
/** A deck has to end on ground that stays drivable for this far. */
const LANDING_M = 5;
/** Ground may stand this far through a deck; building cuts it away. */
const MAX_LIP_M = 1.25;
/** Metres of extra length worth building to save a metre of climb. This favours the far rim over the gorge's floor. */
const LENGTH_PER_RISE = 3;
const NOSE_M = 4;
const REFUSED_LENGTH_M = 14;

export function findCrossing(profile: GroundProfile): Crossing | null {
  for (let atM = 0; atM <= BUILDING.bridgeReachM; atM += VOXEL_M) {
    const here = profile.at(atM);
    const ahead = profile.at(atM + CLIFF_RUN_M);
    if (!ahead.isOnMap) return null;
    if (ahead.heightM - here.heightM > CLIFF_RISE_M) return rampUp(profile, atM);
    if (here.heightM - ahead.heightM > CLIFF_RISE_M) return bridgeOver(profile, atM + CLIFF_RUN_M);
    if (ahead.waterDepthM > WADEABLE_M) return bridgeOver(profile, atM + CLIFF_RUN_M);
  }
  return null;
}

/** Dry, and gentle from `fromM` for `lengthM` on (or back, if that is negative), across a tank's width. */
function isFirm(profile: GroundProfile, fromM: number, lengthM: number): boolean {
  const start = profile.at(fromM);
  if (start.waterDepthM > 0) return false;
  for (let step = 0; step <= Math.abs(lengthM); step++) {
    const sample = profile.at(fromM + step * Math.sign(lengthM));
    const allowedM = VOXEL_M + step * MAX_SLOPE;
    if (!sample.isOnMap || sample.waterDepthM > WADEABLE_M) return false;
    if (Math.abs(sample.heightM - start.heightM) > allowedM || sample.heightM - sample.lowestM > 1) return false;
  }
  return true;
}

function isClear(profile: GroundProfile, fromM: number, toM: number): boolean {
  for (let atM = fromM; atM < toM; atM += 1) {
    const deckM = lerp(profile.at(fromM).heightM, profile.at(toM).heightM, (atM - fromM) / (toM - fromM));
    if (profile.at(atM).heightM > deckM + MAX_LIP_M) return false;
  }
  return true;
}

function bridgeOver(profile: GroundProfile, gapM: number): Crossing {
  let fromM = gapM;
  const bankM = profile.at(gapM - CLIFF_RUN_M).heightM;
  while (fromM > 0 && !(profile.at(fromM).heightM >= bankM - VOXEL_M && isFirm(profile, fromM, -2))) fromM -= VOXEL_M;
  const from = profile.point(fromM);

  let best: { toM: number; price: number } | null = null;
  let sawBank = false;
  for (
    let toM = gapM + 1;
    toM <= fromM + BUILDING.maxBridgeLengthM && toM < (best?.price ?? Infinity);
    toM += VOXEL_M
  ) {
    if (!isFirm(profile, toM, LANDING_M)) continue;
    sawBank = true;
    const riseM = Math.abs(profile.at(toM).heightM - from.y);
    const price = toM + LENGTH_PER_RISE * riseM;
    if (riseM > (toM - fromM) * MAX_SLOPE || price >= (best?.price ?? Infinity)) continue;
    if (isClear(profile, fromM, toM)) best = { toM, price };
  }
  if (best) return { kind: 'bridge', from, to: profile.point(best.toM), refusal: null };
  const to = profile.point(fromM + REFUSED_LENGTH_M, from.y);
  return { kind: 'bridge', from, to, refusal: sawBank ? 'tooSteep' : 'noFarBank' };
}

/** null where the cliff has no top within reach, as at the face of a tunnel. */
function rampUp(profile: GroundProfile, footM: number): Crossing | null {
  const lowestTopM = profile.at(footM).heightM + CLIFF_RISE_M;
  let topM = footM;
  while (profile.at(topM).heightM < lowestTopM || !isFirm(profile, topM, LANDING_M)) {
    topM += VOXEL_M;
    if (topM > footM + BUILDING.bridgeReachM) return null;
  }
  const to = profile.point(topM);
  for (let fromM = footM; fromM >= NOSE_M; fromM -= VOXEL_M) {
    const from = profile.point(fromM);
    if (to.y - from.y <= (topM - fromM) * MAX_SLOPE && isClear(profile, fromM, topM)) {
      return { kind: 'ramp', from, to, refusal: null };
    }
  }
  return { kind: 'ramp', from: profile.point(Math.min(footM, NOSE_M)), to, refusal: 'tooSteep' };
}
