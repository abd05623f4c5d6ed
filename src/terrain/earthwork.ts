import { clamp, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, curveThrough, distanceToSegment, shareAlongSegment } from './curve.ts';
import type { Ground } from './grid.ts';
import { seededNoise } from './noise.ts';

/** Heights are above the water. */
export type Crest = readonly (readonly [x: number, z: number, heightM: number])[];

/** Ground brought to the height of a curve: a ridge, a pit, a causeway or a cutting. One point makes it round. */
export interface Earthwork {
  readonly crest: Crest;
  /** Level out to here, and beyond it no steeper than `sideSlope`. */
  readonly halfWidthM: number;
  readonly sideSlope: number;
  /** How far its sides wander in and out; 0 for what was built. */
  readonly roughM: number;
  readonly does: 'fill' | 'cut' | 'both';
}

export function ridge(crest: Crest, halfWidthM: number, sideSlope: number, roughM = 2): Earthwork {
  return { crest, halfWidthM, sideSlope, roughM, does: 'fill' };
}

export function hollow(crest: Crest, halfWidthM: number, sideSlope: number, roughM = 0): Earthwork {
  return { crest, halfWidthM, sideSlope, roughM, does: 'cut' };
}

export function way(crest: Crest, halfWidthM: number, sideSlope = 0.8): Earthwork {
  return { crest, halfWidthM, sideSlope, roughM: 0, does: 'both' };
}

/** No side is followed for a greater fall than this, nor further than this. */
const FALL_M = 36;
const MAX_SIDE_M = 56;

export function layEarthworks(ground: Ground, waterLevelM: number, works: readonly Earthwork[], seed: number): void {
  const spur = seededNoise(seed, 'earthwork spur', 34);
  const crag = seededNoise(seed, 'earthwork crag', 12);
  for (const { crest, halfWidthM, sideSlope, roughM, does } of works) {
    const curve = crest.length > 2 ? curveThrough(crest) : [crest[0], crest[crest.length - 1]];
    const sideM = Math.min(MAX_SIDE_M, FALL_M / sideSlope + 3 * roughM);
    const [[startX, endX], [startZ, endZ]] = [ground.width, ground.height].map((count, axis) => {
      const placesM = curve.map((point) => point[axis]);
      return columnsAround(Math.min(...placesM), Math.max(...placesM), halfWidthM + sideM, count);
    });
    for (let z = startZ; z < endZ; z++) {
      for (let x = startX, column = z * ground.width + x; x < endX; x++, column++) {
        const [xM, zM] = [centreM(x), centreM(z)];
        const { distanceM, heightM } = nearestOnCurve(curve, xM, zM);
        const outM = distanceM - halfWidthM;
        if (outM >= sideM) continue;
        // Spurs grow with the distance from the crest, which keeps the crest where it was drawn.
        const wanderM = roughM && roughM * (spur(xM, zM) * Math.min(2, distanceM / 10) + 0.3 * crag(xM, zM));
        const slackM = sideSlope * Math.max(0, outM + wanderM);
        const levelM = waterLevelM + heightM;
        const beforeM = ground.values[column];
        const afterM = clamp(
          beforeM,
          does === 'cut' ? 0 : levelM - slackM,
          does === 'fill' ? Infinity : levelM + slackM,
        );
        ground.values[column] = lerp(beforeM, afterM, smoothstep(sideM, 0.8 * sideM, outM));
      }
    }
  }
}

function nearestOnCurve(
  curve: readonly (readonly number[])[],
  xM: number,
  zM: number,
): { distanceM: number; heightM: number } {
  let [distanceM, nearest] = [Infinity, 1];
  for (let piece = 1; piece < curve.length; piece++) {
    const pieceM = distanceToSegment(xM, zM, curve[piece - 1], curve[piece]);
    if (pieceM >= distanceM) continue;
    distanceM = pieceM;
    nearest = piece;
  }
  const [from, to] = [curve[nearest - 1], curve[nearest]];
  return { distanceM, heightM: lerp(from[2], to[2], shareAlongSegment(xM, zM, from, to)) };
}
