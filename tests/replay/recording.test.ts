import { beforeAll, describe, expect, it } from 'vitest';
import { Reel } from '../../src/app/replay/reel.ts';
import { KITS } from '../../src/content/kits.ts';
import { CommandLog, readCommands } from '../../src/formats/commandLog.ts';
import { decodeMap, encodeMap } from '../../src/formats/mapFile.ts';
import { decodeReplay, encodeReplay } from '../../src/formats/replayFile.ts';
import { changesBetween } from '../../src/formats/replayGround.ts';
import { Match } from '../../src/match/match.ts';
import { outlineOf } from '../../src/match/outline.ts';
import { proveReplay } from '../../src/match/proof.ts';
import { Recorder } from '../../src/match/recorder.ts';
import { resumeMatch } from '../../src/match/resumption.ts';
import { Screening } from '../../src/match/screening.ts';
import type { Recording } from '../../src/protocol/recording.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { projectorOf } from '../../workers/replays.ts';
import { playScripted, pondField, pondSetup, replayOf } from '../scenes/recordedBattle.ts';

const TICKS = 250;
const setup = pondSetup('skirmish', 2, 1);
const opening = { map: setup.map, from: null };
/** By tick. */
const terrainHashes = [];
let recording: Recording;
let played: Match;

beforeAll(async () => {
  played = await Match.create(setup);
  const recorder = Recorder.begin(played, [0, 1]);
  for (; played.tick < TICKS; playScripted(played, recorder, [0, 1], 1)) terrainHashes.push(played.world.hash());
  terrainHashes.push(played.world.hash());
  recording = recorder.recording();
  return () => played.dispose();
});

/** Through the file, as a player's would go. */
function prove(replay, map = setup.map) {
  return proveReplay('It', decodeReplay('It', encodeReplay(replay), 'unbuilt'), map);
}

function withTurnedWheel(atTick) {
  const log = new CommandLog();
  for (const command of readCommands(recording.commands, 3))
    log.add(command.tick === atTick ? { ...command, steer: 50 } : command);
  return { ...recording, commands: log.bytes() };
}

async function playOn({ roster, from }, tanks, build = 'this') {
  const { match, isExact } = await resumeMatch({ ...setup, roster }, structuredClone(from), build);
  const recorder = Recorder.resume(match, tanks, from, isExact);
  playScripted(match, recorder, tanks, 70);
  const bots = match.snapshot().bots.minds.map(({ tank }) => tank);
  match.dispose();
  return { match, bots, recording: recorder.recording() };
}

describe('a recording', () => {
  it('of two players who change kits reaches the same hash, on the map as it comes back from its file', async () => {
    expect(played.state.crews[1].loadout.weapons).toEqual(KITS.gunner.loadout.weapons);
    expect(played.state.craters).toBeGreaterThan(0);
    const proof = await prove(replayOf(recording), decodeMap('It', encodeMap(setup.map)));
    expect(proof).toEqual({ hash: played.hash(), ticks: TICKS, matches: true, sameRules: true });
  });

  it('is stopped at the first hash after one wrong command, and none of the wrong ticks is shown', async () => {
    const wrong = withTurnedWheel(70);
    expect(await prove(replayOf(wrong))).toMatchObject({ ticks: 90, matches: false });
    const screening = await Screening.open(wrong, opening);
    expect([1, 2, 3, 4].flatMap(() => screening.advance()).at(-1).tick).toBe(60);
    await screening.wind(200);
    expect([screening.tick, screening.endTick]).toEqual([60, 60]);
  });

  it('is not begun on another map', async () => {
    const world = new VoxelWorld(setup.map.world);
    applyEdit(world, { kind: 'runs', runs: [3, 3, 4, 5], voxel: 0 });
    expect(await Screening.open(recording, { ...opening, map: { ...setup.map, world: world.snapshot() } })).toBeNull();
  });

  it('of a round keeps its scars and starts beside the name of its map', async () => {
    const map = { ...setup.map, world: played.world.snapshot(), starts: setup.map.starts.toReversed() };
    const match = await Match.create({ ...pondSetup('tournament', 1, 1), map });
    const recorder = Recorder.begin(match, [0]);
    playScripted(match, recorder, [0], 40);
    const battles = [{ ...recorder.recording(), changes: changesBetween(pondField(), map) }];
    expect(await prove(replayOf(recording, { battles }))).toMatchObject({ hash: match.hash(), matches: true });
    expect(changesBetween(pondField(), { ...map, goals: undefined })).toBeNull();
    match.dispose();
  });

  it('begins anew where a battle was rebuilt by another build', async () => {
    const from = {
      world: played.world.snapshot(),
      outline: JSON.parse(JSON.stringify(outlineOf(played))),
      exact: null,
    };
    const later = await playOn({ roster: setup.roster, from }, [0, 1]);
    expect(later.recording.resumed.outline.tick).toBe(TICKS);
    expect(await prove(replayOf(later.recording))).toMatchObject({ hash: later.match.hash(), matches: true });
  });
});

describe('taking over', () => {
  it('gives a bot’s tank to the player and the players’ to bots, and is recorded, twice over', async () => {
    const taken = await (await Screening.open(recording, opening)).takeOver(100, 2, 'this');
    expect(taken.roster.map(({ skill }) => skill)).toEqual(['regular', 'regular', null]);
    expect(new VoxelWorld(taken.from.world).hash()).toBe(terrainHashes[100]);
    const first = await playOn(taken, [2]);
    expect(first.bots).toEqual([0, 1]);

    const again = await (await Screening.open(first.recording, opening)).takeOver(131, 0, 'this');
    expect(again.roster.map(({ skill }) => skill)).toEqual([null, 'regular', 'ace']);
    const second = await playOn(again, [0]);
    expect(second.recording.handovers).toEqual([
      { tick: 100, tank: 2 },
      { tick: 131, tank: 0 },
    ]);
    expect(await prove(replayOf(second.recording))).toMatchObject({
      hash: second.match.hash(),
      ticks: 201,
      matches: true,
    });
  });
});

describe('seeking', () => {
  it('brings the page’s terrain to that of any tick, forward and back', async () => {
    const screening = await Screening.open(recording, opening);
    const projector = projectorOf(screening);
    const world = new VoxelWorld(setup.map.world);
    const reel = new Reel(
      { ask: async (call) => structuredClone(await call(projector)) },
      screening.landing(null).frame,
      TICKS,
      {
        landed: ({ chunks }) => Object.assign(world.chunks, Object.fromEntries(chunks)),
        played: (frames) => frames.flatMap(({ edits }) => edits).map((edit) => applyEdit(world, edit)),
        changed: () => {},
        error: (error) => expect.unreachable(String(error)),
      },
    );
    reel.aheadTicks = 45;
    expect(new Set([205, 31, TICKS].map((tick) => terrainHashes[tick])).size).toBe(3);
    for (const tick of [205, 31, 180, 999, 0]) {
      reel.seek(tick);
      await reel.work();
      reel.advance(7);
      const expected = Math.min(tick + 7, TICKS);
      expect([reel.view.tick, world.hash()]).toEqual([expected, terrainHashes[expected]]);
    }
  });

  it('keeps a bounded number of snapshots, however long the battle', async () => {
    const screening = await Screening.open(recording, opening, { snapshotTicks: 30, most: 4 });
    await screening.wind(TICKS);
    expect([screening.tick, screening.snapshotCount]).toEqual([TICKS, 3]);
    expect([await screening.wind(215, 60), await screening.wind(215, 60), screening.tick]).toEqual([false, true, 210]);
  });
});
