import {
  BuildContext,
  buildCompactHeightfield,
  buildContours,
  buildPolyMesh,
  buildRegionsMonotone,
  buildTile,
  ContourBuildFlags,
  erodeWalkableArea,
  medianFilterWalkableArea,
  type NavMeshTile,
  polyMeshToTilePolys,
  polysToTileDetailMesh,
} from 'navcat';
import { FOOTING } from '../content/navigation.ts';
import { VOXEL_M } from '../content/units.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { CELL_M, GRADE_REACH_CELLS, markSlopes, voxelHeightfield, widenDeepWater } from './heightfield.ts';

const TILE_CELLS = 16;
/** Takes two cells off a straight edge. Any more would close a 6 m tunnel or bridge that runs across the grid. */
const EROSION_CELLS = 1.5;
/** Far enough that two tiles agree on the cells along their seam. */
const BORDER_CELLS = Math.ceil(EROSION_CELLS) + GRADE_REACH_CELLS;
/** Patches smaller than a tank are dropped. */
const MIN_REGION_CELLS = 12;
const MAX_CONTOUR_ERROR_CELLS = 0.9;
const MAX_POLYGON_CORNERS = 8;

export const TILE_M = TILE_CELLS * CELL_M;
/** A tile depends on the ground this far beyond its sides. */
export const TILE_BORDER_M = BORDER_CELLS * CELL_M;

export function makeTile(world: VoxelWorld, tileX: number, tileZ: number): NavMeshTile {
  const log = BuildContext.create();
  const spans = voxelHeightfield(
    world,
    tileX * TILE_CELLS - BORDER_CELLS,
    tileZ * TILE_CELLS - BORDER_CELLS,
    TILE_CELLS + 2 * BORDER_CELLS,
  );
  // Less than the headroom: on a slope, the gap that two neighbours share is lower than either's own.
  const passageVoxels = (FOOTING.headroomM - FOOTING.stepM) / VOXEL_M;
  const floors = buildCompactHeightfield(log, passageVoxels, FOOTING.stepM / VOXEL_M, spans);
  markSlopes(floors);
  for (let cell = 0; cell < EROSION_CELLS; cell++) widenDeepWater(floors);
  erodeWalkableArea(EROSION_CELLS, floors);
  // Voxel steps speckle a slope, and every speck would be a polygon.
  medianFilterWalkableArea(floors);
  buildRegionsMonotone(log, floors, BORDER_CELLS, MIN_REGION_CELLS, TILE_CELLS * TILE_CELLS);
  const contours = buildContours(log, floors, MAX_CONTOUR_ERROR_CELLS, 0, ContourBuildFlags.CONTOUR_TESS_WALL_EDGES);
  const polyMesh = buildPolyMesh(log, contours, MAX_POLYGON_CORNERS);
  const { vertices, polys } = polyMeshToTilePolys(polyMesh);
  const tile = buildTile({
    tileX,
    tileY: tileZ,
    tileLayer: 0,
    bounds: polyMesh.bounds,
    vertices,
    polys,
    // Routes take their heights from the voxels, so polygons need no finer surface.
    ...polysToTileDetailMesh(polys),
    cellSize: CELL_M,
    cellHeight: VOXEL_M,
    walkableHeight: FOOTING.headroomM,
    walkableRadius: EROSION_CELLS * CELL_M,
    walkableClimb: FOOTING.stepM,
  });
  // V8 gives each of navcat's tiles a shape of its own, which slows every search. These copies share one.
  return Object.assign({}, tile);
}
