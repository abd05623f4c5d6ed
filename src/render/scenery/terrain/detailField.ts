import { DataTexture, LinearFilter, type PerspectiveCamera, Vector3 } from 'three';
import type { TerrainDetail } from '../../../content/quality.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { clamp, length2d } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { COARSEST_LEVEL } from '../../../meshing/chunkLevels.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';

const HALF_PICTURE_PX = 360;
/** Room for what the field misses between its corners. */
const SAFETY = 0.96;
/** A level starts to slide in when this share of the error that it needs is allowed. */
const SLIDE_FROM = 0.72;
/** The first level slides in over at least this distance, beyond full detail. */
const FIRST_SLIDE_M = 14;

/** How far a level's corners may lie from their places, along each axis. */
export function shiftOfLevelM(level: number): number {
  return (VOXEL_M * ((1 << level) - 1)) / 2;
}

/** How far a corner may be drawn from its place, along each axis, for each metre of its distance. */
export function shiftPerMOf(camera: PerspectiveCamera, errorPx: number): number {
  return (SAFETY * errorPx) / (HALF_PICTURE_PX * camera.projectionMatrix.elements[5] * Math.sqrt(3));
}

/** Perspective enlarges what lies off the axis: this is the distance, straight ahead, at which a shift looks as big. */
function seemingRangeM(squaredM2: number, aheadM: number, cornerCosine: number): number {
  const distanceM = Math.sqrt(squaredM2);
  const cosine = Math.max(cornerCosine, aheadM / (distanceM || 1));
  return distanceM * cosine * cosine;
}

/** For the terrain's vertex shader. */
export const DETAIL_FIELD_GLSL = /* glsl */ `
uniform sampler2D detailField;
uniform vec2 perDetailField;

// Each of a corner's lowest bits pulls it, by that level's share, toward the middle of its cell at that level.
vec3 slideOf(uvec3 lattice, vec3 position) {
  vec3 shares = textureLod(detailField, (position.xz + ${CHUNK_M / 2}.0) * perDetailField, 0.0).rgb * ${VOXEL_M};
  return shares.x * (0.5 - vec3(lattice & 1u)) + shares.y * (1.0 - vec3(lattice & 2u)) + shares.z * (2.0 - vec3(lattice & 4u));
}
`;

/**
 * How far each level of detail has slid in, at the corners of the stacks of chunks. It is blended between them, and so
 * is straight along any quad's edge: a corner that lies on a longer edge stays on it.
 */
export class DetailField {
  readonly texture: DataTexture;
  /** Four bytes a corner, of which the first three are the shares of levels 1 to 3. */
  readonly shares: Uint8Array;
  private readonly width: number;
  private readonly ahead = new Vector3();

  constructor(private readonly sizeM: Vec3) {
    this.width = sizeM.x / CHUNK_M + 1;
    const depth = sizeM.z / CHUNK_M + 1;
    this.shares = new Uint8Array(4 * this.width * depth);
    this.texture = new DataTexture(this.shares, this.width, depth);
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
  }

  fitTo(camera: PerspectiveCamera, { fullDetailM, errorPx }: TerrainDetail): void {
    const eye = camera.position;
    const { 0: zoomX, 5: zoomY } = camera.projectionMatrix.elements;
    const cornerCosine = 1 / Math.sqrt(1 + 1 / (zoomX * zoomX) + 1 / (zoomY * zoomY));
    const shiftPerM = shiftPerMOf(camera, errorPx);
    const ahead = camera.getWorldDirection(this.ahead);
    const nearestY = clamp(eye.y, 0, this.sizeM.y);
    const [low, middle, high] = [-eye.y, nearestY - eye.y, this.sizeM.y - eye.y];
    for (let corner = 0; 4 * corner < this.shares.length; corner++) {
      const x = (corner % this.width) * CHUNK_M - eye.x;
      const z = Math.floor(corner / this.width) * CHUNK_M - eye.z;
      const flatM2 = x * x + z * z;
      const aheadM = x * ahead.x + z * ahead.z;
      const rangeM = Math.min(
        seemingRangeM(flatM2 + low * low, aheadM + low * ahead.y, cornerCosine),
        seemingRangeM(flatM2 + middle * middle, aheadM + middle * ahead.y, cornerCosine),
        seemingRangeM(flatM2 + high * high, aheadM + high * ahead.y, cornerCosine),
      );
      // A corner's shares reach over the four stacks round it.
      const gapM = length2d(Math.max(0, Math.abs(x) - CHUNK_M), Math.max(0, Math.abs(z) - CHUNK_M));
      let most = clamp((length2d(gapM, middle) - fullDetailM) / FIRST_SLIDE_M, 0, 1);
      for (let level = 1; level <= COARSEST_LEVEL; level++) {
        const allowed = (shiftPerM * rangeM) / shiftOfLevelM(level);
        most = clamp((allowed - SLIDE_FROM) / (1 - SLIDE_FROM), 0, most);
        this.shares[4 * corner + level - 1] = 255 * most;
      }
    }
    this.texture.needsUpdate = true;
  }

  /** The coarsest level that has wholly slid in over a stack, or over a square of them from that one on. */
  levelOf(cx: number, cz: number, side = 1): number {
    const { shares, width } = this;
    const [lastX, lastZ] = [Math.min(cx + side, width - 1), Math.min(cz + side, this.texture.image.height - 1)];
    let level = COARSEST_LEVEL;
    for (let z = cz; z <= lastZ; z++) {
      for (let x = cx; x <= lastX; x++) while (level > 0 && shares[4 * (z * width + x) + level - 1] < 255) level--;
    }
    return level;
  }
}
