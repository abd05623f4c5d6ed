import { describe, expect, test } from 'vitest';
import { KITS } from '../../src/content/kits.ts';
import { MODES, REFIT_OPENING_TICKS } from '../../src/content/modes.ts';
import { CRATES, JEWELS, TIDE } from '../../src/content/objectives.ts';
import { AIR, WATER } from '../../src/content/palette.ts';
import { ARMOUR_WEAKNESS } from '../../src/content/tank.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { toWorld } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { scarredMap } from '../../src/match/rounds.ts';
import { tankCentre } from '../../src/rules/tankGeometry.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { arena } from '../scenes/arena.ts';
import { AHEAD, block, dig, hollow, press, river, SLOT } from '../scenes/moves.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const small = (options = {}) => flatWorld({ size: vec3(96, 64, 192), ...options });
const goals = [12, 84].map((z) => ({ position: vec3(24, GROUND_M, z), yaw: 0 }));
const facingOff = [
  [24, 30],
  [38, 70, Math.PI],
];

function shoot(scene, victim) {
  scene.run(3);
  scene.tank(victim).health = 1;
  press(scene, 'fire', { aim: tankCentre(scene.tank(victim)) }, 1.5);
}

describe('sides', () => {
  test('allied players share a team, and bots even the sides', () => {
    const lineup = { mode: 'teams', players: ['raider', 'gunner'], bots: 4, skills: ['ace'] };
    expect(rosterOf({ ...lineup, areAllies: true }).map(({ team }) => team)).toEqual([0, 0, 1, 1, 0, 1]);
    expect(rosterOf(lineup).map(({ team }) => team)).toEqual([0, 1, 0, 1, 0, 1]);
    expect(rosterOf({ ...lineup, mode: 'skirmish' }).map(({ team }) => team)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('each side starts by its own base, an enemy is a point, and a friend costs one', async () => {
    const scene = await arena(small(), [...facingOff, [8, 34]], { mode: 'teams', goals, teams: [1, 0, 0] });
    expect([0, 1, 2].map((id) => scene.tank(id).position.z)).toEqual([70, 30, 34]);
    shoot(scene, 1);
    expect(scene.match.viewFor(0).teamScores).toEqual([0, 1]);

    const friends = await arena(small(), facingOff, { mode: 'teams', goals, teams: [0, 0] });
    shoot(friends, 1);
    expect(friends.match.viewFor(0).teamScores).toEqual([-1, 0]);
  });
});

describe('siege', () => {
  const siege = () => arena(small(), facingOff, { mode: 'siege', goals });
  const enemyCore = (scene) => scene.match.viewFor(0).cores.find(({ team }) => team === 1);

  test('the bunker stands, the page builds the same one, and shelling it does little', async () => {
    const scene = await siege();
    const page = new VoxelWorld(scene.match.setup.map.world);
    for (const edit of scene.match.opening.edits) applyEdit(page, edit);
    expect(page.hash()).toBe(scene.world.hash());
    scene.run(3);
    expect(scene.eventsOf('brokeOff')).toEqual([]);
    scene.run(15, { aim: tankCentre(enemyCore(scene)), fire: true });
    expect(enemyCore(scene).health).toBeGreaterThan(75);
  });

  test('a charge from below takes a third of the core, and its loss ends the match', async () => {
    const scene = await siege();
    scene.runUntil(() => scene.tank().position.y < GROUND_M - 5.5, 10, dig(-30));
    scene.runUntil(() => scene.tank().position.z > 79, 15, dig(0));
    const order = { weaponSlot: SLOT.charge, aim: toWorld(scene.tank(), vec3(0, 4.5, 4)) };
    press(scene, 'fire', order, 2);
    scene.match.state.sentries[1].health = 33;
    press(scene, 'fire', order);
    expect(scene.match.viewFor(0)).toMatchObject({ winners: [0], teamScores: [100, 0] });
  });
});

describe('capture', () => {
  async function stolen() {
    const scene = await arena(small(), facingOff, { mode: 'capture', goals });
    scene.runUntil(() => scene.eventsOf('jewel').length > 0, 10, AHEAD);
    return scene;
  }

  test('two jewels brought home win', async () => {
    const scene = await stolen();
    const isAt = (count) => () => scene.eventsOf('jewel').length === count;
    scene.runUntil(isAt(2), 20, { throttle: -1 });
    expect(scene.match.viewFor(1)).toMatchObject({ teamScores: [1, 0], winners: null });
    scene.runUntil(isAt(3), 20, AHEAD);
    scene.runUntil(isAt(4), 20, { throttle: -1 });
    expect(scene.eventsOf('jewel').map(({ news }) => news)).toEqual(['taken', 'captured', 'taken', 'captured']);
    expect(scene.match.viewFor(1).winners).toEqual([0]);
  });

  test('a jewel whose base is flooded washes up where a tank can reach it', async () => {
    const scene = await arena(river(), facingOff, {
      mode: 'capture',
      goals: goals.with(1, { position: vec3(24, GROUND_M, 80), yaw: 0 }),
    });
    scene.edit({ kind: 'carve', volume: block([18, 8, 64], [30, 17, 86]), resistanceM: 0 });
    scene.run(4);
    const { position } = scene.match.viewFor(0).jewels[1];
    expect(scene.world.voxelAt(vec3(24, 11, 80))).toBe(WATER);
    expect(position.y).toBe(GROUND_M);
    expect(Math.hypot(position.x - 24, position.z - 80)).toBeLessThan(8);
  });

  test('it shields its carrier', async () => {
    const scene = await stolen();
    scene.run(2.5, { throttle: -1 });
    scene.run(1);
    scene.runUntil(() => scene.eventsOf('damaged').length > 0, 3, {}, { aim: tankCentre(scene.tank()), fire: true });
    const [{ amount, facing }] = scene.eventsOf('damaged');
    expect(amount).toBeCloseTo(WEAPONS.cannon.hitDamage * ARMOUR_WEAKNESS[facing] * JEWELS.carrierWeakness);
  });

  test('a dead carrier drops it, and it goes home by itself', async () => {
    const scene = await stolen();
    scene.run(5, { throttle: -1 });
    scene.run(1);
    scene.tank().health = 1;
    scene.run(1.5, {}, { aim: tankCentre(scene.tank()), fire: true });
    const jewel = () => scene.match.viewFor(0).jewels[1];
    expect(jewel().carrier).toBe(null);
    expect(jewel().position.z).toBeLessThan(70);
    scene.run(JEWELS.returnTicks / 60);
    expect(jewel().position).toEqual(goals[1].position);
  });
});

describe("a tournament's round", () => {
  test('the dead stay out, and the last tank wins', async () => {
    const scene = await arena(small(), facingOff, { mode: 'tournament' });
    shoot(scene, 1);
    expect(scene.match.viewFor(1)).toMatchObject({ winners: [0], crews: [{ respawnTicks: Infinity }] });
  });

  test('the tide drowns a tank sealed underground first, and goes out leaving the scars', async () => {
    const world = hollow(small({ waterLevelM: 8 }), [20, 9, 25], [28, 13, 35]);
    const scene = await arena(world, facingOff, { mode: 'tournament' });
    scene.sink(0, 9);
    scene.edit({ kind: 'carve', volume: block([4, 10, 50], [10, 17, 56]), resistanceM: 0 });
    scene.match.state.tick = TIDE.fromTick - 1;
    scene.runUntil(() => scene.match.isOver, 40);
    expect(scene.eventsOf('killed')).toMatchObject([{ victim: 0, cause: 'drowned' }]);

    const { map } = scene.match.setup;
    const page = new VoxelWorld(map.world);
    for (const edit of scene.edits) applyEdit(page, edit);
    expect([page.hash(), page.waterLevel]).toEqual([scene.world.hash(), scene.world.waterLevel]);
    const pit = vec3(7, 10.2, 53);
    expect(scene.world.voxelAt(pit)).toBe(WATER);
    const next = new VoxelWorld(scarredMap(map, scene.world.snapshot()).world);
    expect([next.voxelAt(pit), next.waterLevel]).toEqual([AIR, 16]);
    expect(scene.world.voxelAt(pit)).toBe(WATER);
  });

  test('a deep tide swamps hovers, so two of them cannot sit out a round', async () => {
    const loadouts = [{ drive: 'hover' }, { drive: 'hover' }];
    const scene = await arena(
      small({ size: vec3(96, 64, 128), waterLevelM: 15 }),
      [
        [24, 20],
        [24, 50],
      ],
      { mode: 'tournament', loadouts },
    );
    scene.tank(0).health = 40;
    scene.match.state.tick = TIDE.fromTick - 1;
    scene.run(20);
    expect(scene.eventsOf('damaged')).toEqual([]);
    expect(scene.tank(0).position.y).toBeGreaterThan(GROUND_M + 3);
    scene.runUntil(() => scene.match.isOver, 30);
    expect(scene.eventsOf('killed')).toMatchObject([{ victim: 0, cause: 'drowned' }]);
    expect(scene.match.state.winners).toEqual([1]);
  });

  test('the ebb takes all the tide’s water, and neither the river nor any ground', () => {
    const before = hollow(river(), [20, 14.5, 20], [30, 15.5, 30]);
    const map = { name: 'River', starts: [], world: before.snapshot() };
    const flooded = new VoxelWorld(map.world);
    for (let stack = 0; stack < flooded.chunkCounts.x * flooded.chunkCounts.z; stack++)
      applyEdit(flooded, { kind: 'tide', stack, fromY: before.waterLevel, level: flooded.size.y - 2 });
    expect(flooded.hash()).not.toBe(before.hash());
    expect(new VoxelWorld(scarredMap(map, flooded.snapshot()).world).hash()).toBe(before.hash());
  });
});

describe('refits', () => {
  const { gunner, artillery } = KITS;
  const dream = { ...gunner.loadout, weapons: ['railgun', 'leveller'] };

  test('a kit is taken at once at the start, and later at the next respawn', async () => {
    const scene = await arena(small(), facingOff, { spareStarts: [[8, 88]] });
    scene.step({}, { refit: gunner.loadout });
    expect(scene.tank(1).loadout).toEqual(gunner.loadout);
    scene.run(REFIT_OPENING_TICKS / 60);
    scene.step({}, { refit: artillery.loadout });
    expect(scene.tank(1).loadout).toEqual(gunner.loadout);
    shoot(scene, 1);
    scene.run(MODES.skirmish.respawnTicks / 60);
    expect(scene.tank(1).loadout).toEqual(artillery.loadout);
  });

  test('going to another kit and back refills nothing', async () => {
    const scene = await arena(small(), [[24, 30]]);
    scene.tank().stock = 600;
    press(scene, 'tool');
    press(scene, 'fire', { weaponSlot: SLOT.mortar }, 1);
    const before = structuredClone(scene.tank());
    scene.step({ refit: KITS.engineer.loadout });
    expect(scene.tank().loadout).toEqual(KITS.engineer.loadout);
    scene.step({ refit: KITS.raider.loadout });
    const { energy, stock, reloadTicks, toolTicks } = scene.tank();
    expect(stock).toBeCloseTo(600);
    expect(energy).toBeLessThan(before.energy + 1);
    expect(reloadTicks[SLOT.mortar]).toBeGreaterThan(before.reloadTicks[SLOT.mortar] / 2);
    expect(toolTicks[0]).toBeGreaterThan(before.toolTicks[0] / 2);
  });

  test('only a sandbox allows any loadout, and there nothing runs out', async () => {
    const skirmish = await arena(small(), [[24, 30]]);
    skirmish.step({ refit: dream });
    expect(skirmish.tank().loadout).toEqual(KITS.raider.loadout);

    const sandbox = await arena(small(), [[24, 30]], { mode: 'sandbox' });
    sandbox.step({ refit: dream });
    sandbox.step({ refit: { ...dream, weapons: [] } });
    press(sandbox, 'fire', {}, 0.5);
    expect(sandbox.eventsOf('fired')).toMatchObject([{ weapon: 'railgun' }]);
    expect(sandbox.match.viewFor(0)).toMatchObject({ ticksLeft: Infinity, tanks: [{ energyShare: 1 }] });
  });
});

describe('crates', () => {
  test('they come down, and every third is buried', async () => {
    const scene = await arena(small(), [[8, 8]], { spareStarts: [[24, 60]], seed: 3 });
    scene.match.setup.map.starts.shift();
    for (let count = 0; count < CRATES.buriedEvery; count++) {
      scene.match.state.tick = CRATES.firstTick + count * CRATES.everyTicks - 1;
      scene.run(5);
    }
    expect(scene.match.viewFor(0).crates.map(({ isBuried, position }) => [isBuried, position.y])).toEqual([
      [false, GROUND_M],
      [false, GROUND_M],
      [true, GROUND_M - CRATES.buriedDepthM],
    ]);
  });

  test('a buried one is passed over by driving and won by digging, and its weapon lasts for one life', async () => {
    const weaponsAfter = async (order) => {
      const scene = await arena(small(), [[24, 20]]);
      const position = vec3(24, GROUND_M - CRATES.buriedDepthM, 34);
      scene.match.state.crates.push({ id: 99, contents: 'railgun', position, isBuried: true, ticksLeft: 999 });
      scene.run(5, order);
      const { loadout, nextLoadout } = scene.match.viewFor(0).crews[0];
      return [loadout.weapons[3], nextLoadout.weapons[3]];
    };
    expect(await weaponsAfter(AHEAD)).toEqual(['mine', 'mine']);
    expect(await weaponsAfter(dig(-24))).toEqual(['railgun', 'mine']);
  });
});
