import { type Pose, toLocal, toWorld } from './pose.ts';
import { clamp } from './scalar.ts';
import { type Vec3, vec3 } from './vec3.ts';

/** A box at any angle; `position` is its centre. */
export interface Box extends Pose {
  readonly halfSize: Vec3;
}

/** A box along the axes. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** A stretch of a line, from `enter` to `exit`. It is empty when `enter > exit`. */
export interface Interval {
  enter: number;
  exit: number;
}

/** Narrows `interval` to where `start + t × step` lies between `min` and `max`. */
export function clipToSlab(interval: Interval, start: number, step: number, min: number, max: number): void {
  if (step === 0) {
    if (start < min || start > max) interval.exit = -Infinity;
    return;
  }
  const atMin = (min - start) / step;
  const atMax = (max - start) / step;
  interval.enter = Math.max(interval.enter, Math.min(atMin, atMax));
  interval.exit = Math.min(interval.exit, Math.max(atMin, atMax));
}

/** Narrows `interval` to where `origin + t × step` lies in the box. */
export function clipToBox(interval: Interval, box: Box, origin: Vec3, step: Vec3): void {
  const { x, y, z, w } = box.rotation;
  const fromX = origin.x - box.position.x;
  const fromY = origin.y - box.position.y;
  const fromZ = origin.z - box.position.z;
  const clip = (axisX: number, axisY: number, axisZ: number, half: number): void => {
    const start = fromX * axisX + fromY * axisY + fromZ * axisZ;
    clipToSlab(interval, start, step.x * axisX + step.y * axisY + step.z * axisZ, -half, half);
  };
  // The box's three axes, written out from its rotation: edits call this for every column, and it allocates nothing.
  clip(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), box.halfSize.x);
  clip(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), box.halfSize.y);
  clip(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), box.halfSize.z);
}

export function closestPointInBox(box: Box, point: Vec3): Vec3 {
  const { x, y, z } = toLocal(box, point);
  const half = box.halfSize;
  return toWorld(box, vec3(clamp(x, -half.x, half.x), clamp(y, -half.y, half.y), clamp(z, -half.z, half.z)));
}

export function boundsOverlap(a: Bounds, b: Bounds): boolean {
  return (
    a.min.x <= b.max.x &&
    a.max.x >= b.min.x &&
    a.min.y <= b.max.y &&
    a.max.y >= b.min.y &&
    a.min.z <= b.max.z &&
    a.max.z >= b.min.z
  );
}

function combine(a: Vec3, b: Vec3, choose: (a: number, b: number) => number): Vec3 {
  return vec3(choose(a.x, b.x), choose(a.y, b.y), choose(a.z, b.z));
}

/** Bounds in voxels, both ends included, that widen as voxels are written. */
export type GrowingBounds = Readonly<Record<'min' | 'max', { x: number; y: number; z: number }>>;

/** Takes in a column's voxels from `fromY` to `toY - 1`. */
export function growOverRun({ min, max }: GrowingBounds, x: number, z: number, fromY: number, toY: number): void {
  min.x = Math.min(min.x, x);
  min.y = Math.min(min.y, fromY);
  min.z = Math.min(min.z, z);
  max.x = Math.max(max.x, x);
  max.y = Math.max(max.y, toY - 1);
  max.z = Math.max(max.z, z);
}

export function unionOf(a: Bounds, b: Bounds): Bounds {
  return { min: combine(a.min, b.min, Math.min), max: combine(a.max, b.max, Math.max) };
}

export function intersectionOf(a: Bounds, b: Bounds): Bounds {
  return { min: combine(a.min, b.min, Math.max), max: combine(a.max, b.max, Math.min) };
}
