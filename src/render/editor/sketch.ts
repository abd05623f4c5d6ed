import type { Vec3 } from '../../core/vec3.ts';
import type { Ink } from '../guides/pen.ts';
import type { Solid } from './ghostSolids.ts';
import type { Piece } from './pieceLayer.ts';
import type { Ghost } from './voxelGhosts.ts';

/** All that the editor draws over the ground in one picture. */
export class Sketch {
  readonly pieces: Piece[] = [];
  readonly solids: Solid[] = [];
  readonly lines: { readonly from: Vec3; readonly to: Vec3; readonly ink: Ink }[] = [];
  readonly ghosts: Ghost[] = [];
  /** Where tanks can drive, as triangles. Those that are `roofed` also show through the ground. */
  ways: Readonly<Record<'drivable' | 'roofed', Record<'reached' | 'cutOff', Float32Array>>> | null = null;

  /** `ceilingM` is the height of the cutaway, or of the map. */
  constructor(readonly ceilingM = 0) {}

  /** With both ends the same, it is a dot. */
  line(from: Vec3, to: Vec3, ink: Ink): void {
    this.lines.push({ from, to, ink });
  }

  path(points: readonly Vec3[], ink: Ink): void {
    for (let index = 1; index < points.length; index++) this.line(points[index - 1], points[index], ink);
  }
}
