import { type Bounds, type Box, clipToBox, clipToSlab, type Interval } from '../core/box.ts';
import { rotate } from '../core/pose.ts';
import { add, addScaled, dot, length, scale, subtract, UP, type Vec3, vec3 } from '../core/vec3.ts';

/** In metres. A voxel belongs to a volume when its centre does. All are convex, so a column crosses one once. */
export type Volume =
  | { readonly shape: 'sphere'; readonly centre: Vec3; readonly radius: number }
  | ({ readonly shape: 'box' } & Box)
  | { readonly shape: 'capsule'; readonly from: Vec3; readonly to: Vec3; readonly radius: number };

export function boundsOf(volume: Volume): Bounds {
  switch (volume.shape) {
    case 'sphere':
      return around(volume.centre, vec3(volume.radius, volume.radius, volume.radius));
    case 'capsule': {
      const half = scale(subtract(volume.to, volume.from), 0.5);
      return around(add(volume.from, half), add(absolute(half), vec3(volume.radius, volume.radius, volume.radius)));
    }
    case 'box': {
      const { x, y, z } = volume.halfSize;
      const edges = [vec3(x, 0, 0), vec3(0, y, 0), vec3(0, 0, z)];
      return around(volume.position, edges.map((edge) => absolute(rotate(volume.rotation, edge))).reduce(add));
    }
  }
}

/** The same shape with its surface moved inward. */
export function shrink(volume: Volume, byM: number): Volume {
  if (volume.shape !== 'box') return { ...volume, radius: Math.max(0, volume.radius - byM) };
  const { x, y, z } = volume.halfSize;
  return { ...volume, halfSize: vec3(Math.max(0, x - byM), Math.max(0, y - byM), Math.max(0, z - byM)) };
}

/** The heights between which the upright line through (xM, zM) is inside the volume. */
export function crossing(volume: Volume, xM: number, zM: number): Interval {
  switch (volume.shape) {
    case 'sphere':
      return sphereCrossing(volume.centre, volume.radius, xM, zM);
    case 'box': {
      const inside = { enter: -Infinity, exit: Infinity };
      clipToBox(inside, volume, vec3(xM, 0, zM), UP);
      return inside;
    }
    case 'capsule': {
      const parts = [
        sphereCrossing(volume.from, volume.radius, xM, zM),
        sphereCrossing(volume.to, volume.radius, xM, zM),
        tubeCrossing(volume.from, volume.to, volume.radius, xM, zM),
      ];
      return { enter: Math.min(...parts.map((p) => p.enter)), exit: Math.max(...parts.map((p) => p.exit)) };
    }
  }
}

const MISS: Readonly<Interval> = { enter: Infinity, exit: -Infinity };

function sphereCrossing(centre: Vec3, radius: number, xM: number, zM: number): Interval {
  const squared = radius * radius - (xM - centre.x) * (xM - centre.x) - (zM - centre.z) * (zM - centre.z);
  if (squared <= 0) return MISS;
  const half = Math.sqrt(squared);
  return { enter: centre.y - half, exit: centre.y + half };
}

function tubeCrossing(from: Vec3, to: Vec3, radius: number, xM: number, zM: number): Interval {
  const span = subtract(to, from);
  const spanLength = length(span);
  if (spanLength === 0) return MISS;
  const axis = scale(span, 1 / spanLength);
  const start = subtract(vec3(xM, 0, zM), from);
  const startAlong = dot(start, axis);
  const offset = addScaled(start, axis, -startAlong);
  const drift = addScaled(UP, axis, -axis.y);
  // Solves |offset + y × drift| = radius. An upright tube has no drift, and its end spheres already bound it.
  const a = dot(drift, drift);
  const b = dot(offset, drift);
  const discriminant = b * b - a * (dot(offset, offset) - radius * radius);
  if (a < 1e-12 || discriminant <= 0) return MISS;
  const root = Math.sqrt(discriminant);
  const inside = { enter: (-b - root) / a, exit: (-b + root) / a };
  clipToSlab(inside, startAlong, axis.y, 0, spanLength);
  return inside.enter <= inside.exit ? inside : MISS;
}

function around(centre: Vec3, half: Vec3): Bounds {
  return { min: subtract(centre, half), max: add(centre, half) };
}

function absolute(v: Vec3): Vec3 {
  return vec3(Math.abs(v.x), Math.abs(v.y), Math.abs(v.z));
}
