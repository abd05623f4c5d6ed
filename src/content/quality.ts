export type Quality = 'saver' | 'balanced' | 'high';

export interface QualitySettings {
  readonly name: string;
  /** The most device pixels drawn for each CSS pixel, along one side. */
  readonly maxPixelRatio: number;
  readonly antialias: boolean;
  /** Beyond this the terrain is drawn from voxels of twice the size. */
  readonly fullDetailM: number;
  /** The side of the shadow map that holds the whole terrain, in texels. */
  readonly terrainShadowTexels: number;
  /** More samples a pixel make softer edges. */
  readonly terrainShadowSamples: number;
  /** The side of the shadow map for tanks and whatever else moves, in texels, and the ground that it covers. */
  readonly moverShadowTexels: number;
  readonly moverShadowSpanM: number;
  readonly moverShadowSamples: number;
  /** Second layers of cloud and ripples. */
  readonly richShading: boolean;
}

export const QUALITIES: Readonly<Record<Quality, QualitySettings>> = {
  saver: {
    name: 'Saver',
    maxPixelRatio: 1,
    antialias: false,
    fullDetailM: 60,
    terrainShadowTexels: 2048,
    terrainShadowSamples: 1,
    moverShadowTexels: 512,
    moverShadowSpanM: 56,
    moverShadowSamples: 1,
    richShading: false,
  },
  balanced: {
    name: 'Balanced',
    maxPixelRatio: 1.5,
    antialias: true,
    fullDetailM: 90,
    terrainShadowTexels: 2048,
    terrainShadowSamples: 3,
    moverShadowTexels: 1024,
    moverShadowSpanM: 88,
    moverShadowSamples: 3,
    richShading: true,
  },
  high: {
    name: 'High',
    maxPixelRatio: 2,
    antialias: true,
    fullDetailM: 240,
    terrainShadowTexels: 4096,
    terrainShadowSamples: 6,
    moverShadowTexels: 2048,
    moverShadowSpanM: 150,
    moverShadowSamples: 4,
    richShading: true,
  },
};

export const DEFAULT_QUALITY: Quality = 'balanced';
