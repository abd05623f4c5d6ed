import { expect, test } from 'vitest';
import { BARE_LOADOUT, KITS } from '../../src/content/kits.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { faultOf } from '../../src/rules/figures.ts';
import { tankCentre } from '../../src/rules/tankGeometry.ts';
import { arena } from '../scenes/arena.ts';
import { AHEAD, dig, filled, gorge, press, river } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const size = vec3(64, 64, 192);
const FULL_PLATE = { front: 3, side: 3, rear: 3, top: 3, belly: 3 };

async function drive(world, loadout, seconds, order = AHEAD, z = 10) {
  const scene = await arena(world, [[16, z]], { loadouts: [loadout] });
  scene.run(seconds, order);
  return scene;
}

test('every kit can be built, and a loadout that cannot says why', () => {
  for (const { loadout } of Object.values(KITS)) expect(faultOf(loadout)).toBe(null);
  const scout = { ...BARE_LOADOUT, hull: 'scout' };
  expect(faultOf({ ...scout, plates: FULL_PLATE })).toMatch(/more than the Scout hull can carry/);
  expect(faultOf({ ...scout, modules: { ears: 1, dynamo: 1 } })).toMatch(/room for 1 module\./);
});

test('weight against capacity sets speed', async () => {
  const world = flatWorld({ size });
  const speed = async (loadout) => (await drive(world, loadout, 3)).tank().velocity.z;
  const plates = { front: 3, side: 3 };
  const [plain, plated] = [await speed({}), await speed({ plates })];
  expect(plated).toBeLessThan(0.85 * plain);
  expect(await speed({ plates, modules: { engine: 2 } })).toBeGreaterThan(1.2 * plated);
  expect(await speed({ drive: 'wheels' })).toBeGreaterThan(1.2 * plain);
});

test('a span that bears a scout gives way under a heavy', async () => {
  const world = filled(gorge(20), [12, GROUND_M - 0.5, 48], [20, GROUND_M, 72], VOXEL.deck);
  const heightAfter = async (loadout) => (await drive(world, loadout, 9, { throttle: 0.4 }, 42)).tank().position.y;
  expect(await heightAfter({ hull: 'scout' })).toBeCloseTo(GROUND_M, 0);
  expect(await heightAfter({ hull: 'heavy', plates: FULL_PLATE })).toBeLessThan(8);
});

test('a plate guards its own facing alone', async () => {
  const damage = async (plates) => {
    const spots = [
      [16, 10],
      [16, 40, Math.PI],
    ];
    const scene = await arena(flatWorld({ size }), spots, { loadouts: [{}, { plates }] });
    scene.run(3);
    press(scene, 'fire', { aim: tankCentre(scene.tank(1)) }, 1);
    return 100 - scene.tank(1).health;
  };
  expect(await damage({ rear: 3 })).toBe(20);
  expect(await damage({ front: 3 })).toBeLessThan(14);
});

test('hover crosses a river that drowns tracks, but not a gorge', async () => {
  const hover = await drive(river(), { drive: 'hover' }, 9, AHEAD, 40);
  expect(hover.tank().position.z).toBeGreaterThan(85);
  expect(hover.eventsOf('damaged')).toEqual([]);
  expect((await drive(river(), {}, 9, AHEAD, 40)).eventsOf('damaged')).toContainEqual(
    expect.objectContaining({ cause: 'drowned' }),
  );
  const fallen = await drive(gorge(20), { drive: 'hover' }, 7, AHEAD, 20);
  expect(fallen.tank()?.position.y ?? 0).toBeLessThan(6);
});

test('a ripper is the faster in earth, and a diamond head in rock', async () => {
  const reach = async (voxel, drill) => {
    const cliff = worldFromHeights((_, z) => (z > 15 ? 26 : GROUND_M), { size, voxel });
    return (await drive(cliff, { drill }, 4, dig(0))).tank().position.z;
  };
  expect(await reach(VOXEL.clay, 'ripper')).toBeGreaterThan((await reach(VOXEL.clay, 'diamond')) + 3);
  expect(await reach(VOXEL.rock, 'diamond')).toBeGreaterThan((await reach(VOXEL.rock, 'ripper')) + 3);
});
