import { PATHS } from '../../content/editing.ts';
import { WATER } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { clamp, length2d, lerp } from '../../core/scalar.ts';
import { flatDistance, mix, type Vec3, vec3 } from '../../core/vec3.ts';
import { columnsAround, curveThrough, shareAlongSegment } from '../../terrain/curve.ts';
import { pillarsBetween } from '../../voxel/structure/pillars.ts';
import { centreM } from '../../voxel/volumeRuns.ts';
import { type VoxelWorld, voxelOf } from '../../voxel/world.ts';
import type { Canvas } from '../canvas.ts';
import type { Geology } from '../land/geology.ts';
import type { Twin } from '../symmetry.ts';

/** What a kind of path is told of the line that it follows. */
interface Survey {
  /** `PATHS.stepM` apart or a little less, at the heights of the points that the user put down. */
  readonly line: readonly Vec3[];
  /** The ground's height over or under each. */
  readonly groundM: readonly number[];
  readonly waterM: number;
  readonly isUnderground: boolean;
}

/** A column, and the nearest place on the path. */
export interface Verge {
  readonly x: number;
  readonly z: number;
  readonly asideM: number;
  readonly alongM: number;
  readonly floorM: number;
  /** It lies past one of the path's ends. */
  readonly isBeyond: boolean;
}

export interface PathKind {
  readonly name: string;
  readonly heightM: number;
  /** How far past its edge it may change the ground. */
  readonly reachM: number;
  /** The height of its floor at each point of the line. */
  floors(survey: Survey): number[];
  build(canvas: Canvas, verges: readonly Verge[], halfWidthM: number): void;
}

/** Evenly spaced along a smooth curve through the handles. */
export function lineThrough(handles: readonly Vec3[]): Vec3[] {
  const curve = curveThrough(handles.map(({ x, y, z }) => [x, y, z])).map(([x, y, z]) => vec3(x, y, z));
  const alongM = [0];
  for (let at = 1; at < curve.length; at++) alongM.push(alongM[at - 1] + flatDistance(curve[at - 1], curve[at]));
  const lengthM = alongM[curve.length - 1];
  const steps = Math.ceil(lengthM / PATHS.stepM);
  if (steps === 0) return curve.slice(0, 1);
  let piece = 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const atM = (lengthM * step) / steps;
    while (piece < curve.length - 1 && alongM[piece] < atM) piece++;
    return mix(curve[piece - 1], curve[piece], (atM - alongM[piece - 1]) / (alongM[piece] - alongM[piece - 1] || 1));
  });
}

export function groundAlong(world: VoxelWorld, geology: Geology, twin: Twin, line: readonly Vec3[]): number[] {
  const { size } = world;
  return line.map((point) => {
    const [x, z] = [clamp(voxelOf(point.x), 0, size.x - 1), clamp(voxelOf(point.z), 0, size.z - 1)];
    return geology.groundTop(world, twin.x(x, z), twin.z(x, z), size.y) * VOXEL_M;
  });
}

/** The height of the bridge at each point of a line; null where there is none. */
export function decksAlong(world: VoxelWorld, twin: Twin, line: readonly Vec3[]): (number | null)[] {
  return line.map((point) => {
    const [x, z] = [twin.x(voxelOf(point.x), voxelOf(point.z)), twin.z(voxelOf(point.x), voxelOf(point.z))];
    const top = pillarsBetween(world, x, z, 0, world.size.y).at(-1);
    if (!top) return null;
    const { isDeck, isEarth, crushable } = world.materialOf(world.voxel(x, top.top - 1, z));
    const isOverWater = top.bottom > 0 && !crushable && world.voxel(x, world.waterLevel - 1, z) === WATER;
    return isDeck || (isOverWater && (!isEarth || top.bottom >= world.waterLevel)) ? top.top * VOXEL_M : null;
  });
}

