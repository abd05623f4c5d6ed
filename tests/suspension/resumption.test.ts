import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { KnownTerrain } from '../../src/app/instruments/knownTerrain.ts';
import { MODE_IDS } from '../../src/content/modes.ts';
import { distance, UP, vec3 } from '../../src/core/vec3.ts';
import { decodeMap } from '../../src/formats/mapFile.ts';
import { withScars } from '../../src/formats/scars.ts';
import { decodeBattle, scarredWorld } from '../../src/formats/suspendedBattle.ts';
import { outlineOf } from '../../src/match/outline.ts';
import { exactStateOf, resumeMatch } from '../../src/match/resumption.ts';
import { teamScores } from '../../src/sim/modes/referee.ts';
import { plant } from '../../src/sim/weapons/devices.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { scarredBattle } from '../scenes/scarredBattle.ts';

const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const FIRST = {
  text: new TextDecoder().decode(fixture('battle-1.json')),
  scars: fixture('battle-1.scars'),
  map: decodeMap('map', fixture('battle-1.obmap')),
};

async function resume(map, { text, scars }, exact = null) {
  const battle = decodeBattle(text);
  const from = { world: scarredWorld(battle, map.world, scars), outline: battle.outline, exact };
  const { match } = await resumeMatch(
    { map, mode: battle.mode, seed: battle.seed, roster: battle.roster },
    from,
    'this',
  );
  onTestFinished(() => match.dispose());
  return match;
}

function run(match, ticks) {
  return Array.from({ length: ticks }, () => match.step().events).flat();
}

describe('a suspended battle', () => {
  it('goes on exactly in the build that saved it, and not from another build’s state', async () => {
    const { match, save } = await scarredBattle('skirmish', 600);
    const { map } = match.setup;
    const same = await resume(map, save(), structuredClone(exactStateOf(match, 'this')));
    const later = await resume(map, save(), exactStateOf(match, 'another'));
    const broken = await resume(map, save(), { build: 'this' });
    expect(broken.hash()).toBe(later.hash());
    expect(later.hash()).not.toBe(match.hash());
    for (const each of [match, same]) run(each, 150);
    expect(same.hash()).toBe(match.hash());
  });

  it.each(MODE_IDS)('is rebuilt from its outline in %s, and plays on', async (mode) => {
    const { match, save } = await scarredBattle(mode, 40);
    const { state } = match;
    Object.assign(state.crews[0], { kills: 2, captures: 1, sentriesDestroyed: 1 });
    state.crews[0].tank.health = 37;
    Object.assign(state.crews[3], { tank: null, deaths: 1, respawnTicks: mode === 'tournament' ? Infinity : 20 });
    if (state.sentries[0]) state.sentries[0].health = 41;
    if (state.jewels[1]) state.jewels[1].carrier = 0;
    plant({ state, events: [] }, 'mine', 1, vec3(70, 16, 75), UP);
    state.tick += 2000;

    const rebuilt = await resume(match.setup.map, save());
    expect(rebuilt.world.hash()).toBe(match.world.hash());
    expect(JSON.stringify(outlineOf(rebuilt))).toBe(JSON.stringify(decodeBattle(save().text).outline));
    expect(teamScores(rebuilt)).toEqual(teamScores(match));
    run(rebuilt, 60);
    const [player, , , fallen] = rebuilt.state.crews;
    expect(distance(player.tank.position, state.crews[0].tank.position)).toBeLessThan(0.5);
    expect(fallen.tank === null).toBe(mode === 'tournament');
  });

  it('opens from version 1, with its craters, scores and jewel, and its bots fight on', async () => {
    const match = await resume(FIRST.map, FIRST);
    expect([match.tick, match.world.hash(), teamScores(match)]).toEqual([420, 1327319770, [1, 0]]);
    expect(match.state.crews[0].tank.health).toBe(37);
    expect(match.state.jewels[1].carrier).toBe(0);
    expect(match.state.devices.map(({ kind }) => kind)).toContain('mine');
    expect(run(match, 300).map(({ type }) => type)).toContain('fired');
  });

  it('keeps from the minimap what the team had not seen', async () => {
    const { match, save } = await scarredBattle('skirmish', 0);
    const dig = (x) => ({
      kind: 'carve',
      volume: { shape: 'sphere', centre: vec3(x, 6, 80), radius: 2 },
      resistanceM: 0,
    });
    match.stageEdit(dig(48));
    run(match, 120);
    const battle = decodeBattle(save().text);
    const ground = match.setup.map.world;
    const truth = new VoxelWorld(scarredWorld(battle, ground, save().scars));
    const known = new KnownTerrain(truth, { ground, cells: battle.outline.unsurveyed[0] }).world;
    expect([truth.isSolid(96, 12, 160), known.isSolid(96, 12, 160)]).toEqual([false, true]);
    expect(known.hash()).not.toBe(new VoxelWorld(ground).hash());
  });

  it.each([
    ['a later version', (record) => Object.assign(record, { version: 2 }), /battle is from a newer/],
    ['a missing crew', ({ data }) => data.outline.crews.pop(), /battle is damaged/],
    ['an unknown carrier', ({ data }) => Object.assign(data.outline.jewels[0], { carrier: 9 }), /damaged/],
    ['a pose that is none', ({ data }) => Object.assign(data.outline.crews[0].tank.rotation, { w: 7 }), /damaged/],
    ['another battle’s scars', ({ data }) => data.scarsChecksum++, /damaged/],
    ['a cell off the map', ({ data }) => data.outline.unsurveyed[0].push(1e6), /damaged/],
  ])('is refused with %s', async (_, spoil, message) => {
    const record = JSON.parse(FIRST.text);
    spoil(record);
    await expect(resume(FIRST.map, { ...FIRST, text: JSON.stringify(record) })).rejects.toThrow(message);
  });

  it.each([[[0, 0, 0, 0, 0, 1]], [[0, 1, 0, 0, 0, 1, 0]], [[0, 0, 0, 0, 60, 5, 0]], [[0, 0, 0, 0, 0, 1, 255]]])(
    'takes no scar %j',
    (bytes) => expect(withScars(FIRST.map.world, new Uint8Array(bytes))).toBeNull(),
  );
});
