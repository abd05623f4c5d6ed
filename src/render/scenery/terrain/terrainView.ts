import { type Box3, Frustum, Group, type IUniform, Matrix4, type PerspectiveCamera, Vector2 } from 'three';
import { FIRST_SOLID } from '../../../content/palette.ts';
import { TERRAIN_DETAILS, type TerrainDetail } from '../../../content/quality.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { COARSEST_LEVEL } from '../../../meshing/chunkLevels.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { PaneSize } from '../../picture/picture.ts';
import type { SharedShading } from '../sharedShading.ts';
import { facesToward, listPages, nearFrustum, SHADED, visitPieces } from './culling.ts';
import { DetailField, shiftOfLevelM, shiftPerMOf } from './detailField.ts';
import type { Footing } from './footing.ts';
import type { PieceNode, Pieces } from './pieces.ts';
import { QuadBatch } from './quadBatch.ts';
import type { QuadPool } from './quadPool.ts';
import { Skyline } from './skyline.ts';
import { CAUSTICS_M } from './terrainFragment.ts';
import { terrainMaterial } from './terrainMaterial.ts';

/** In the order in which they are drawn: lights and tanks are mostly near the eye, and river beds behind their banks. */
const FORMS = ['lit', 'shadowed', 'plain', 'wet'] as const;

/**
 * Far nodes are culled and listed whole, which spares script and costs some triangles. The larger the map, the nearer
 * that begins: nodes two chunks wide from this over the map's side, and those of four from twice as far.
 */
const JOINED_FROM_M2 = 180_000;
const MOST_JOINED_LEVEL = 2;

interface Places {
  reaches(boundsM: Box3): boolean;
}

/** The standing terrain as one camera sees it: each piece at its level of detail, nearest first, in four draws. */
export class TerrainView {
  readonly object = new Group();
  readonly uniforms: Record<string, IUniform>;
  visibleCount = 0;
  private detail: TerrainDetail = TERRAIN_DETAILS.medium;
  private readonly field: DetailField;
  private readonly skyline: Skyline;
  private readonly batches: QuadBatch[];

  constructor(
    private readonly world: VoxelWorld,
    private readonly pieces: Pieces,
    pool: QuadPool,
    footing: Footing,
    private readonly shared: SharedShading,
    maps: Readonly<Record<string, IUniform>>,
  ) {
    const { x, z } = world.sizeM;
    this.field = new DetailField(world.sizeM);
    this.skyline = new Skyline(footing);
    this.uniforms = {
      ...maps,
      detailField: { value: this.field.texture },
      perDetailField: { value: new Vector2(1 / (x + CHUNK_M), 1 / (z + CHUNK_M)) },
      occlusionM: { value: 1 },
      pixelPerM: { value: 0 },
    };
    this.batches = FORMS.map((form, index) => {
      const batch = new QuadBatch(pool, terrainMaterial(shared, this.uniforms, form));
      // Before all else, since it hides the most.
      batch.mesh.renderOrder = index - 10;
      this.object.add(batch.mesh);
      return batch;
    });
  }

  configure(detail: TerrainDetail): void {
    this.detail = detail;
  }

  showTo(camera: PerspectiveCamera, { heightPx, heightShare }: PaneSize, lights: Places, shades: Places): void {
    const { world, field, skyline } = this;
    // In a pane of a split picture the same error is fewer pixels.
    const { fullDetailM, errorPx, occlusionM } = this.detail;
    const detail = { fullDetailM, errorPx: errorPx / heightShare, occlusionM: occlusionM * Math.sqrt(heightShare) };
    this.uniforms.occlusionM.value = detail.occlusionM;
    const eye = camera.position;
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    field.fitTo(camera, detail);
    this.uniforms.pixelPerM.value = 2 / (camera.projectionMatrix.elements[5] * heightPx);

    const seen: { node: PieceNode; distanceM: number }[] = [];
    const isInView = nearFrustum(new Frustum().setFromProjectionMatrix(toClip), shiftOfLevelM(COARSEST_LEVEL));
    // From inside the ground, or under the map, one sees through the backs of its faces.
    const seesThrough = eye.y <= 0 || world.voxelAt(eye) >= FIRST_SOLID;
    skyline.lookFrom(eye, shiftPerMOf(camera, detail.errorPx));
    const mayShow = (bounds: Box3): boolean => isInView(bounds) && (seesThrough || !skyline.hides(bounds));
    const joinedFromM = JOINED_FROM_M2 / Math.max(world.sizeM.x, world.sizeM.z);
    const isJoined = ({ level, bounds }: PieceNode): boolean =>
      level <= MOST_JOINED_LEVEL && bounds.distanceToPoint(eye) > level * joinedFromM;
    visitPieces(this.pieces.root, mayShow, isJoined, (node) => {
      seen.push({ node, distanceM: node.bounds.distanceToPoint(eye) });
    });
    seen.sort((a, b) => a.distanceM - b.distanceM);
    this.visibleCount = seen.reduce((count, { node }) => count + node.pieceCount, 0);

    const [lit, shadowed, plain, wet] = this.batches;
    const waterM = this.shared.defines.RICH_TERRAIN ? world.waterLevel * VOXEL_M : -Infinity;
    for (const { node, distanceM } of seen) {
      const { bounds } = node;
      const level = field.levelOf(node.x << node.level, node.z << node.level, 1 << node.level);
      const isWet = bounds.min.y < waterM && distanceM < CAUSTICS_M;
      const { list } = lights.reaches(bounds) ? lit : isWet ? wet : shades.reaches(bounds) ? shadowed : plain;
      const faces = facesToward(bounds, shiftOfLevelM(Math.min(level + 2, COARSEST_LEVEL)), eye);
      listPages(node, level === 0 && distanceM < detail.occlusionM ? SHADED : level, faces, list);
    }
    for (const batch of this.batches) batch.flush();
  }

  /** Gives each shader something to draw. */
  rehearse(): void {
    for (const batch of this.batches) batch.rehearse();
  }

  dispose(): void {
    this.field.texture.dispose();
    for (const batch of this.batches) batch.dispose();
  }
}
