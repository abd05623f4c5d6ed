import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { REPLAY_SHELF } from '../../src/content/replays.ts';
import { HASH_START, hashWords } from '../../src/core/hash.ts';
import { CommandLog, readCommands } from '../../src/formats/commandLog.ts';
import { decodeMap } from '../../src/formats/mapFile.ts';
import { decodeReplay, encodeReplay } from '../../src/formats/replayFile.ts';
import { decodeLabel } from '../../src/formats/replayLabel.ts';
import { proveReplay } from '../../src/match/proof.ts';
import { STORE, withDatabase } from '../../src/platform/database.ts';
import { keepReplay, listReplays, readReplay } from '../../src/platform/replayStore.ts';

const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const FIRST = fixture('pond-1.obreplay');
const LABEL = decodeLabel(new TextDecoder().decode(fixture('label-1.json')));
const read = (file, rules = '000000000001') => decodeReplay('old.obreplay', file, rules);

function changed(change) {
  const replay = read(FIRST);
  change(replay.battles[0], replay);
  return encodeReplay(replay);
}

describe('a replay file', () => {
  it('opens from version 1, and is known to be of other rules', async () => {
    const replay = read(FIRST, 'unbuilt');
    const [battle] = replay.battles;
    expect(battle).toMatchObject({
      mode: 'skirmish',
      players: [0, 1],
      endTick: 170,
      handovers: [{ tick: 100, tank: 2 }],
    });
    const commands = [...readCommands(battle.commands, 3)];
    expect([commands.length, commands[18].buttons, commands.at(-1).tank]).toEqual([270, 1, 2]);
    expect(await proveReplay('It', replay, decodeMap('It', replay.ground))).toMatchObject({ sameRules: false });
  });

  it('gives back any commands, in a few bytes each when they change little', () => {
    const whole = (min, max) => fc.integer({ min, max });
    const aim = fc.record({ x: fc.integer(), y: fc.integer(), z: fc.integer() });
    const fields = {
      tank: whole(0, 67),
      throttle: whole(-127, 127),
      steer: whole(-127, 127),
      aim,
      buttons: whole(0, 31),
    };
    const more = { digPitchDegrees: whole(-180, 180), weaponSlot: whole(0, 3), toolSlot: whole(0, 1) };
    const command = fc.record(
      { ...fields, ...more, refit: fc.array(whole(0, 200)) },
      { requiredKeys: Object.keys({ ...fields, ...more }) },
    );
    const roundTrips = (untimed) => {
      const commands = untimed.map((each, index) => ({ ...each, tick: 1 + index * index }));
      const log = new CommandLog();
      for (const each of commands) log.add(each);
      expect([...readCommands(log.bytes(), 68)]).toEqual(commands);
    };
    fc.assert(fc.property(fc.array(command), roundTrips), { seed: 1, numRuns: 50 });
    expect(read(FIRST).battles[0].commands.length).toBeLessThan(5 * 270);
  });

  it('is refused with any one byte of its own part changed, or cut short', () => {
    const ownLength = FIRST.length - read(FIRST).ground.length;
    for (let at = 0; at < ownLength; at += at < 32 ? 1 : 17) {
      expect(() => read(FIRST.with(at, FIRST[at] ^ 2))).toThrow(/^old.obreplay is (not an|damaged|from a newer)/);
      expect(() => read(FIRST.subarray(0, at))).toThrow(/^old.obreplay is (not an|damaged: it is cut short)/);
    }
    expect(() => read(FIRST.with(4, 2))).toThrow('old.obreplay is from a newer Overburden.');
  });

  it.each([
    ['a hash too few', (battle) => battle.checks.pop()],
    ['a command after its end', (battle) => Object.assign(battle, { endTick: 160 })],
    ['a command cut short', (battle) => Object.assign(battle, { commands: battle.commands.subarray(0, -1) })],
    ['a take-over of nobody', (battle) => Object.assign(battle.handovers[0], { tank: 3 })],
    ['an unknown mode', (battle) => Object.assign(battle, { mode: 'race' })],
    ['no map', (_, replay) => Object.assign(replay, { ground: new Uint8Array(0) })],
  ])('with %s is damaged, unless other rules explain it', (_, change) => {
    expect(() => read(changed(change))).toThrow(/is damaged: its .* is not valid/);
    expect(() => read(changed(change), 'later')).toThrow(/with other rules, and can’t be played/);
  });

  it('is refused when it unpacks to more than it says, or says more than any replay has', () => {
    const stream = deflateSync(new Uint8Array(1 << 22), { level: 1 });
    const bomb = (blocksLength) => {
      const file = new Uint8Array([...FIRST.subarray(0, 24), ...stream]);
      const words = new Uint32Array(file.buffer, 0, 6);
      words.set([blocksLength, stream.length], 4);
      words[2] = hashWords(HASH_START, file.subarray(12));
      return file;
    };
    expect(() => read(bomb(100))).toThrow('it can’t be unpacked');
    expect(() => read(bomb(2 ** 31))).toThrow('it is larger than any replay');
  });
});

describe('the kept replays', () => {
  it('are bounded in number and in bytes, and one from a newer game is named and left alone', async () => {
    const newer = JSON.stringify({ version: 2, data: {} });
    await withDatabase('overburden.replays', (database) => database.put(STORE, newer, 'newer/about'));
    const keep = (at, bytes) => keepReplay(`r${at}`, { ...LABEL, savedAtMs: at, bytes }, FIRST);
    for (let at = 1; at <= REPLAY_SHELF.most + 2; at++) await keep(at, 10);
    const kept = await listReplays();
    expect(kept.map(({ id }) => id)).toEqual([...Array.from({ length: 20 }, (_, index) => `r${22 - index}`), 'newer']);
    expect(kept.at(-1).refusal).toBe('This replay is from a newer Overburden.');
    expect([await readReplay('r2'), await readReplay('r3')]).toEqual([null, FIRST]);
    await keep(23, REPLAY_SHELF.mostBytes - 25);
    expect((await listReplays()).map(({ id }) => id)).toEqual(['r23', 'r22', 'r21', 'newer']);
  });
});
