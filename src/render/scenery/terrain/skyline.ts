import type { Bounds } from '../../../core/box.ts';
import { length2d } from '../../../core/scalar.ts';
import { type Vec3, ZERO } from '../../../core/vec3.ts';
import type { Footing } from './footing.ts';

/** The compass is cut into this many wedges, by `bearingOf`. A power of two. */
const WEDGES = 512;
const QUARTER = WEDGES / 4;
/** No wedge is wider than this, a metre from the eye. */
const WEDGE_PER_M = 2 / QUARTER;

/** The distances at which the ground is looked at: closely near the eye, where it hides the most. */
const RINGS_M = [2];
for (let ringM = 2; ringM < 600; ) {
  ringM += Math.max(2, Math.round(0.05 * ringM));
  RINGS_M.push(ringM);
}
/** For each whole metre, the last ring that is no farther. */
const RING_WITHIN = Int8Array.from({ length: Math.max(...RINGS_M) + 1 }, (_, metres) =>
  RINGS_M.findLastIndex((ringM) => ringM <= metres),
);

/** Rises with the angle round the compass, from 0 to `WEDGES`, for the cost of one division. */
function bearingOf(x: number, z: number): number {
  const share = z / (Math.abs(x) + Math.abs(z));
  return QUARTER * (x < 0 ? 2 - share : z < 0 ? 4 + share : share);
}

/**
 * What the hills hide from one eye. Along each wedge of the compass it keeps the steepest slope so far at which a ray
 * is surely in the ground: whatever lies farther, and lower than that, is behind a hill.
 */
export class Skyline {
  private readonly slopes = new Float32Array(WEDGES * RINGS_M.length);
  /** How many of each wedge's rings are worked out. Most wedges are out of view, and stay at 0. */
  private readonly ringsDone = new Uint8Array(WEDGES);
  private eye = ZERO;
  private slackPerM = 0;

  constructor(private readonly footing: Footing) {}

  /** The eye is not in the ground. Corners are drawn up to `slackPerM` × their distance from their places. */
  lookFrom(eye: Vec3, slackPerM: number): void {
    this.eye = eye;
    this.slackPerM = slackPerM;
    this.ringsDone.fill(0);
  }

  hides({ min, max }: Bounds): boolean {
    const { eye, slopes } = this;
    const reachX = Math.max(eye.x - min.x, max.x - eye.x);
    const reachZ = Math.max(eye.z - min.z, max.z - eye.z);
    const farM = length2d(reachX, reachZ);
    const slackM = this.slackPerM * length2d(farM, Math.max(eye.y - min.y, max.y - eye.y));
    const west = min.x - slackM - eye.x;
    const east = max.x + slackM - eye.x;
    const north = min.z - slackM - eye.z;
    const south = max.z + slackM - eye.z;
    const nearM = length2d(Math.max(0, west, -east), Math.max(0, north, -south));
    const ring = RING_WITHIN[Math.min(nearM | 0, RING_WITHIN.length - 1)];
    if (ring < 0) return false;
    const riseM = max.y + slackM - eye.y;
    const slope = riseM / (riseM > 0 ? nearM : farM + 2 * slackM);

    // The two corners between which the box is seen, in the order of the compass.
    const first = bearingOf(
      north > 0 ? east : south < 0 || west > 0 ? west : east,
      west > 0 ? north : east < 0 || south < 0 ? south : north,
    );
    const last = bearingOf(
      south < 0 ? east : north > 0 || west > 0 ? west : east,
      east < 0 ? north : west > 0 || south < 0 ? south : north,
    );
    for (let turned = first | 0, end = last < first ? last + WEDGES : last; turned <= end; turned++) {
      const wedge = turned & (WEDGES - 1);
      if (this.ringsDone[wedge] <= ring) this.march(wedge, ring);
      if (slopes[wedge * RINGS_M.length + ring] <= slope) return false;
    }
    return true;
  }

  private march(wedge: number, lastRing: number): void {
    const { eye, slopes, slackPerM } = this;
    const bearing = (wedge + 0.5) / QUARTER;
    const x = Math.abs(bearing - 2) - 1;
    const z = (bearing < 2 ? 1 : -1) * (1 - Math.abs(x));
    const perM = 1 / length2d(x, z);
    const start = wedge * RINGS_M.length;
    let ring = this.ringsDone[wedge];
    let steepest = ring === 0 ? -Infinity : slopes[start + ring - 1];
    for (; ring <= lastRing; ring++) {
      const ringM = RINGS_M[ring];
      const slackM = slackPerM * (ringM + eye.y);
      const halfSideM = (WEDGE_PER_M / 2) * ringM + slackM;
      const solidM = this.footing.underM(eye.x + x * perM * ringM, eye.z + z * perM * ringM, halfSideM);
      steepest = Math.max(steepest, (solidM - slackM - eye.y) / ringM);
      slopes[start + ring] = steepest;
    }
    this.ringsDone[wedge] = ring;
  }
}
