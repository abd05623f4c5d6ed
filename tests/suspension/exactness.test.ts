import { expect, it } from 'vitest';
import { MODE_IDS } from '../../src/content/modes.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { decodeMap, encodeMap } from '../../src/formats/mapFile.ts';
import { scarsBetween } from '../../src/formats/replayGround.ts';
import { decodeBattle, encodeBattle, scarredWorld } from '../../src/formats/suspendedBattle.ts';
import { Match } from '../../src/match/match.ts';
import { outlineOf } from '../../src/match/outline.ts';
import { Recorder } from '../../src/match/recorder.ts';
import { exactStateOf, resumeMatch } from '../../src/match/resumption.ts';
import { block } from '../scenes/moves.ts';
import { playScripted, pondField, pondSetup } from '../scenes/recordedBattle.ts';

const storedMap = decodeMap('It', encodeMap(pondField()));

it.each(MODE_IDS)('%s, saved while ground falls and water runs, goes on as if it had never stopped', async (mode) => {
  const setup = pondSetup(mode, 1, 2);
  const match = await Match.create(setup);
  const recorder = Recorder.begin(match, [0]);
  playScripted(match, recorder, [0], 20);
  match.stageEdit({ kind: 'fill', volume: block([40, 24, 30], [54, 26, 38]), voxel: VOXEL.rock });
  playScripted(match, recorder, [0], 12);
  match.stageEdit({ kind: 'carve', volume: block([42, 10, 55], [54, 15.5, 94]), resistanceM: 0 });
  playScripted(match, recorder, [0], 4);
  expect([match.state.collapse.pieces.length > 0, match.state.floodFront.length > 0]).toEqual([true, true]);

  const scars = scarsBetween(setup.map.world, match.world.snapshot());
  const header = { ...setup, map: undefined, mapName: 'Pond', hour: 15, stations: ['any'], visit: '' };
  const origin = { kind: 'single', link: '', isOwnMap: true };
  const battle = decodeBattle(encodeBattle({ ...header, origin }, outlineOf(match), scars));
  const exact = structuredClone(exactStateOf(match, 'this', { recording: recorder.recording() }));
  const from = { world: scarredWorld(battle, storedMap.world, scars), outline: battle.outline, exact };
  const loaded = await resumeMatch({ ...setup, roster: battle.roster, map: storedMap }, from, 'this');
  const goingOn = Recorder.resume(loaded.match, [0], from, loaded.isExact);

  playScripted(match, recorder, [0], 90);
  playScripted(loaded.match, goingOn, [0], 90);
  expect(loaded.match.hash()).toBe(match.hash());
  expect(goingOn.recording()).toEqual(recorder.recording());
  for (const each of [match, loaded.match]) each.dispose();
});
