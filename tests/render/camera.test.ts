import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { FIRST_SOLID, VOXEL } from '../../src/content/palette.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing, headingOf } from '../../src/core/pose.ts';
import { random, randomBetween, randomStream } from '../../src/core/random.ts';
import { moveToward } from '../../src/core/scalar.ts';
import { add, addScaled, direction, distance, dot, subtract, vec3 } from '../../src/core/vec3.ts';
import { MAX_LOOK_PITCH, MIN_LOOK_PITCH, RESTING_LOOK_PITCH } from '../../src/render/camera/look.ts';
import { PlayerCamera } from '../../src/render/camera/playerCamera.ts';
import { layWeapon } from '../../src/rules/ballistics.ts';
import { castAtTanks, tankCentre } from '../../src/rules/tankGeometry.ts';
import { floorHeightM } from '../../src/voxel/columns.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { castRay, hasLineOfSight } from '../../src/voxel/ray.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { arena } from '../scenes/arena.ts';
import { filled, hollow, river } from '../scenes/moves.ts';
import { anyNumber } from '../scenes/randomWorlds.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const FRAME_S = 1 / 60;
const RESTING = { yaw: 0, pitch: RESTING_LOOK_PITCH };
const flat = flatWorld();

function watch(world, { aspect = 16 / 9, reducedMotion = false } = {}) {
  const camera = new PlayerCamera(world, { reducedMotion });
  camera.setAspect(aspect);
  const eye = () => camera.forDrawing().position.clone();
  const show = (tank, look = RESTING, dtS = FRAME_S) => {
    camera.advance(teamView({ tanks: [tank] }), 0, look, dtS);
    return eye();
  };
  const aim = () => {
    const { origin, direction: along } = camera.aimRay(0.5, 0.5);
    return castRay(world, origin, along, 400)?.point;
  };
  return { camera, eye, show, aim };
}

function carve(world, volume) {
  applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
}

/** Cuts a passage 6 m wide through `floor`, which is on its floor. */
function cutPassage(world, floor, yaw, pitch, heightM) {
  const position = addScaled(floor, direction(yaw, pitch + Math.PI / 2), heightM / 2);
  carve(world, { shape: 'box', position, rotation: facing(yaw, pitch), halfSize: vec3(3, heightM / 2, 45) });
}

/** The largest change of velocity between frames, in metres a frame. */
function worstJerkM(eyes) {
  const steps = eyes.slice(1).map((eye, i) => subtract(eye, eyes[i]));
  return Math.max(...steps.slice(1).map((step, i) => distance(step, steps[i])));
}

function nearPlanePoints(camera) {
  const drawn = camera.forDrawing();
  return [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => new Vector3(x, y, -1).unproject(drawn)));
}

describe('the ground', () => {
  test('never holds the near plane, on rough and tunnelled ground, whatever the tank, look and screen do', () => {
    const staysOut = (seed, aspect) => {
      const chance = randomStream(seed, 'camera');
      const between = (min, max) => randomBetween(chance, min, max);
      const heightM = (x, z) => 16 + 7 * Math.sin(x / 5 + seed) * Math.cos(z / 4) + between(0, 1.5);
      const world = worldFromHeights(heightM, { size: vec3(96, 64, 96) });
      const anywhere = () => vec3(between(2, 46), between(3, 26), between(2, 46));
      for (let i = 0; i < 8; i++)
        carve(world, { shape: 'capsule', from: anywhere(), to: anywhere(), radius: between(1, 4) });
      const { camera, show } = watch(world, { aspect });
      let position = anywhere();
      for (let frame = 0; frame < 250; frame++) {
        // Tanks here pass through rock, tumble and get buried, which is worse than any match.
        position = frame % 25 ? add(position, vec3(between(-0.4, 0.4), between(-0.3, 0.3), 0.2)) : anywhere();
        if (frame % 40 === 39) {
          applyEdit(world, {
            kind: 'fill',
            volume: { shape: 'sphere', centre: position, radius: 3 },
            voxel: VOXEL.rock,
          });
        }
        camera.feel({ type: 'damaged', tank: 0, cause: 'cannon', amount: 100 });
        const weapon = frame % 100 < 50 ? 'cannon' : 'mortar';
        const tank = tankView({ position, rotation: facing(between(-3, 3), between(-3, 3)), weapon, boosting: true });
        show(tank, { yaw: between(-4, 4), pitch: between(MIN_LOOK_PITCH, MAX_LOOK_PITCH) }, random(chance) * 0.1);
        expect(nearPlanePoints(camera).filter((point) => world.voxelAt(point) >= FIRST_SOLID)).toEqual([]);
      }
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(0.4, 0.75, 16 / 9, 3.6), staysOut), { seed: 1, numRuns: 16 });
  });

  test('is not crossed into a tunnel next door', () => {
    const world = flatWorld();
    cutPassage(world, vec3(64, 5, 64), 0, 0, 4.5);
    cutPassage(world, vec3(70.5, 5, 64), 0, 0, 4.5);
    const { show } = watch(world);
    const tank = tankView({ position: vec3(64, 5, 64) });
    for (let yaw = 0; yaw < 7; yaw += 0.02) {
      expect(hasLineOfSight(world, tankCentre(tank), show(tank, { ...RESTING, yaw }))).toBe(true);
    }
  });

  test('pulls the camera in at once, and lets it out slowly', () => {
    const world = flatWorld();
    const { show } = watch(world);
    const tank = tankView();
    const open = show(tank);
    const wall = { shape: 'box', position: vec3(64, 22, 56), rotation: facing(0), halfSize: vec3(9, 8, 0.5) };
    applyEdit(world, { kind: 'fill', volume: wall, voxel: VOXEL.rock });
    expect(show(tank).z).toBeGreaterThan(56.5);
    carve(world, { ...wall, position: vec3(64, 24, 56) });
    const eyes = Array.from({ length: 240 }, () => show(tank));
    expect(Math.max(...eyes.slice(1).map((eye, i) => distance(eye, eyes[i])))).toBeLessThan(0.3);
    expect(distance(eyes.at(-1), open)).toBeLessThan(0.1);
  });
});

