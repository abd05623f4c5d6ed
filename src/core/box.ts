import { type Pose, toLocal, toWorld, unrotate } from './pose.ts';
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
  const start = toLocal(box, origin);
  const along = unrotate(box.rotation, step);
  const { halfSize } = box;
  clipToSlab(interval, start.x, along.x, -halfSize.x, halfSize.x);
  clipToSlab(interval, start.y, along.y, -halfSize.y, halfSize.y);
  clipToSlab(interval, start.z, along.z, -halfSize.z, halfSize.z);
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
