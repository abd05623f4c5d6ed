import { clamp, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, curveThrough, distanceToSegment, shareAlongSegment } from './curve.ts';
import type { Band } from './grid.ts';
import { type Noise, seededNoise } from './noise.ts';

/** Heights are above the water. */
type Crest = readonly (readonly [x: number, z: number, heightM: number])[];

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

/** The most that a side wanders, in times its `roughM`. */
const SPUR_SIZE = 2;
const CRAG_SIZE = 0.3;

/** A straight piece of a crest, and the columns that it can change. */
interface Piece {
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly x: readonly [first: number, end: number];
  readonly z: readonly [first: number, end: number];
}

interface Wander {
  readonly spur: Noise;
  readonly crag: Noise;
}

export function layEarthworks(ground: Band, waterLevelM: number, works: readonly Earthwork[], seed: number): void {
  const { width, height, values, firstZ } = ground;
  const wander = { spur: seededNoise(seed, 'earthwork spur', 34), crag: seededNoise(seed, 'earthwork crag', 12) };
  for (const work of works) {
    const { crest } = work;
    const curve = crest.length > 2 ? curveThrough(crest) : [crest[0], crest[crest.length - 1]];
    const reachM = work.halfWidthM + sideOfM(work);
    const pieces = curve.slice(1).map((to, index): Piece => {
      const from = curve[index];
      const x = columnsAround(from[0], to[0], reachM, width);
      return { from, to, x, z: columnsAround(from[1], to[1], reachM, firstZ + height, firstZ) };
    });
    for (let z = firstZ, start = 0; z < firstZ + height; z++, start += width) {
      const inRow = pieces.filter((piece) => z >= piece.z[0] && z < piece.z[1]);
      if (inRow.length > 0) layRow(values.subarray(start, start + width), centreM(z), waterLevelM, work, inRow, wander);
    }
  }
}

function sideOfM({ sideSlope, roughM }: Earthwork): number {
  return Math.min(MAX_SIDE_M, FALL_M / sideSlope + 3 * roughM);
}

function layRow(
  rowM: Float32Array,
  zM: number,
  waterLevelM: number,
  work: Earthwork,
  pieces: readonly Piece[],
  { spur, crag }: Wander,
): void {
  const { halfWidthM, roughM } = work;
  const sideM = sideOfM(work);
  const endX = Math.max(...pieces.map((piece) => piece.x[1]));
  for (let x = Math.min(...pieces.map((piece) => piece.x[0])); x < endX; x++) {
    const xM = centreM(x);
    const piece = nearestPiece(pieces, x, zM);
    const distanceM = distanceToSegment(xM, zM, piece.from, piece.to);
    const outM = distanceM - halfWidthM;
    if (outM >= sideM) continue;
    const levelM = waterLevelM + lerp(piece.from[2], piece.to[2], shareAlongSegment(xM, zM, piece.from, piece.to));
    const beforeM = rowM[x];
    // Most ground within reach is out of the side's way however that wanders, and needs no noise.
    if (bounded(work, beforeM, levelM, outM - roughM * (SPUR_SIZE + CRAG_SIZE)) === beforeM) continue;
    // Spurs grow with the distance from the crest, which keeps the crest where it was drawn.
    const wanderM = roughM && roughM * (spur(xM, zM) * Math.min(SPUR_SIZE, distanceM / 10) + CRAG_SIZE * crag(xM, zM));
    rowM[x] = lerp(beforeM, bounded(work, beforeM, levelM, outM + wanderM), smoothstep(sideM, 0.8 * sideM, outM));
  }
}

function bounded({ sideSlope, does }: Earthwork, beforeM: number, levelM: number, outM: number): number {
  const slackM = sideSlope * Math.max(0, outM);
  return clamp(beforeM, does === 'cut' ? 0 : levelM - slackM, does === 'fill' ? Infinity : levelM + slackM);
}

function nearestPiece(pieces: readonly Piece[], x: number, zM: number): Piece {
  let nearest = pieces[0];
  let nearestM = Infinity;
  for (let index = 0; index < pieces.length && pieces.length > 1; index++) {
    const piece = pieces[index];
    if (x < piece.x[0] || x >= piece.x[1]) continue;
    const pieceM = distanceToSegment(centreM(x), zM, piece.from, piece.to);
    if (pieceM >= nearestM) continue;
    nearestM = pieceM;
    nearest = piece;
  }
  return nearest;
}