describe('steadiness', () => {
  test.each([
    ['a tunnel', 4.5],
    ['a trench', 90],
  ])('holds in %s at any bearing and slope, under a bouncing hull', (_, heightM) => {
    const solid = worldFromHeights(() => 46, { size: vec3(192, 96, 192) });
    const isSteady = (yaw, pitch, glance) => {
      const world = new VoxelWorld(solid.snapshot());
      const middle = vec3(48, 22, 48);
      cutPassage(world, middle, yaw, pitch, heightM);
      const { show } = watch(world);
      const eyes = Array.from({ length: 300 }, (_, frame) => {
        const bounce = Math.sin(frame * FRAME_S * 8);
        const position = add(addScaled(middle, direction(yaw, pitch), frame * 0.13 - 20), vec3(0, 0.1 * bounce, 0));
        const tank = tankView({ position, rotation: facing(yaw, pitch + 2 * DEGREE * bounce) });
        return show(tank, { yaw: yaw + glance, pitch: pitch + RESTING_LOOK_PITCH });
      });
      expect(worstJerkM(eyes.slice(60))).toBeLessThan(0.03);
    };
    const slopes = anyNumber(-24 * DEGREE, 24 * DEGREE);
    fc.assert(fc.property(anyNumber(-3, 3), slopes, anyNumber(-0.1, 0.1), isSteady), {
      seed: 2,
      numRuns: 12,
      endOnFailure: true,
    });
  });

  test('holds while a real tank drills into a hill and down', async () => {
    const hill = worldFromHeights((_, z) => (z > 45 ? 34 : GROUND_M + 4));
    const { match, world, step } = await arena(hill, [[60, 25, 0.3]]);
    const { show } = watch(world);
    const eyes = Array.from({ length: 900 }, (_, tick) => {
      const digPitch = tick > 450 && tick < 700 ? -0.3 : 0;
      step({ throttle: 1, dig: true, digPitch });
      return show(match.viewFor(0).tanks[0], { yaw: 0.3, pitch: RESTING_LOOK_PITCH });
    });
    expect(eyes.at(-1).z).toBeGreaterThan(60);
    // It swoops down at the portal, and is calm from then on.
    expect(worstJerkM(eyes)).toBeLessThan(0.2);
    expect(worstJerkM(eyes.filter((eye) => eye.z > 48))).toBeLessThan(0.1);
  });

  test('holds while the look steers a real drill down, level, round a bend and up', async () => {
    const { match, world, step } = await arena(
      worldFromHeights(() => 34),
      [[30, 12]],
    );
    const { show } = watch(world);
    const legs = [
      [300, -24, 0],
      [200, 0, 0],
      [200, 0, 0.5],
      [150, 0, -0.5],
      [130, 24, 0],
    ];
    const eyes = [];
    let digPitch = 0;
    for (const [ticks, degrees, steer] of legs) {
      for (let tick = 0; tick < ticks; tick++) {
        digPitch = moveToward(digPitch, degrees * DEGREE, 0.7 * DEGREE);
        step({ throttle: 1, steer, dig: true, digPitch });
        const { tanks, crews } = match.viewFor(0);
        const eye = show(tanks[0], { yaw: headingOf(tanks[0]), pitch: RESTING_LOOK_PITCH + digPitch });
        if (crews[0].depthM < 7) continue;
        eyes.push(eye);
        expect(distance(eye, tanks[0].position)).toBeGreaterThan(5);
      }
    }
    expect(eyes.length).toBeGreaterThan(600);
    expect(worstJerkM(eyes)).toBeLessThan(0.1);
  });

  test('is not disturbed by trees', () => {
    const wood = flatWorld();
    for (let z = 30; z < 100; z += 9) {
      applyEdit(wood, {
        kind: 'fill',
        volume: { shape: 'sphere', centre: vec3(65, 22, z), radius: 2.5 },
        voxel: VOXEL.leaves,
      });
    }
    const drive = ({ show }) =>
      Array.from({ length: 200 }, (_, i) => show(tankView({ position: vec3(64, GROUND_M, 40 + i / 6) })));
    expect(drive(watch(wood))).toEqual(drive(watch(flat)));
  });
});

