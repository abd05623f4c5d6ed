import { describe, expect, test } from 'vitest';
import { loadMap } from '../../src/cli/loadMap.ts';
import { MODES } from '../../src/content/modes.ts';
import { ticks } from '../../src/content/units.ts';
import { add, vec3 } from '../../src/core/vec3.ts';
import { LocalPlay } from '../../src/match/localPlay.ts';
import { Match } from '../../src/match/match.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import { IDLE_INTENT } from '../../src/protocol/command.ts';
import { tankCentre } from '../../src/rules/tankGeometry.ts';
import { CUPOLA } from '../../src/sim/sight.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { arena } from '../scenes/arena.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

function play(match, seconds, onTick = (_) => {}) {
  for (let i = 0; i < ticks(seconds); i++) onTick(match.step());
}

describe('a battle of eight bots', async () => {
  const roster = skirmishRoster(0, 8, ['veteran']);
  const setup = { map: await loadMap('valley', 1), mode: 'skirmish', seed: 1, roster };
  const pageTerrain = new VoxelWorld(setup.map.world);
  const showOnPage = ({ edits }) => {
    for (const edit of structuredClone(edits)) applyEdit(pageTerrain, edit);
  };
  const final = await Match.create(setup);
  play(final, 20, showOnPage);
  const midway = final.snapshot();
  play(final, 8, showOnPage);

  test('has kills and craters', () => {
    expect(final.state.kills.length).toBeGreaterThan(0);
    expect(final.state.craters).toBeGreaterThan(16);
  });

  test('gives the same hash again, watched or not', async () => {
    const again = await Match.create(setup);
    play(again, 28, () => again.tick % 700 === 0 && again.debug());
    expect(again.hash()).toBe(final.hash());
  });

  test('resumes from a snapshot as if it had never stopped, as often as asked', async () => {
    for (const snapshot of [midway, structuredClone(midway)]) {
      const resumed = await Match.restore(setup, snapshot);
      play(resumed, 8);
      expect(resumed.hash()).toBe(final.hash());
      resumed.dispose();
    }
  });

  test('sends edits that bring another copy of the terrain to the same hash', () => {
    expect(pageTerrain.hash()).toBe(final.world.hash());
    expect(pageTerrain.hash()).not.toBe(new VoxelWorld(setup.map.world).hash());
  });
});

describe('the skirmish', () => {
  const ridge = () => worldFromHeights((_, z) => GROUND_M + (z > 80 && z < 90 ? 10 : 0));
  const shootAt = (scene, id) => () => (scene.tank(id) ? { aim: tankCentre(scene.tank(id)), fire: true } : {});

  test('a team sees an enemy only along a line of sight', async () => {
    const { match, run } = await arena(ridge(), [
      [64, 20],
      [64, 60],
      [64, 110],
    ]);
    run(0.5);
    expect(match.viewFor(0).tanks.map((tank) => tank.seen)).toEqual([true, true, false]);
    expect(match.viewFor(0).crews.map((crew) => crew.id)).toEqual([0]);
  });

  test('a dead tank comes back after four seconds, out of sight and protected', async () => {
    const scene = await arena(ridge(), [
      [64, 20],
      [64, 60],
    ]);
    const starts = scene.match.setup.map.starts;
    starts.push({ position: vec3(110, GROUND_M, 70), yaw: 0 }, { position: vec3(64, GROUND_M, 120), yaw: 0 });
    scene.runUntil(() => !scene.tank(1), 20, shootAt(scene, 1));
    expect(scene.runUntil(() => scene.tank(1), 10)).toBeCloseTo(4, 1);
    const [one, other] = [0, 1].map((id) => add(scene.tank(id).position, CUPOLA));
    expect(hasLineOfSight(scene.world, one, other)).toBe(false);
    expect(scene.match.viewFor(1).tanks[1]).toMatchObject({ protected: true, health: 100, life: 2 });
  });

  test('the tenth kill wins', async () => {
    const scene = await arena(flatWorld(), [
      [64, 20],
      [64, 60],
    ]);
    scene.match.state.crews[0].kills = 9;
    expect(scene.runUntil(() => scene.match.isOver, 20, shootAt(scene, 1))).toBeGreaterThan(3);
    expect(scene.match.viewFor(1)).toMatchObject({
      winners: [0],
      standings: [
        { id: 0, score: 10 },
        { id: 1, deaths: 1 },
      ],
    });
  });

  test('time ends it, in a draw if nobody leads', async () => {
    const { match, runUntil } = await arena(flatWorld(), [
      [64, 20],
      [64, 60],
    ]);
    match.state.tick = MODES.skirmish.timeLimitTicks - ticks(1);
    expect(runUntil(() => match.isOver, 5)).toBe(1);
    expect(match.viewFor(0).winners).toEqual([0, 1]);
  });

  test('pushing at a wall counts as stuck, and standing as idle', async () => {
    const { match, run } = await arena(ridge(), [
      [64, 76],
      [20, 20],
      [100, 5],
    ]);
    run(6, { throttle: 1 }, {}, { throttle: 1 });
    const [pusher, stander, driver] = match.state.crews.map((crew) => crew.record);
    expect(pusher.longestStuckTicks).toBeGreaterThan(ticks(5.9));
    expect(stander).toMatchObject({ longestStuckTicks: 0, longestIdleTicks: ticks(6) });
    expect(driver.longestStuckTicks).toBeLessThan(ticks(2));
    expect(driver.metresDriven).toBeCloseTo(54, -1);
  });

  test("a player's click between two ticks still fires", async () => {
    const local = new LocalPlay((await arena(flatWorld(), [[64, 20]])).match, [0]);
    const aim = vec3(20, GROUND_M, 20);
    for (const fire of [false, true, false, false]) local.setIntent(0, { ...IDLE_INTENT, aim, fire });
    const events = Array.from({ length: 200 }, () => local.step().events).flat();
    expect(events.filter((event) => event.type === 'fired')).toHaveLength(1);
  });
});
