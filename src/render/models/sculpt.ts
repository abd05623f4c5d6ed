import type { Paint } from './paints.ts';

/** From and to, in a model's voxels. */
export type Span = readonly [number, number];
type Test = (x: number, y: number, z: number) => boolean;

/** One step in making a model. Later strokes go over earlier ones. */
export interface Stroke {
  readonly spans: readonly [Span, Span, Span];
  /** null cuts away. */
  readonly paint: Paint | null;
  /** Narrows the box to a shape. It is asked about voxel centres. */
  readonly contains?: Test;
  /** It recolours what is there and adds nothing. */
  readonly coatOnly?: true;
}

export interface Model {
  readonly voxelM: number;
  /** The shape, which is all that is drawn from afar. */
  readonly body: readonly Stroke[];
  readonly details: readonly Stroke[];
}

export function box(paint: Paint | null, x: Span, y: Span, z: Span, contains?: Test): Stroke {
  return { spans: [x, y, z], paint, contains };
}

export function coat(paint: Paint, x: Span, y: Span, z: Span, contains?: Test): Stroke {
  return { ...box(paint, x, y, z, contains), coatOnly: true };
}

/** A cylinder along `axis`. `centre` gives the two other coordinates, in the order x, y, z. */
export function rod(paint: Paint | null, axis: 'x' | 'y' | 'z', along: Span, radius: number, centre = [0, 0]): Stroke {
  const [a, b] = centre;
  const spanA: Span = [a - radius, a + radius];
  const spanB: Span = [b - radius, b + radius];
  const within = (u: number, v: number): boolean => Math.hypot(u - a, v - b) <= radius;
  if (axis === 'x') return box(paint, along, spanA, spanB, (_x, y, z) => within(y, z));
  if (axis === 'y') return box(paint, spanA, along, spanB, (x, _y, z) => within(x, z));
  return box(paint, spanA, spanB, along, (x, y) => within(x, y));
}

/** The strokes, then their mirror images across x = 0. */
export function bothSides(...strokes: Stroke[]): Stroke[] {
  const mirrored = strokes.map((stroke): Stroke => {
    const [[from, to], y, z] = stroke.spans;
    const { contains } = stroke;
    return { ...stroke, spans: [[-to, -from], y, z], contains: contains && ((x, y, z) => contains(-x, y, z)) };
  });
  return [...strokes, ...mirrored];
}

export function model(voxelM: number, body: readonly Stroke[], details: readonly Stroke[] = []): Model {
  return { voxelM, body, details };
}

/** From `from` up to but not including `to`, for rows of rivets, ribs and slats. */
export function every(step: number, from: number, to: number): number[] {
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + index * step);
}

/** Yellow and black warning stripes over what is there. */
export function warningStripes(x: Span, y: Span, z: Span): Stroke[] {
  const isDark: Test = (u, v, w) => Math.floor((Math.abs(u) + Math.floor(v / 2) * 2 + Math.abs(w)) / 3) % 2 === 0;
  return [coat('hazard', x, y, z), coat('soot', x, y, z, isDark)];
}
