import fc from 'fast-check';
import { PerspectiveCamera, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { MAX_BOTS } from '../../src/content/modes.ts';
import { DRILLS, DRIVES, HULLS, MODULES, PLATES, TURRETS } from '../../src/content/parts.ts';
import { HULL_BOX, MOUNTS, TRACKS } from '../../src/content/tankShape.ts';
import { WEAPON_IDS, WEAPONS } from '../../src/content/weapons.ts';
import { closestPointInBox } from '../../src/core/box.ts';
import { facing, rotate, toWorld } from '../../src/core/pose.ts';
import { addScaled, direction, distance, flatDistance, UP, vec3, ZERO } from '../../src/core/vec3.ts';
import { placeEmplacement } from '../../src/render/fixtures/emplacements.ts';
import { CORE_MODEL } from '../../src/render/fixtures/objectiveModels.ts';
import { ModelPool } from '../../src/render/models/modelPool.ts';
import { ModelScene } from '../../src/render/models/modelScene.ts';
import { addFigures } from '../../src/render/tanks/addFigures.ts';
import { placeArmour, placeBarrel, placeEquipment } from '../../src/render/tanks/assembly.ts';
import { barrelOf } from '../../src/render/tanks/barrelModels.ts';
import { Cast } from '../../src/render/tanks/cast.ts';
import { LooseTurret } from '../../src/render/tanks/looseTurret.ts';
import { placeRunningGear } from '../../src/render/tanks/runningGear.ts';
import { TankFigure } from '../../src/render/tanks/tankFigure.ts';
import { LINK_PITCH_M, placeLinks } from '../../src/render/tanks/trackPath.ts';
import { castAtTanks, hullBox, turretBox, turretPose } from '../../src/rules/tankGeometry.ts';
import { anyNumber } from '../scenes/randomWorlds.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';
import { placedQuads } from './placedQuads.ts';

const nth = (table, index) => Object.keys(table)[index % Object.keys(table).length];

/** The first five have every hull, drive, turret and drill among them. */
function variedLoadout(index, changes = {}) {
  const parts = { hull: nth(HULLS, index), drive: nth(DRIVES, index), turret: nth(TURRETS, index) };
  return { ...BARE_LOADOUT, ...parts, drill: nth(DRILLS, index), ...changes };
}

function figureOf(tank) {
  const figure = new TankFigure(tank);
  figure.followTank(tank, 0);
  return figure;
}

describe.each(
  ['fine', 'coarse'].flatMap((detail) => [0, 1, 2, 3, 4].map((index) => [detail, nth(HULLS, index), index])),
)('the %s model of a %s', (detail, _hull, index) => {
  const loadout = variedLoadout(index);
  const tank = tankView({ position: ZERO, rotation: facing(0.7, 0.1), turretYaw: 1.1, loadout });
  const quads = placedQuads(detail, (place) => {
    placeArmour(figureOf(tank), loadout, place);
    placeRunningGear(figureOf(tank), loadout.drive, detail, place);
  });

  test('stands no more than 0.25 m out of the hit boxes', () => {
    const boxes = [hullBox(tank), turretBox(tank)];
    const outM = (point) => Math.min(...boxes.map((box) => distance(point, closestPointInBox(box, point))));
    expect(Math.max(...quads.flat().map(outM))).toBeLessThan(0.25);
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
      const where = new Vector3();
      let [hits, drawn] = [0, 0];
      for (let x = -4; x < 4; x += 0.43) {
        for (let y = -4; y < 4; y += 0.29) {
          const origin = toWorld(screen, vec3(x, y, 0));
          if (!castAtTanks([tank], origin, along, 20)) continue;
          hits++;
          const ray = new Ray(new Vector3().copy(origin), new Vector3().copy(along));
          const meets = (a, b, c) => ray.intersectTriangle(a, b, c, true, where);
          if (quads.some(([a, b, c, d]) => meets(a, b, c) || meets(a, c, d))) drawn++;
        }
      }
      expect(drawn / hits).toBeGreaterThan(7 / 8);
    }
  });
});

test.each(['fine', 'coarse'])('every %s barrel ends where its shell leaves it', (detail) => {
  const tank = tankView({ rotation: facing(0.7, 0.1), turretYaw: 1.1, mountPitch: { gun: 0.3, mortar: 1 } });
  const turret = turretPose(tank, tank.turretYaw);
  for (const weapon of WEAPON_IDS) {
    const { mount } = WEAPONS[weapon];
    const bore = rotate(turret.rotation, direction(0, tank.mountPitch[mount]));
    const pivot = toWorld(turret, MOUNTS[mount].pivot);
    const corners = placedQuads(detail, (place) => placeBarrel(figureOf(tank), mount, barrelOf(weapon), place)).flat();
    const lengthM = Math.max(...corners.map((corner) => corner.sub(pivot).dot(bore)));
    expect(Math.abs(lengthM - MOUNTS[mount].barrelLengthM), weapon).toBeLessThan(0.1);
  }
});

