import { describe, expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { distance, vec3 } from '../../src/core/vec3.ts';
import { LocalPlay } from '../../src/match/localPlay.ts';
import { encodeCommand } from '../../src/protocol/command.ts';
import { cellsWithin } from '../../src/rules/surveyCells.ts';
import { cellOf } from '../../src/voxel/world.ts';
import { arena } from '../scenes/arena.ts';
import { dig, hollow, press, river } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const DEEP_M = GROUND_M - 10;

/** Tank 0 is in a sealed chamber at (30, 20), facing +z. */
async function buried(otherSpots, options = {}) {
  const world = hollow(flatWorld(), [27, DEEP_M, 15], [33, DEEP_M + 4.5, 24]);
  const scene = await arena(world, [[30, 20], ...otherSpots], options);
  scene.sink(0, DEEP_M);
  return scene;
}

function knows(scene, team, point) {
  const [cell] = cellsWithin(scene.world.size, { min: cellOf(point), max: cellOf(point) });
  return scene.eventsOf('surveyed').some((event) => event.team === team && event.cells.includes(cell));
}

describe('tremors', () => {
  test('digging raises dust above, and is felt roughly, and more sharply by a still tank', async () => {
    const scene = await buried([
      [70, 30],
      [70, 10, 0.2],
    ]);
    scene.run(2, dig(0), {}, { throttle: 0.3 });
    expect(scene.eventsOf('dust').at(-1).position.y).toBe(GROUND_M);
    const [[still], [moving]] = [1, 2].map((team) => scene.match.viewFor(team).tremors);
    expect(moving.radiusM).toBeGreaterThan(2 * still.radiusM);
    for (const tremor of [still, moving])
      expect(distance(tremor.position, scene.tank().position)).toBeLessThanOrEqual(tremor.radiusM);
    expect(scene.match.viewFor(1).tanks.map((tank) => tank.id)).toEqual([1, 2]);
  });

  test('a slow drill is not felt where a fast one is', async () => {
    const felt = async (throttle) => {
      const scene = await buried([[80, 25]]);
      scene.run(3, dig(0, throttle));
      return scene.match.viewFor(1).tremors.length;
    };
    expect([await felt(1), await felt(0.35)]).toEqual([1, 0]);
  });

  test('from underground, a parked tank is felt by its engine', async () => {
    const scene = await buried([[30, 50]]);
    scene.run(1);
    expect(scene.match.viewFor(0).tremors).toMatchObject([{ kind: 'engine' }]);
    expect(scene.match.viewFor(1).tremors).toEqual([]);
  });

  test('a tank is no longer felt once it is destroyed', async () => {
    const scene = await buried([[30, 50]], { loadouts: [{}, { weapons: ['cannon'] }] });
    scene.tank(1).health = 1;
    scene.run(1);
    expect(scene.match.viewFor(0).tremors).toHaveLength(1);
    const atOwnFeet = ({ position }) => ({ fire: true, aim: vec3(position.x, position.y - 2, position.z + 4) });
    scene.edit({
      kind: 'fill',
      volume: { shape: 'sphere', centre: vec3(30, GROUND_M + 2, 57), radius: 2.5 },
      voxel: VOXEL.rock,
    });
    expect(scene.runUntil(() => !scene.tank(1), 2, {}, atOwnFeet)).toBeLessThan(2);
    expect(scene.match.viewFor(0).tremors).toEqual([]);
  });

  test('a geophone listens where its tank no longer is, and a thumper passes for a drill', async () => {
    const scene = await arena(
      flatWorld({ size: vec3(64, 64, 512) }),
      [
        [16, 50],
        [8, 20],
      ],
      { kit: 'sapper' },
    );
    press(scene, 'tool', { toolSlot: 1 });
    scene.run(17, { throttle: 1 });
    scene.step({}, { tool: true, toolSlot: 0 });
    scene.run(1);
    const felt = scene.match.viewFor(0).tremors.filter((tremor) => tremor.kind === 'digging');
    expect(felt).toHaveLength(1);
    expect(distance(felt[0].position, vec3(8, GROUND_M, 17))).toBeLessThan(5);
    expect(distance(scene.tank().position, felt[0].position)).toBeGreaterThan(150);
  });
});

test('nothing recovers underground, and a long stay gives the tank away', async () => {
  const scene = await buried([[120, 120]]);
  scene.tank().health = 20;
  scene.run(0.5);
  press(scene, 'tool', {}, 20);
  expect(scene.match.viewFor(1).tremors).toEqual([]);
  scene.run(6);
  expect(scene.match.viewFor(1).tremors).toMatchObject([{ kind: 'lurker' }]);
  expect(scene.tank().health).toBe(20);
  expect(scene.match.viewFor(0).crews[0]).toMatchObject({
    depthM: expect.closeTo(10, 0),
    hidingTicksLeft: 0,
    toolTicks: [600, 0],
  });
});

describe('what a team knows', () => {
  test('an unseen enemy’s beam, smoke and use of a tool underground are not shown to it', async () => {
    const scene = await buried([[120, 120]], { loadouts: [{ weapons: ['lance'], tools: ['smoke'] }] });
    scene.run(0.5);
    const [ours, theirs] = [0, 1].map((id) => new LocalPlay(scene.match, [id]));
    const shown = ({ views: [{ beams, zones }], events }) => [
      beams.length,
      zones.length,
      events.some(({ type }) => type === 'toolUsed'),
    ];
    scene.run(0.5, { fire: true });
    const output = scene.match.step([
      encodeCommand(scene.match.tick + 1, 0, { ...scene.match.state.crews[0].intent, tool: true }),
    ]);
    expect(shown(ours.frame(output))).toEqual([1, 1, true]);
    expect(shown(theirs.frame(output))).toEqual([0, 0, false]);
  });

  test('a tunnel is known to its digger and to a listener close by, and to nobody else', async () => {
    const scene = await buried([
      [38, 36],
      [110, 40],
    ]);
    scene.run(6, dig(0));
    const inTunnel = vec3(30, DEEP_M + 1, 36);
    expect([0, 1, 2].map((team) => knows(scene, team, inTunnel))).toEqual([true, true, false]);
  });

  test('floods far apart leave the ground between them alone', async () => {
    const scene = await arena(river(), [[10, 20]]);
    for (const x of [10, 118])
      scene.edit({ kind: 'carve', volume: { shape: 'sphere', centre: vec3(x, 10, 64), radius: 2 }, resistanceM: 0 });
    scene.run(3);
    expect(scene.eventsOf('flooded').length).toBeGreaterThan(3);
    const { fresh, unsurveyed } = scene.match.state.teams[0];
    expect(fresh.size + unsurveyed.size).toBeLessThan(12);
  });

  test('a crater is known to those who have it in sight', async () => {
    const world = worldFromHeights((_, z) => GROUND_M + (z > 80 && z < 90 ? 10 : 0));
    const scene = await arena(world, [
      [64, 20],
      [30, 60],
      [64, 110],
    ]);
    press(scene, 'fire', { aim: vec3(62, GROUND_M, 50) }, 2);
    expect([0, 1, 2].map((team) => knows(scene, team, vec3(62, GROUND_M - 0.25, 50)))).toEqual([true, true, false]);
  });
});
