import { describe, expect, test } from 'vitest';
import { KnownTerrain } from '../../src/app/instruments/knownTerrain.ts';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { cellsWithin } from '../../src/rules/surveyCells.ts';
import { arena } from '../scenes/arena.ts';
import { dig, filled, hollow } from '../scenes/moves.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

describe('the known terrain', () => {
  test("holds all of a team's own tunnel, and none of it that the other team hasn't surveyed", async () => {
    const scene = await arena(flatWorld(), [
      [30, 14],
      [110, 120],
    ]);
    const untouched = scene.world.hash();
    const teams = [0, 1].map(() => new KnownTerrain(scene.world));
    for (let tick = 0; tick < 540; tick++) {
      const heard = scene.eventsOf('surveyed').length;
      scene.step(dig(scene.tank().position.y > GROUND_M - 7 ? -30 : 0));
      for (const { team, cells } of scene.eventsOf('surveyed').slice(heard)) teams[team].learn(cells);
    }
    const inTunnel = { ...scene.tank().position, y: scene.tank().position.y + 2 };
    expect(scene.match.viewFor(0).crews[0].depthM).toBeGreaterThan(6);
    expect(scene.world.hash()).not.toBe(untouched);
    expect(teams[0].world.hash()).toBe(scene.world.hash());
    expect(teams[1].world.voxelAt(inTunnel)).toBe(VOXEL.soil);
  });

  test('takes the water in a known hollow by a flood, and shows no unknown hollow beside it', () => {
    const truth = hollow(flatWorld(), [0, 4, 0], [4, 8, 4]);
    const known = new KnownTerrain(truth);
    filled(truth, [0, 4, 0], [6, 8, 4], WATER);
    expect(known.learnFlood([vec3(3, 6, 2)])).not.toEqual([]);
    expect([1, 5].map((x) => known.world.voxelAt(vec3(x, 6, 2)))).toEqual([WATER, VOXEL.soil]);
  });

  test('takes the surveyed cells and no others, and says which were news', () => {
    const truth = flatWorld();
    const known = new KnownTerrain(truth);
    hollow(truth, [8, 4, 8], [16, 8, 12]);
    filled(truth, [8, 4, 8], [9, 5, 9], VOXEL.steel);
    const cells = cellsWithin(truth.size, { min: vec3(8, 8, 16), max: vec3(23, 15, 23) });
    expect(known.learn(cells)).toEqual([{ min: vec3(16, 8, 16), max: vec3(23, 15, 23) }]);
    for (let x = 8; x < 40; x++) {
      for (let y = 8; y < 16; y++) {
        expect(known.world.voxel(x, y, 16)).toBe(x < 24 ? truth.voxel(x, y, 16) : VOXEL.soil);
        expect(known.world.isSolid(x, y, 16)).toBe(x >= 24 || truth.isSolid(x, y, 16));
      }
    }
    expect(known.learn(cells)).toEqual([]);
  });
});
