import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { TERRAIN_DETAILS } from '../../src/content/quality.ts';
import { random, randomStream } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { COARSEST_LEVEL, meshLevels } from '../../src/meshing/chunkLevels.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import { FACES } from '../../src/meshing/quad.ts';
import { DetailField } from '../../src/render/scenery/terrain/detailField.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { readQuads } from '../scenes/quads.ts';
import { worldFromHeights } from '../scenes/worlds.ts';

function hills() {
  const world = worldFromHeights((x, z) => 9 + 5 * Math.sin(x / 5) * Math.cos(z / 7), { size: vec3(64, 64, 64) });
  const volume = { shape: 'capsule', from: vec3(3, 9, 4), to: vec3(25, 6, 20), radius: 3 };
  applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
  const deck = Array.from({ length: 400 }, (_, cell) => [20 + (cell % 20), 20 + Math.floor(cell / 20), 40, 41]);
  applyEdit(world, { kind: 'runs', runs: deck.flat(), voxel: VOXEL.deck });
  return world;
}

const levelsOf = (world) => [...world.chunks.keys()].flatMap((chunk) => meshJobFor(world, chunk) ?? []).map(meshLevels);

/** The cells that a mesh's faces cover once its corners have moved down to a level's grid. */
function facesAt(mesh, level) {
  const faces = new Set();
  for (const { cell, face, planeOffset, width, height } of readQuads(mesh)) {
    const { axis, u, v } = FACES[face];
    const plane = (cell[axis] + planeOffset) >> level;
    for (let a = cell[u] >> level; a < (cell[u] + width) >> level; a++) {
      for (let b = cell[v] >> level; b < (cell[v] + height) >> level; b++) faces.add(`${face} ${plane} ${a} ${b}`);
    }
  }
  return [...faces].sort();
}

describe('levels of detail', () => {
  it('are each just what the full mesh slides into, tunnels and thin decks included', () => {
    for (const { shaded, levels } of levelsOf(hills())) {
      levels.forEach((mesh, level) => {
        expect(facesAt(mesh, level)).toEqual(facesAt(shaded, level));
      });
    }
  });

  it('keep the rims of the largest map where they are', () => {
    const world = worldFromHeights((x) => (x < 0.5 ? 9 : 4), { size: vec3(2048, 32, 32) });
    const [west, east] = [0, 63].map((cx) => meshLevels(meshJobFor(world, world.chunkIndex(cx, 0, 0))));
    const planesFacingEast = ({ levels }) =>
      new Set(
        readQuads(levels[COARSEST_LEVEL]).flatMap(({ cell, face, planeOffset }) =>
          face === 0 ? [cell[0] + planeOffset] : [],
        ),
      );
    expect([planesFacingEast(west), planesFacingEast(east)]).toEqual([new Set([0]), new Set([2048])]);
  });

  it('each have under half the quads of the one before', () => {
    const chunks = levelsOf(hills());
    const count = (level) => chunks.reduce((sum, { levels }) => sum + levels[level].quads.length, 0);
    for (let level = 1; level <= COARSEST_LEVEL; level++) expect(count(level)).toBeLessThan(count(level - 1) / 2);
  });
});

describe('the balanced terrain on a map of 1024 voxels', () => {
  const sizeM = vec3(512, 64, 512);
  const corners = sizeM.x / 16 + 1;
  const field = new DetailField(sizeM);

  /** As the graphics card blends the field. */
  function shareAt({ x, z }, level) {
    const [cx, cz, alongX, alongZ] = [Math.floor(x / 16), Math.floor(z / 16), (x / 16) % 1, (z / 16) % 1];
    const at = (dx, dz) => field.shares[4 * ((cz + dz) * corners + cx + dx) + level - 1] / 255;
    const row = (dz) => at(0, dz) * (1 - alongX) + at(1, dz) * alongX;
    return row(0) * (1 - alongZ) + row(1) * alongZ;
  }

  /** As the vertex shader moves a corner of the voxels' lattice. */
  function slid(lattice) {
    const place = new Vector3(...lattice).multiplyScalar(0.5);
    const slide = (along) =>
      [1, 2, 3].reduce(
        (sum, level) => sum + shareAt(place, level) * (2 ** level / 4 - (along & (1 << (level - 1)))),
        0,
      );
    return { place, moved: new Vector3(...lattice.map(slide)).multiplyScalar(0.5).add(place) };
  }

  it('is exact within 40 m, and errs by under 4 pixels at 720p anywhere in the picture', () => {
    const stream = randomStream(1, 'views');
    const between = (low, high) => low + (high - low) * random(stream);
    const levelsSeen = new Set();
    let worstPx = 0;
    let nearCount = 0;
    for (let view = 0; view < 60; view++) {
      const camera = new PerspectiveCamera(between(30, 75), 16 / 9, 0.12, 1500);
      camera.position.set(between(0, 512), between(5, 120), between(0, 512));
      camera.rotation.set(between(-1.2, 0.4), between(0, 7), 0, 'YXZ');
      camera.updateMatrixWorld();
      field.fitTo(camera, TERRAIN_DETAILS.medium);
      for (let point = 0; point < 4000; point++) {
        const { place, moved } = slid([1024, 129, 1024].map((side) => Math.floor(between(0, side))));
        const onScreen = place.clone().project(camera);
        if (Math.max(...onScreen.toArray().map(Math.abs)) > 1) continue;
        const level = field.levelOf(Math.floor(place.x / 16), Math.floor(place.z / 16));
        levelsSeen.add(level);
        // A coarse mesh is only used where the finer one has wholly become it.
        if (level > 0 && shareAt(place, level) < 1 - 1e-9) expect.fail(`Level ${level} would pop`);
        if (place.distanceTo(camera.position) < 40) {
          nearCount++;
          expect(moved).toEqual(place);
        }
        const off = moved.project(camera).sub(onScreen);
        worstPx = Math.max(worstPx, Math.hypot(off.x * 640, off.y * 360));
      }
    }
    expect(worstPx).toBeLessThan(4);
    expect(worstPx).toBeGreaterThan(3);
    expect(nearCount).toBeGreaterThan(20);
    expect([...levelsSeen]).toEqual(expect.arrayContaining([0, 1, 2]));
  });

  it('gives a joined node the finest level of its stacks, even where it overhangs the map', () => {
    const camera = new PerspectiveCamera(60, 16 / 9, 0.12, 1500);
    camera.position.set(400, 40, 480);
    camera.updateMatrixWorld();
    field.fitTo(camera, TERRAIN_DETAILS.medium);
    const span = (first) => [0, 1, 2, 3].map((step) => first + step).filter((stack) => stack < corners - 1);
    let mixedCount = 0;
    for (let cz = 0; cz < corners - 1; cz += 3) {
      for (let cx = 0; cx < corners - 1; cx += 3) {
        const levels = span(cz).flatMap((z) => span(cx).map((x) => field.levelOf(x, z)));
        expect(field.levelOf(cx, cz, 4)).toBe(Math.min(...levels));
        if (new Set(levels).size > 1) mixedCount++;
      }
    }
    expect(mixedCount).toBeGreaterThan(0);
  });
});
