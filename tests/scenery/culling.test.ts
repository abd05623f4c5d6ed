import { Frustum, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { vec3 } from '../../src/core/vec3.ts';
import { meshLevels } from '../../src/meshing/chunkLevels.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import { FACES } from '../../src/meshing/quad.ts';
import { facesToward, listPages, nearFrustum, SHADED, visitPieces } from '../../src/render/scenery/terrain/culling.ts';
import { PageList } from '../../src/render/scenery/terrain/pageList.ts';
import { Pieces } from '../../src/render/scenery/terrain/pieces.ts';
import { QuadPool } from '../../src/render/scenery/terrain/quadPool.ts';
import { worldFromHeights } from '../scenes/worlds.ts';
import { facesOf, wordsIn } from './quads.ts';

const world = worldFromHeights((x, z) => 16 + 7 * Math.sin(x / 9) * Math.cos(z / 11), { size: vec3(192, 64, 192) });
const pool = new QuadPool();
const fine = new Pieces(world, pool);
for (const chunk of world.chunks.keys()) {
  const job = meshJobFor(world, chunk);
  fine.replace(chunk, job && meshLevels(job));
}
const allFaces = facesOf(world.chunks.flatMap((_, chunk) => wordsIn(pool, fine.get(chunk)?.shaded.pages ?? [])));

function viewpoint(from, to) {
  const camera = new PerspectiveCamera(60, 16 / 9, 0.2, 1000);
  camera.position.set(...from);
  camera.lookAt(...to);
  camera.updateMatrixWorld();
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return { frustum: new Frustum().setFromProjectionMatrix(toClip), eye: camera.position };
}

function pagesSeen({ frustum, eye, joinedLevel = 0, mayShow = nearFrustum(frustum, 0) }) {
  const list = new PageList();
  const isJoined = ({ level }) => level <= joinedLevel;
  visitPieces(fine.root, mayShow, isJoined, (node) => listPages(node, SHADED, facesToward(node.bounds, 0, eye), list));
  return [...list.pages.subarray(0, list.count)];
}

test.each([
  { from: [48, 27, 48], to: [90, 15, 70] },
  { from: [60, 14, 30], to: [0, 20, 0] },
  { from: [-20, 60, 110], to: [48, 10, 48] },
])('from $from, every face that shows is drawn once, and many others are not', ({ from, to }) => {
  const view = viewpoint(from, to);
  const drawn = facesOf(wordsIn(pool, pagesSeen(view)));
  const nameOf = ({ at, face }) => `${at} ${face}`;
  const drawnNames = new Set(drawn.map(nameOf));
  const showing = allFaces.filter(({ at, face }) => {
    const { axis, sign } = FACES[face];
    const middle = at.map((voxels, index) => (voxels + 0.5 + (index === axis ? sign / 2 : 0)) / 2);
    return sign * (from[axis] - middle[axis]) > 0 && view.frustum.containsPoint(new Vector3(...middle));
  });
  expect(showing.length).toBeGreaterThan(1000);
  expect(showing.filter((face) => !drawnNames.has(nameOf(face)))).toEqual([]);
  expect(drawnNames.size).toBe(drawn.length);
  expect(drawn.length).toBeLessThan(0.85 * allFaces.length);
});

test('the octree spares most chunks from even being looked up when the view is of a corner', () => {
  const view = viewpoint([12, 28, 12], [0, 16, 0]);
  const mayShow = vi.fn(nearFrustum(view.frustum, 0));
  expect(pagesSeen({ ...view, mayShow })).not.toEqual([]);
  expect(mayShow.mock.calls.length).toBeLessThan(world.chunks.length / 4);
});

test('joined nodes list all that their chunks would, and forget their lists when a chunk changes', () => {
  const view = { ...viewpoint([-20, 60, 110], [48, 10, 48]), joinedLevel: 2 };
  const joined = pagesSeen(view);
  expect(new Set(joined).size).toBe(joined.length);
  expect(new Set([...joined, ...pagesSeen({ ...view, joinedLevel: 0 })]).size).toBe(joined.length);
  expect(pagesSeen(view)).toEqual(joined);

  const chunk = world.chunkIndex(2, 0, 3);
  const pages = new Set([...fine.get(chunk).shaded.pages]);
  expect(joined.some((page) => pages.has(page))).toBe(true);
  fine.replace(chunk, null);
  expect(pagesSeen(view)).toEqual(joined.filter((page) => !pages.has(page)));
  fine.replace(chunk, meshLevels(meshJobFor(world, chunk)));
});