describe('the tank stays in the picture', () => {
  const isInView = (camera, tank) => {
    const { x, y, inFront } = camera.project(tankCentre(tank));
    return inFront && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.5;
  };

  test('with a bank close behind, by a wider lens that leaves the aim alone', () => {
    const world = filled(flatWorld(), [50, GROUND_M, 50], [78, GROUND_M + 9, 58], VOXEL.rock);
    const tank = tankView();
    const [wide, still] = [false, true].map((reducedMotion) => {
      const { camera, show, aim } = watch(world, { reducedMotion });
      for (let frame = 0; frame < 60; frame++) show(tank);
      return { camera, mark: aim() };
    });
    expect(isInView(wide.camera, tank)).toBe(true);
    expect(isInView(still.camera, tank)).toBe(false);
    expect(distance(wide.mark, still.mark)).toBeLessThan(0.001);
  });

  test('while it digs with the look well off its heading', () => {
    const world = flatWorld();
    cutPassage(world, vec3(64, 5, 64), 0, 0, 4.5);
    const tank = tankView({ position: vec3(64, 5, 64), digging: true });
    for (const degrees of [-40, 40, 140]) {
      const { camera, show, eye } = watch(world);
      for (let frame = 0; frame < 60; frame++) show(tank, { ...RESTING, yaw: degrees * DEGREE });
      expect(isInView(camera, tank)).toBe(true);
      expect(distance(eye(), tankCentre(tank))).toBeGreaterThan(5);
    }
  });

  test('while it drills up out of a crater', async () => {
    const pit = worldFromHeights(() => 24);
    carve(pit, { shape: 'sphere', centre: vec3(50, 23, 40), radius: 6.5 });
    const { match, world, step } = await arena(pit, [[50, 40]]);
    const { camera, show } = watch(world);
    const eyes = Array.from({ length: 360 }, (_, tick) => {
      step(tick < 60 ? {} : { throttle: 1, dig: true });
      const [tank] = match.viewFor(0).tanks;
      const eye = show(tank);
      if (tick >= 60) expect(isInView(camera, tank)).toBe(true);
      return eye;
    });
    expect(match.viewFor(0).tanks[0].position.y).toBeGreaterThan(23);
    expect(worstJerkM(eyes)).toBeLessThan(0.3);
  });
});

describe('aim', () => {
  test('follows the look in the same frame, over the tank and never behind it', () => {
    const { camera, show } = watch(flat);
    const tank = tankView();
    const aimsAhead = (yaw, pitch) => {
      const eye = show(tank, { yaw, pitch });
      const ray = camera.aimRay(0.5, 0.5);
      expect(distance(ray.direction, direction(yaw, pitch))).toBeLessThan(1e-5);
      expect(dot(subtract(ray.origin, tank.position), direction(yaw))).toBeGreaterThan(0);
      expect(castAtTanks([tank], eye, ray.direction, 50)).toBeNull();
    };
    fc.assert(fc.property(anyNumber(-4, 4), anyNumber(MIN_LOOK_PITCH, MAX_LOOK_PITCH), aimsAhead), { seed: 3 });
  });

  test('and projection agree, and a point behind keeps its side', () => {
    const { camera, show } = watch(flat);
    show(tankView());
    const { origin, direction: along } = camera.aimRay(0.2, 0.7);
    expect(camera.project(addScaled(origin, along, 30))).toEqual({
      x: expect.closeTo(0.2),
      y: expect.closeTo(0.7),
      inFront: true,
    });
    const behindOnTheLeft = camera.project(vec3(80, GROUND_M, 10));
    expect(behindOnTheLeft.inFront).toBe(false);
    expect(behindOnTheLeft.x).toBeLessThan(0.5);
  });

  test('stays on its mark while the camera rises for the mortar and sinks again', () => {
    const { show, aim } = watch(flat);
    const position = vec3(64, GROUND_M, 30);
    const low = show(tankView({ position }));
    const mark = aim();
    const hold = (weapon) =>
      Array.from({ length: 60 }, () => {
        const eye = show(tankView({ position, weapon }));
        expect(distance(aim(), mark)).toBeLessThan(0.5);
        return eye;
      }).at(-1);
    expect(hold('mortar').y).toBeGreaterThan(low.y + 2.5);
    expect(distance(hold('cannon'), low)).toBeLessThan(0.01);
  });

  test('is not moved by shake, and reduced motion leaves the picture still', () => {
    for (const reducedMotion of [false, true]) {
      const { camera, show, aim } = watch(flat, { reducedMotion });
      const calm = show(tankView());
      const mark = aim();
      camera.feel({ type: 'blast', weapon: 'mortar', position: vec3(66, GROUND_M, 70) });
      expect(distance(show(tankView()), calm) > 0.01).toBe(!reducedMotion);
      expect(aim()).toEqual(mark);
    }
  });
});

