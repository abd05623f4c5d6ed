import type { Graphics } from './quality.ts';

/** From and to: over a particle's life for sizes and colours, and between particles for the rest. */
export type Range = readonly [number, number];

export type Shape =
  /** A lumpy cloud, which may burn. */
  | 'puff'
  /** A soft light. */
  | 'glow'
  /** A light drawn out along its path. */
  | 'spark'
  /** A light from one end of the source to the other. */
  | 'ray'
  /** A tumbling cube that bounces. */
  | 'block'
  /** A solid that points along its path. */
  | 'body'
  /** It bursts at the water's surface. */
  | 'bubble'
  /** A band of light round the source's direction. */
  | 'ring'
  /** A shell of light, bright at its rim. */
  | 'orb';

/** A stream or burst of like particles. */
export interface Emitter {
  readonly shape: Shape;
  /** In a burst, or in each second or metre of a stream. */
  readonly count: number;
  /** Without a life it is steady: it is there for as long as its source goes on emitting it. */
  readonly lifeS?: Range;
  readonly radiusM: Range;
  /** sRGB, as 0xRRGGBB. 'struck' is the colour of whatever the effect came from, and 'dust' a paler one. */
  readonly colour: Range | 'struck' | 'dust';
  readonly speedMps?: Range;
  /** The angle between a particle's path and the effect's direction. */
  readonly coneDegrees?: Range;
  /** How far along its path a particle starts. */
  readonly startM?: Range;
  readonly delayS?: Range;
  /** A share of gravity; below 0 it rises. */
  readonly weight?: number;
  /** Speed falls by a factor of e in 1 / drag seconds. */
  readonly drag?: number;
  readonly opacity?: number;
  /** The share of its life for which a puff or a block burns. */
  readonly burns?: number;
  /** It lights the world in its own colour. At a strength of 1, what is close by is as bright as by day. */
  readonly lamp?: { readonly strength: number; readonly reachM: number };
  /** The share by which a steady light wavers. */
  readonly flicker?: number;
  /** A stream that sends its whole count at once, this often. */
  readonly everyS?: number;
  /** For a source with two ends: strewn along it, `count` to the metre, or flying its length in one life. */
  readonly course?: 'strewn' | 'reaching';
  /** A spark's tail is as long as its flight in this time. */
  readonly tailS?: number;
  /** A body's length against its width. */
  readonly stretch?: number;
  /** A ray strays this far from the straight line, as lightning does. */
  readonly jagM?: number;
  /** It matters to the fight, so no graphics setting thins it. */
  readonly isVital?: true;
}

export type Effect = readonly Emitter[];

export const MAX_PARTICLES = 2400;
/** Of those, this many are kept for what is steady or vital. */
export const RESERVED_PARTICLES = 300;
/** With the sprites, these hold all effects to 25,000 triangles a pane. */
export const MOST_DRAWN = { blocks: 640, rings: 28, orbs: 8, ruts: 3400 } as const;
/** A factor on the counts of clouds, sparks and debris. */
export const PARTICLE_DENSITY: Readonly<Record<Graphics['effects'], number>> = { low: 0.5, medium: 1, high: 1.4 };
/** A factor on every lamp, by day and by night: beside the sun they would only bleach the ground. */
export const LAMP_STRENGTH = [0.7, 1.7] as const;
/** With reduced flashing, a light that bursts has this share of its brightness. */
export const CALM_OPACITY = 0.3;
export const WIND_MPS = { x: 1.1, z: 0.5 } as const;
