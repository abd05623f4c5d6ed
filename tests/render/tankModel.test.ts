import fc from 'fast-check';
import { DoubleSide, Mesh, MeshBasicMaterial, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { MAX_BOTS } from '../../src/content/modes.ts';
import { HULL_BOX, MOUNTS, TRACKS } from '../../src/content/tankShape.ts';
import { closestPointInBox } from '../../src/core/box.ts';
import { facing, rotate, toWorld } from '../../src/core/pose.ts';
import { addScaled, direction, distance, vec3, ZERO } from '../../src/core/vec3.ts';
import { placeBody, placeRunningGear } from '../../src/render/tanks/assembly.ts';
import { Cast } from '../../src/render/tanks/cast.ts';
import { TankFigure } from '../../src/render/tanks/tankFigure.ts';
import { TankMeshes } from '../../src/render/tanks/tankMeshes.ts';
import { coarseGeometries, fineGeometries } from '../../src/render/tanks/tankParts.ts';
import { LINK_PITCH_M, placeLinks } from '../../src/render/tanks/trackPath.ts';
import { castAtTanks, hullBox, turretBox, turretPose } from '../../src/rules/tankGeometry.ts';
import { anyNumber } from '../scenes/randomWorlds.ts';
import { tankView, teamView } from '../scenes/views.ts';

const DETAILS = { fine: fineGeometries(), coarse: coarseGeometries() };

function figureOf(tank) {
  const figure = new TankFigure(tank);
  figure.followTank(tank, 0);
  return figure;
}

/** The drawn parts that shells can hit: all but the weapons and the augers. */
function armourOf(tank, geometries) {
  const meshes = [];
  const place = (part, matrix) => {
    if (!geometries[part] || ['gun', 'mortar', 'auger'].includes(part)) return;
    const mesh = new Mesh(geometries[part], new MeshBasicMaterial({ side: DoubleSide }));
    mesh.matrixWorld.copy(matrix);
    meshes.push(mesh);
  };
  placeBody(figureOf(tank), place);
  placeRunningGear(figureOf(tank), place);
  return meshes;
}

function verticesOf(mesh) {
  const { position } = mesh.geometry.attributes;
  return Array.from({ length: position.count }, (_, i) =>
    new Vector3().fromBufferAttribute(position, i).applyMatrix4(mesh.matrixWorld),
  );
}

describe.each(['fine', 'coarse'])('the %s model', (detail) => {
  const tank = tankView({ position: ZERO, rotation: facing(0.7, 0.1), turretYaw: 1.1 });
  const meshes = armourOf(tank, DETAILS[detail]);

  test('stands no more than 0.25 m out of the hit boxes', () => {
    const boxes = [hullBox(tank), turretBox(tank)];
    const outM = (point) => Math.min(...boxes.map((box) => distance(point, closestPointInBox(box, point))));
    expect(Math.max(...meshes.flatMap(verticesOf).map(outM))).toBeLessThan(0.25);
  });

  test('is drawn along seven in eight of the lines that hit the boxes, from any side', () => {
    for (const [yaw, pitch] of [
      [0, 0],
      [0.7, -0.1],
      [2.3, 0],
      [3.8, -0.3],
      [5, -1.2],
    ]) {
      const along = direction(yaw, pitch);
      const screen = { position: addScaled(vec3(0, 1.3, 0), along, -10), rotation: facing(yaw, pitch) };
      let [hits, drawn] = [0, 0];
      for (let x = -4; x < 4; x += 0.31) {
        for (let y = -4; y < 4; y += 0.19) {
          const origin = toWorld(screen, vec3(x, y, 0));
          if (!castAtTanks([tank], origin, along, 20)) continue;
          hits++;
          const ray = new Raycaster(new Vector3().copy(origin), new Vector3().copy(along));
          if (meshes.some((mesh) => ray.intersectObject(mesh).length > 0)) drawn++;
        }
      }
      expect(drawn / hits).toBeGreaterThan(7 / 8);
    }
  });

  test.each(['gun', 'mortar'])('ends its %s where the shell leaves it', (mount) => {
    const aimed = { ...tank, mountPitch: { gun: 0.3, mortar: 1 } };
    const turret = turretPose(aimed, aimed.turretYaw);
    const bore = rotate(turret.rotation, direction(0, aimed.mountPitch[mount]));
    const muzzle = addScaled(toWorld(turret, MOUNTS[mount].pivot), bore, MOUNTS[mount].barrelLengthM);
    const geometry = DETAILS[detail][mount];
    geometry.computeBoundingBox();
    const tips = {};
    placeBody(figureOf(aimed), (part, matrix) => {
      tips[part] = new Vector3(0, 0, geometry.boundingBox.max.z).applyMatrix4(matrix);
    });
    expect(distance(tips[mount], muzzle)).toBeLessThan(0.1);
  });

  test('faces every triangle the way of its normal', () => {
    for (const { index, attributes } of Object.values(DETAILS[detail])) {
      for (let i = 0; i < index.count; i += 3) {
        const [a, b, c] = [0, 1, 2].map((k) =>
          new Vector3().fromBufferAttribute(attributes.position, index.getX(i + k)),
        );
        const normal = new Vector3().fromBufferAttribute(attributes.normal, index.getX(i));
        if (b.sub(a).cross(c.sub(a)).dot(normal) <= 0) expect.fail(`Triangle ${i / 3} is inside out`);
      }
    }
  });
});

describe('tracks', () => {
  const level = TRACKS.wheelZ.map(() => 0);

  test('run against each other in a pivot, and start afresh at a respawn', () => {
    const cast = new Cast();
    for (const yaw of [0, 0.05, 0.1]) cast.follow(teamView({ tanks: [tankView({ rotation: facing(yaw) })] }), 0.1);
    const runM = 0.1 * TRACKS.offsetM;
    expect(cast.tanks.get(0).travelM).toEqual([expect.closeTo(-runM), expect.closeTo(runM)]);
    cast.follow(teamView({ tanks: [tankView({ life: 2, position: ZERO })] }), 0.1);
    expect(cast.tanks.get(0).travelM).toEqual([0, 0]);
  });

  test('lay their links still on the ground, and inside the hull box', () => {
    const layStill = (travelM) => {
      const links = placeLinks(travelM, level);
      const phase = (link, runM) =>
        Math.cos((2 * Math.PI * (link.z + runM - placeLinks(0, level)[15].z)) / LINK_PITCH_M);
      for (const link of links.filter(({ z }) => Math.abs(z) < 2)) expect(phase(link, travelM)).toBeCloseTo(1);
      expect(Math.max(...links.map(({ z }) => Math.abs(z)))).toBeLessThan(HULL_BOX.halfSize.z);
    };
    fc.assert(fc.property(anyNumber(-50, 50), layStill), { seed: 1, numRuns: 30 });
  });

  test('rise with a lifted wheel', () => {
    const under = placeLinks(0, level.with(2, 0.3)).filter(({ z }) => Math.abs(z - TRACKS.wheelZ[2]) < 0.15);
    expect(under[0].y).toBeGreaterThan(0.28);
  });
});

describe('the cost of a crowd in plain view', () => {
  const meshes = new TankMeshes();
  const costOf = (count) => {
    const camera = new PerspectiveCamera(60, 2);
    camera.updateMatrixWorld();
    const figures = Array.from({ length: count }, (_, id) =>
      figureOf(tankView({ id, team: id, position: vec3(0, 0, -12 - id) })),
    );
    meshes.update(figures, figures[0], camera, 0);
    const draws = meshes.object.children.flatMap((mesh) => {
      const triangles = () => (mesh.count * mesh.geometry.index.count) / 3;
      if (!mesh.castShadow) return [triangles()];
      mesh.onBeforeShadow();
      const shadow = triangles();
      mesh.onAfterShadow();
      return [shadow, triangles()];
    });
    return { draws: draws.filter(Boolean).length, triangles: draws.reduce((sum, count) => sum + count) };
  };

  test('is under 50,000 triangles for eight, shadows and all', () => {
    expect(costOf(8).triangles).toBeLessThan(50_000);
  });

  test('is no more draws for the most tanks than for eight', () => {
    expect(costOf(MAX_BOTS + 1).draws).toBe(costOf(8).draws);
  });
});