test.each([0.45, 0.75, 16 / 9, 3.5])('a screen of aspect %d shows the whole tank under the crosshair', (aspect) => {
  const { camera, show } = watch(flat, { aspect });
  show(tankView());
  for (const corner of [vec3(1.75, 0, -3.25), vec3(-1.75, 0, -3.25), vec3(0, 3.3, 0)]) {
    const { x, y } = camera.project(add(tankView().position, corner));
    expect(Math.abs(x - 0.5)).toBeLessThan(0.25);
    expect(y).toBeGreaterThan(0.52);
    expect(y).toBeLessThan(0.96);
  }
});

test.each([5, 10, 15, 20, 28])(
  'in a tunnel, a look %i° up aims at the roof just ahead, in reach of a charge',
  (degrees) => {
    const world = flatWorld();
    cutPassage(world, vec3(64, 5, 64), 0, 0, 4.5);
    const { camera, show, aim } = watch(world);
    const tank = tankView({ position: vec3(64, 5, 64) });
    for (let frame = 0; frame < 120; frame++) show(tank, frame < 30 ? RESTING : { yaw: 0, pitch: degrees * DEGREE });
    expect(aim().y).toBeCloseTo(9.5);
    expect(aim().z).toBeGreaterThan(66.5);
    expect(aim().z).toBeLessThan(76);
    expect(camera.project(aim()).y).toBeCloseTo(0.5);
    expect(layWeapon(WEAPONS.charge, tank, aim()).reach).toBe('inReach');
  },
);

test('a look up through a thin roof never aims at the sky', () => {
  const world = hollow(flatWorld(), [61, 10.5, 20], [67, 15, 100]);
  const { show, aim } = watch(world);
  show(tankView({ position: vec3(64, 10.5, 64), digging: true }), { yaw: 0, pitch: MAX_LOOK_PITCH });
  expect(aim().y).toBeCloseTo(15);
  expect(aim().z).toBeGreaterThan(64);
});

test('a river overhead does not lift the camera in a dry tunnel', () => {
  const eyeIn = (world) =>
    watch(hollow(world, [61, 2, 20], [67, 7.5, 100])).show(tankView({ position: vec3(64, 2, 64) }));
  expect(eyeIn(river())).toEqual(eyeIn(flatWorld()));
});

test('the camera stays above a lake that the tank has sunk in', () => {
  const lake = flatWorld({ waterLevelM: GROUND_M + 7 });
  for (const pitch of [MIN_LOOK_PITCH, 0, MAX_LOOK_PITCH]) {
    expect(watch(lake).show(tankView(), { yaw: 0, pitch }).y).toBeGreaterThan(GROUND_M + 7.4);
  }
});

test('a dead player watches the wreck, and the camera cuts to the next life', () => {
  const { camera, show, eye } = watch(flat);
  show(tankView());
  let wreck = tankView();
  for (let frame = 0; frame < 120; frame++) {
    wreck = { ...tankView({ position: vec3(64 + frame / 10, GROUND_M, 64) }), ticksLeft: 500 };
    camera.advance(teamView({ wrecks: [wreck] }), 0, RESTING, FRAME_S);
  }
  expect(camera.project(wreck.position).x).toBeCloseTo(0.5, 0);
  expect(eye().x).toBeGreaterThan(70);
  const reborn = tankView({ life: 2, position: vec3(30, floorHeightM(flat, vec3(30, 40, 90)), 90) });
  expect(show(reborn)).toEqual(watch(flat).show(reborn));
});
