import { describe, expect, test } from 'vitest';
import { InstrumentFeeder } from '../../src/app/instruments/instrumentFeeder.ts';
import { cutSection } from '../../src/app/instruments/section.ts';
import { SLICE_COLOURS } from '../../src/app/instruments/slice.ts';
import { WATER } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { toWorld } from '../../src/core/pose.ts';
import { FORWARD, vec3 } from '../../src/core/vec3.ts';
import { cellsWithin } from '../../src/rules/surveyCells.ts';
import { adviceOn } from '../../src/ui/instruments/advice.ts';
import { arena } from '../scenes/arena.ts';
import { dig, filled, hollow, press, SLOT } from '../scenes/moves.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const FLOOR_M = GROUND_M - 8.5;

function sectionOf(scene, degrees = 0) {
  const view = scene.match.viewFor(0);
  const order = { view, own: view.tanks[0], crew: view.crews[0], digPitch: degrees * DEGREE, topM: GROUND_M + 12 };
  return cutSection(scene.world, order);
}

/** null for sky. */
function colourAt({ ground, corner }, aheadM, heightM) {
  const index = Math.floor((corner.heightM - heightM) * 2) * ground.width + Math.floor((aheadM - corner.aheadM) * 2);
  const [red, green, blue, alpha] = ground.pixels.slice(4 * index, 4 * index + 4);
  return alpha === 0 ? null : (red << 16) | (green << 8) | blue;
}

/** Tank 0 is at z = 30 in a level tunnel under 4 m of soil, which ends at z = 34. */
async function inTunnel(world, ...others) {
  const scene = await arena(hollow(world, [61, FLOOR_M, 4], [67, GROUND_M - 4, 34]), [[64, 30], ...others]);
  scene.sink(0, FLOOR_M);
  scene.run(1);
  return scene;
}

describe('the cutaway', () => {
  test('shows sky, ground and the tunnel, with the depth and the roof', async () => {
    const section = sectionOf(await inTunnel(flatWorld()));
    expect(colourAt(section, 10, GROUND_M + 1)).toBeNull();
    expect(colourAt(section, -10, FLOOR_M + 2)).toBe(SLICE_COLOURS.hollow);
    expect(colourAt(section, 10, FLOOR_M + 2) >> 16).toBeGreaterThan(90);
    expect(new Set(section.surfaceM)).toEqual(new Set([GROUND_M]));
    expect(section.depthM).toBeCloseTo(8.5, 0);
    expect(section).toMatchObject({ roofM: 4, breach: null, approach: null, charge: null });
  });

  test.each([-15, 0, 12])('foretells the floor that a look of %i° digs', async (degrees) => {
    const scene = await inTunnel(flatWorld());
    const foretold = sectionOf(scene, degrees).path.find(({ aheadM }) => aheadM >= 15);
    scene.runUntil(() => scene.tank().position.z >= 30 + foretold.aheadM, 10, dig(degrees));
    expect(Math.abs(scene.tank().position.y - foretold.heightM)).toBeLessThan(0.8);
  });

  test('leads a sapper under a tank that it feels, and then out of its own blast', async () => {
    const scene = await inTunnel(flatWorld(), [66, 54]);
    const advice = (degrees) => adviceOn(sectionOf(scene, degrees)).text;
    expect(sectionOf(scene).sightings).toMatchObject([{ kind: 'engine' }]);
    expect(sectionOf(scene).approach.roof.thicknessM).toBe(4);
    expect(advice(0)).toMatch(/^Target in 2\d m: on course$/);
    expect(advice(20)).toMatch(/dig deeper$/);
    scene.runUntil(() => advice(0).includes('overhead'), 10, dig(0));
    const order = { weaponSlot: SLOT.charge, aim: toWorld(scene.tank(), vec3(0, 4.5, 3.5)) };
    press(scene, 'fire', order, 1.5);
    expect(advice(0)).toBe('Within the blast');
    scene.runUntil(() => advice(0) === 'Clear of the blast', 5, { ...order, throttle: -1 });
    press(scene, 'fire', order);
    expect(scene.eventsOf('killed')).toMatchObject([{ by: 0, victim: 1 }]);
    expect(scene.tank().health).toBe(100);
  });

  test('says which way to steer for a sentry off its line', async () => {
    const scene = await inTunnel(flatWorld());
    scene.addSentry(vec3(76, GROUND_M, 60), 0);
    const section = sectionOf(scene);
    expect(section.approach.target.leftM).toBeCloseTo(12, 0);
    expect(adviceOn(section).text).toBe('Target in 30 m: steer left');
  });

  test.each([
    ['ahead', [58, 6, 50], [70, 12, 56], true],
    ['touching its side', [67, 6, 50], [72, 12, 56], true],
    ['touching its roof', [58, 12, 50], [70, 14, 56], true],
    ['a metre from its side', [68, 6, 50], [72, 12, 56], false],
    ['a metre over its roof', [58, 13, 50], [70, 14, 56], false],
  ])('warns of water %s just if the drill then lets it in', async (_, from, to, floods) => {
    const scene = await inTunnel(filled(hollow(flatWorld({ waterLevelM: 14 }), from, to), from, to, WATER));
    expect(adviceOn(sectionOf(scene))?.text).toEqual(floods ? expect.stringMatching(/^Water in 1[67] m$/) : undefined);
    scene.runUntil(() => scene.tank().position.z > 49, 8, dig(0));
    expect(scene.eventsOf('flooded').length > 0).toBe(floods);
  });

  test("appears on digging in, zooms the minimap, and leaves out an enemy's unknown tunnel", async () => {
    const scene = await arena(flatWorld(), [[64, 20]]);
    const pilot = {
      tank: 0,
      intent: { digPitch: 0 },
      gaze: { look: { yaw: 0 } },
      lens: { ray: () => ({ direction: FORWARD }) },
      lastAlive: scene.tank(),
      ownTank: (view) => view.tanks[0],
      ownCrew: (view) => view.crews[0],
    };
    const feeder = new InstrumentFeeder(pilot, scene.world, scene.match.viewFor(0));
    feeder.publish(scene.match.viewFor(0));
    const { map, section } = feeder.signals;
    const surfaceRangeM = map.value.rangeM;
    expect(section.value).toBeNull();
    hollow(scene.world, [50, 4, 60], [80, 8, 66]);
    const cells = cellsWithin(scene.world.size, { min: vec3(100, 8, 120), max: vec3(159, 15, 131) });
    scene.run(4, dig(-30));
    feeder.hear(scene.match.tick, [...scene.eventsOf('surveyed'), { type: 'surveyed', team: 1, cells }]);
    feeder.publish(scene.match.viewFor(0));
    const { y, z } = scene.tank().position;
    expect(map.value.rangeM).toBeLessThan(surfaceRangeM / 2);
    expect(colourAt(section.value, 1, y + 2)).toBe(SLICE_COLOURS.hollow);
    expect(colourAt(sectionOf(scene), 63 - z, 6)).toBe(SLICE_COLOURS.hollow);
    expect(colourAt(section.value, 63 - z, 6)).not.toBe(SLICE_COLOURS.hollow);
  });
});
