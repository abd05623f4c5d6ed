import { type Box3, ShaderMaterial, Vector3, type WebGLRenderer } from 'three';
import type { ShadowDetail } from '../../../content/quality.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { DEGREE } from '../../../core/angle.ts';
import { clamp } from '../../../core/scalar.ts';
import { COARSEST_LEVEL } from '../../../meshing/chunkLevels.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { facesToward, listPages, nearFrustum, visitPieces } from './culling.ts';
import { shiftOfLevelM } from './detailField.ts';
import type { Pieces } from './pieces.ts';
import { QUAD_CORNER_GLSL, QuadBatch } from './quadBatch.ts';
import type { QuadPool } from './quadPool.ts';
import { focusOn, isFocusedOn } from './shadowFocus.ts';
import { type Casters, SunMap } from './sunMap.ts';

/** Seen from this far toward the sun, every piece shows the faces that the sun sees. */
const SUN_DISTANCE_M = 1e7;
/** Outside the focus, nodes two chunks wide are drawn whole. */
const COARSE_JOINED_LEVEL = 1;
const TILES_PER_SIDE = 7;
const TILES = TILES_PER_SIDE * TILES_PER_SIDE;
/** A frame draws at most one tile, and this many patches for edits. */
const MENDS_PER_FRAME = 2;
/** A picture that is waited for has its shadows drawn afresh if they are further behind the sun than this. */
const GREATEST_LAG = 4 * DEGREE;

const SHADERS = {
  vertexShader: /* glsl */ `${QUAD_CORNER_GLSL}
    uniform uint dropped;
    uniform vec3 shift;

    void main() {
      QuadCorner corner = quadCorner();
      // A mesh that lacks its levels becomes the one that was asked for.
      corner.position += shift - vec3(corner.lattice & dropped) * ${VOXEL_M};
      gl_Position = projectionMatrix * (viewMatrix * vec4(corner.position + 0.02 * corner.outward, 1.0));
    }`,
  fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }',
};

/**
 * The terrain's shadows under a moving sun. A map never changes once it is shown, but for edits, so nothing shimmers.
 * While one fades into the next, a third is drawn for the sun's latest place, a tile at a time.
 */
export class TerrainShadow {
  readonly uniforms;
  private readonly batch: QuadBatch;
  private readonly casting = { dropped: { value: 0 }, shift: { value: new Vector3() } };
  private readonly maps: SunMap[];
  private older: SunMap;
  private newer: SunMap;
  private coming: SunMap | null = null;
  private tilesDrawn = 0;
  /** Through the fade, from 0 to 1. */
  private progress = 0;
  private fadeS = 1;
  private isBlank = true;

  constructor(
    private readonly world: VoxelWorld,
    private readonly pieces: Pieces,
    pool: QuadPool,
  ) {
    this.batch = new QuadBatch(
      pool,
      new ShaderMaterial({ ...SHADERS, uniforms: { ...this.casting }, colorWrite: false }),
    );
    this.maps = Array.from({ length: 3 }, () => new SunMap(world.sizeM));
    this.older = this.newer = this.maps[0];
    this.uniforms = {
      olderShadowMap: { value: this.older.target.depthTexture },
      newerShadowMap: { value: this.newer.target.depthTexture },
      olderShadowMatrix: { value: this.older.matrix },
      newerShadowMatrix: { value: this.newer.matrix },
      olderShadowWarp: { value: this.older.warp },
      newerShadowWarp: { value: this.newer.warp },
      newerShadowShare: { value: 0 },
      terrainShadowTexel: { value: 1 },
    };
  }

  /** Where the newest shadows on show are finest. */
  get focus(): Box3 {
    return this.newer.focus;
  }

  configure({ terrainTexels, fadeS }: ShadowDetail): void {
    this.fadeS = fadeS;
    if (terrainTexels === this.older.target.width) return;
    for (const { target } of this.maps) target.setSize(terrainTexels, terrainTexels);
    this.uniforms.terrainShadowTexel.value = 1 / terrainTexels;
    this.allChanged();
  }

  changed(boundsM: Box3): void {
    if (this.isBlank || boundsM.isEmpty()) return;
    for (const map of new Set([this.older, this.newer, this.coming])) map?.changed(boundsM);
  }

  allChanged(): void {
    this.isBlank = true;
  }

  advance(dtS: number): void {
    // In slow frames the fade waits for the tiles.
    if (this.coming) this.progress = Math.min(this.progress + dtS / this.fadeS, (this.tilesDrawn + 1) / TILES);
  }