test('each part, and each level of plate and module, changes the look', () => {
  const choices = { hull: HULLS, drive: DRIVES, turret: TURRETS, drill: DRILLS };
  const swaps = Object.entries(choices).flatMap(([slot, table]) =>
    Object.keys(table)
      .filter((id) => id !== BARE_LOADOUT[slot])
      .map((id) => ({ [slot]: id })),
  );
  const upgrades = Object.entries({ plates: PLATES, modules: MODULES }).flatMap(([slot, table]) =>
    Object.keys(table).flatMap((id) => [1, 2, 3].map((level) => ({ [slot]: { [id]: level } }))),
  );
  const shapes = [{}, ...swaps, ...upgrades].map((change) => {
    const loadout = { ...BARE_LOADOUT, ...change };
    const figure = figureOf(tankView({ loadout }));
    const corners = placedQuads('fine', (place) => {
      placeArmour(figure, loadout, place);
      placeEquipment(figure, loadout, place);
      placeRunningGear(figure, loadout.drive, 'fine', place);
    }).flat();
    return corners.reduce((sum, { x, y, z }) => sum + x * x + y * y + z * z, 0);
  });
  expect(new Set(shapes).size).toBe(shapes.length);
});

test('a mount shows the weapon last chosen for it', () => {
  const loadout = { ...BARE_LOADOUT, weapons: ['cannon', 'mortar', 'lance'] };
  const figure = figureOf(tankView({ loadout, weapon: 'lance' }));
  figure.followTank(tankView({ loadout, weapon: 'mortar' }), 0.1);
  expect(figure.mounted).toEqual({ gun: 'lance', mortar: 'mortar' });
  expect(barrelOf('lance')).not.toBe(barrelOf('cannon'));
});

test('a blown turret flies clear of its hull, bounces, and lies flat on the ground', () => {
  const world = flatWorld();
  for (let seed = 0; seed < 10; seed++) {
    const seat = turretPose(tankView(), 0);
    const turret = new LooseTurret(seat, seed);
    const heightsM = Array.from({ length: 120 }, () => {
      turret.advance(world, 1 / 30);
      return toWorld(turret.pose, vec3(0, 0.45, 0)).y - GROUND_M;
    });
    const peaks = heightsM.filter(
      (heightM, at) => heightM > 0.7 && heightM > heightsM[at - 1] && heightM >= heightsM[at + 1],
    );
    expect(peaks[0]).toBeGreaterThan(5);
    expect(peaks.length).toBeGreaterThan(1);
    expect(heightsM.at(-1)).toBeCloseTo(0.45, 0);
    expect(Math.abs(rotate(turret.pose.rotation, UP).y)).toBeGreaterThan(0.99);
    expect(flatDistance(turret.pose.position, seat.position)).toBeGreaterThan(4);
  }
});

test("a core's wreck looks like a core, and a sentry's does not", () => {
  const cast = new Cast();
  const stand = (id, x) => ({ id, position: vec3(x, 0, 0), rotation: facing(0), turretYaw: 0, health: 5 });
  cast.follow(teamView({ cores: [{ ...stand(1, 0), team: 1 }], sentries: [{ ...stand(2, 20), gunPitch: 0 }] }), 0.1);
  const wrecks = [stand(3, 0), stand(4, 20)].map((wreck) => ({ ...wreck, team: null, loadout: null, ticksLeft: 500 }));
  cast.follow(teamView({ wrecks }), 0.1);
  const isCore = cast.figures().map((figure) => {
    const models = [];
    placeEmplacement(figure, (model) => models.push(model));
    return models.includes(CORE_MODEL);
  });
  expect(isCore).toEqual([true, false]);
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

describe('the cost of a crowd of different tanks in plain view, shadows and all', () => {
  const pool = new ModelPool();
  const trianglesOf = (count) => {
    const camera = new PerspectiveCamera(60, 2);
    camera.updateMatrixWorld();
    const figures = Array.from({ length: count }, (_, id) => {
      const fittings = { plates: { front: 3, side: 3, top: 3 }, modules: { engine: 1, dynamo: 1 } };
      const loadout = variedLoadout(id, { ...fittings, weapons: ['cannon', 'mortar'] });
      return figureOf(tankView({ id, team: id, loadout, rotation: facing(id), position: vec3(2, -4, -12 - id) }));
    });
    pool.begin(camera.position, 0);
    addFigures(new ModelScene(pool, camera, 0), figures, figures[0]);
    pool.end();
    const { drawRange } = pool.mesh.geometry;
    pool.mesh.onBeforeShadow({ properties: { get: () => ({}) } });
    const shadow = drawRange.count;
    pool.mesh.onAfterShadow();
    return (shadow + drawRange.count) / 3;
  };

  test('is under 50,000 triangles for eight', () => {
    expect(trianglesOf(8)).toBeGreaterThan(10_000);
    expect(trianglesOf(8)).toBeLessThan(50_000);
  });

  test('is under 90,000 for the most', () => {
    expect(trianglesOf(MAX_BOTS + 1)).toBeLessThan(90_000);
  });
});

test('a hit flashes by its damage, and faintly with reduced flashing', () => {
  const flashOf = (amount, isCalm) => {
    const cast = Object.assign(new Cast(), { isCalm });
    cast.follow(teamView({ tanks: [tankView()] }), 0.1);
    cast.play({ type: 'damaged', tank: 0, cause: 'cannon', amount });
    return cast.tanks.get(0).flash;
  };
  expect(flashOf(20, false)).toBe(1);
  expect(flashOf(2, false)).toBeLessThan(0.4);
  expect(flashOf(20, true)).toBeLessThan(0.4);
});
