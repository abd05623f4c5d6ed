import type { Box } from '../../core/box.ts';
import { toWorld } from '../../core/pose.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { forEachBoxEdge } from '../boxEdges.ts';
import type { Ink, Lines } from './pen.ts';

export function drawBox(lines: Lines, box: Box, ink: Ink): void {
  const { x, y, z } = box.halfSize;
  const corner = (bits: number): Vec3 => toWorld(box, vec3(bits & 1 ? x : -x, bits & 2 ? y : -y, bits & 4 ? z : -z));
  forEachBoxEdge((from, to) => lines.line(corner(from), corner(to), ink));
}

/** Draws `steps` of a path and leaves out as many, in turn. */
export function drawDashed(lines: Lines, points: readonly Vec3[], ink: Ink, steps = 1): void {
  for (let start = 0; start < points.length - 1; start += 2 * steps) {
    lines.path(points.slice(start, start + steps + 1), ink);
  }
}