/** From the first point's height straight to the last's. */
export function evenGrade(line: readonly Vec3[]): number[] {
  return line.map((_, at) => lerp(line[0].y, line[line.length - 1].y, at / Math.max(1, line.length - 1)));
}

/** As near to `wantedM` as a tank can drive, meeting `line` at both ends unless even a straight climb is too steep. */
export function drivable(line: readonly Vec3[], wantedM: readonly number[]): number[] {
  const last = line.length - 1;
  if (last === 0) return [line[0].y];
  const riseM = Math.max(PATHS.maxGrade * flatDistance(line[0], line[1]), Math.abs(line[last].y - line[0].y) / last);
  const within = (heightM: number, fromM: number, steps: number): number =>
    clamp(heightM, fromM - riseM * steps, fromM + riseM * steps);
  const tied = wantedM.map((heightM, at) => within(within(heightM, line[0].y, at), line[last].y, last - at));
  // Halfway between the highest line of that grade under it and the lowest over it: as much is cut as is filled.
  const [under, over] = [[...tied], [...tied]];
  for (const step of [1, -1]) {
    for (let at = step > 0 ? 1 : last - 1; at >= 0 && at <= last; at += step) {
      under[at] = Math.min(under[at], under[at - step] + riseM);
      over[at] = Math.max(over[at], over[at - step] - riseM);
    }
  }
  let floors = tied.map((_, at) => (under[at] + over[at]) / 2);
  for (let pass = 0; pass < 6; pass++) {
    floors = floors.map((heightM, at, all) =>
      at % last === 0 ? heightM : (all[at - 1] + 2 * heightM + all[at + 1]) / 4,
    );
  }
  return floors;
}

/** The columns within `reachM` of a line and of its twins, each of which has its own floors. The nearest line has each,
 * unless its floor there is NaN. */
export function vergesOf(
  size: Vec3,
  line: readonly Vec3[],
  routes: readonly { twin: Twin; floorsM: readonly number[] }[],
  reachM: number,
): Verge[] {
  const verges = new Map<number, Verge>();
  const stepM = flatDistance(line[0], line[1]);
  const nearest = new Map<number, { asideM: number; along: number }>();
  for (let piece = 1; piece < line.length; piece++) {
    const [from, to] = [line[piece - 1], line[piece]].map(({ x, z }) => [x, z]);
    const [startX, endX] = columnsAround(from[0], to[0], reachM, size.x);
    const [startZ, endZ] = columnsAround(from[1], to[1], reachM, size.z);
    for (let z = startZ; z < endZ; z++) {
      for (let x = startX; x < endX; x++) {
        const share = shareAlongSegment(centreM(x), centreM(z), from, to);
        // The next piece is at least as near to it.
        if (share === 1 && piece < line.length - 1) continue;
        const asideM = length2d(centreM(x) - lerp(from[0], to[0], share), centreM(z) - lerp(from[1], to[1], share));
        const key = z * size.x + x;
        if (asideM < (nearest.get(key)?.asideM ?? reachM)) nearest.set(key, { asideM, along: piece - 1 + share });
      }
    }
  }
  for (const { twin, floorsM } of routes) {
    for (const [key, { asideM, along }] of nearest) {
      const [ownX, ownZ] = [key % size.x, Math.floor(key / size.x)];
      const [x, z] = [twin.x(ownX, ownZ), twin.z(ownX, ownZ)];
      if (asideM >= (verges.get(z * size.x + x)?.asideM ?? reachM)) continue;
      const piece = Math.min(Math.floor(along), line.length - 2);
      const floorM = lerp(floorsM[piece], floorsM[piece + 1], along - piece);
      const isBeyond = along === 0 || along === line.length - 1;
      verges.set(z * size.x + x, { x, z, asideM, alongM: along * stepM, floorM, isBeyond });
    }
  }
  return [...verges.values()].filter(({ floorM }) => !Number.isNaN(floorM));
}
