/** From and to: over a particle's life for sizes and colours, and between particles for the rest. */
export type Range = readonly [number, number];

/** A stream or burst of like particles. */
export interface Emitter {
  /** A lumpy cloud, a soft light, a light drawn out along its path, or a tumbling block that bounces. */
  readonly shape: 'puff' | 'glow' | 'spark' | 'block';
  /** In a burst, or in each second (or each metre, where its name says so) of a stream. */
  readonly count: number;
  readonly lifeS: Range;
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
  /** A puff is darker under a roof, unless this is set. */
  readonly isBright?: true;
  /** The share of its life for which a puff or a block burns. */
  readonly burns?: number;
}

export type Effect = readonly Emitter[];

export const MAX_PARTICLES = 2400;
export const WIND_MPS = { x: 1.1, z: 0.5 } as const;