  /** One frame's share of the work; or after a cut to another part of a large map all of it, and then it returns true. */
  refresh(renderer: WebGLRenderer, toSun: Vector3, eyes: readonly Vector3[]): boolean {
    const focus = focusOn(eyes, this.world.sizeM);
    const isLost = this.isLost(eyes);
    if (isLost) this.drawAfresh(renderer, toSun, focus);
    this.mend(renderer, MENDS_PER_FRAME);
    if (this.coming && this.tilesDrawn < this.progress * TILES && this.tilesDrawn < TILES) {
      this.coming.drawTile(renderer, this.casters, this.tilesDrawn++, TILES_PER_SIDE);
    }
    if (this.coming && this.tilesDrawn === TILES && this.progress >= 1) this.show(this.newer, this.coming);
    if (!this.coming && !(this.older.toSun.equals(toSun) && this.older.focus.equals(focus))) {
      this.coming = this.maps.find((map) => map !== this.older && map !== this.newer) as SunMap;
      this.coming.aim(toSun, focus);
    }
    this.uniforms.newerShadowShare.value = Math.min(1, this.progress);
    return isLost;
  }

  /** Leaves nothing out of date. Returns whether anything was. */
  catchUp(renderer: WebGLRenderer, toSun: Vector3, eyes: readonly Vector3[]): boolean {
    const isBehind = this.isLost(eyes) || this.older.toSun.angleTo(toSun) > GREATEST_LAG;
    if (isBehind) this.drawAfresh(renderer, toSun, focusOn(eyes, this.world.sizeM));
    return this.mend(renderer, Infinity) > 0 || isBehind;
  }

  dispose(): void {
    this.batch.dispose();
    for (const { target } of this.maps) target.dispose();
  }

  private isLost(eyes: readonly Vector3[]): boolean {
    return this.isBlank || !isFocusedOn(this.focus, eyes, this.world.sizeM);
  }

  /** The map that shows most comes first. One that is still being drawn waits until it begins to fade in. */
  private mend(renderer: WebGLRenderer, mostPatches: number): number {
    const shown = this.progress < 0.5 ? [this.older, this.newer] : [this.newer, this.older];
    let mended = 0;
    for (const map of shown) while (mended < mostPatches && map.mend(renderer, this.casters)) mended++;
    return mended;
  }

  private drawAfresh(renderer: WebGLRenderer, toSun: Vector3, focus: Box3): void {
    const [map, ...spares] = this.maps;
    // A driver makes a map when it is first drawn into, which must not be in play.
    for (const spare of this.isBlank ? spares : []) {
      spare.aim(toSun, focus);
      spare.drawTile(renderer, this.casters, TILES >> 1, TILES_PER_SIDE);
    }
    map.aim(toSun, focus);
    map.drawTile(renderer, this.casters, 0, 1);
    this.show(map, map);
    this.isBlank = false;
  }

  private show(older: SunMap, newer: SunMap): void {
    const { uniforms } = this;
    [this.older, this.newer, this.coming] = [older, newer, null];
    this.tilesDrawn = this.progress = 0;
    uniforms.olderShadowMap.value = older.target.depthTexture;
    uniforms.newerShadowMap.value = newer.target.depthTexture;
    uniforms.olderShadowMatrix.value = older.matrix;
    uniforms.newerShadowMatrix.value = newer.matrix;
    uniforms.olderShadowWarp.value = older.warp;
    uniforms.newerShadowWarp.value = newer.warp;
  }

  private readonly casters: Casters = (frustum, toSun, texelM) => {
    const eye = toSun.clone().multiplyScalar(SUN_DISTANCE_M);
    // Coarse texels get a mesh as coarse, sunk so that it doesn't shade the finer ground that it stands for.
    const level = texelM === null ? 0 : clamp(Math.ceil(Math.log2(texelM / VOXEL_M)), 1, COARSEST_LEVEL);
    const shiftM = shiftOfLevelM(level);
    const sunkM = 0.5 * (texelM ?? 0);
    this.casting.dropped.value = (1 << level) - 1;
    this.casting.shift.value.set(shiftM, -sunkM, shiftM);
    visitPieces(
      this.pieces.root,
      nearFrustum(frustum, 2 * shiftM + sunkM + VOXEL_M),
      (node) => level > 0 && node.level <= COARSE_JOINED_LEVEL,
      (node) => listPages(node, level, facesToward(node.bounds, 0, eye), this.batch.list),
    );
    this.batch.flush();
    return this.batch.mesh;
  };
}
