import type { MaterialId } from './materials.ts';

interface SurfaceLook {
  /** Part of the hills, and shaded as their smooth shape. Other things show their faces at any distance. */
  readonly isGround: boolean;
  /** Shrinks away around the camera, which passes through it. */
  readonly partsForCamera: boolean;
  /** 0 to 1: how much one voxel's colour differs from the next. */
  readonly grain: number;
  /** 0 to 1: how much its colour follows the lush and dry parts of the map. */
  readonly growth: number;
}

export const SURFACE_LOOKS: Readonly<Record<MaterialId, SurfaceLook>> = {
  foliage: { isGround: false, partsForCamera: true, grain: 1, growth: 0.7 },
  sand: { isGround: true, partsForCamera: false, grain: 0.35, growth: 0 },
  grass: { isGround: true, partsForCamera: false, grain: 0.5, growth: 1 },
  soil: { isGround: true, partsForCamera: false, grain: 0.75, growth: 0.15 },
  clay: { isGround: true, partsForCamera: false, grain: 0.55, growth: 0.1 },
  wood: { isGround: false, partsForCamera: true, grain: 0.8, growth: 0 },
  rock: { isGround: true, partsForCamera: false, grain: 0.7, growth: 0.15 },
  masonry: { isGround: false, partsForCamera: false, grain: 0.35, growth: 0 },
  decking: { isGround: false, partsForCamera: false, grain: 0.35, growth: 0 },
  concrete: { isGround: false, partsForCamera: false, grain: 0.35, growth: 0 },
  steel: { isGround: false, partsForCamera: false, grain: 0.2, growth: 0 },
  bedrock: { isGround: true, partsForCamera: false, grain: 0.8, growth: 0 },
};
