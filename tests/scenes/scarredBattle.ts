import { facing } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { ScarRecorder } from '../../src/formats/scars.ts';
import { encodeBattle } from '../../src/formats/suspendedBattle.ts';
import { Match } from '../../src/match/match.ts';
import { outlineOf } from '../../src/match/outline.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { flatWorld, GROUND_M } from './worlds.ts';

const startAt = (x, z) => ({ position: vec3(x, GROUND_M, z), yaw: 0 });

/** A player and three bots, `ticks` into a match on a small field that has a crater and a wall in it. */
export async function scarredBattle(mode, ticks) {
  const starts = [12, 36, 60, 84].flatMap((x) => [8, 30, 66, 88].map((z) => startAt(x, z)));
  const world = flatWorld({ size: vec3(192, 64, 192) }).snapshot();
  const map = { name: 'Field', world, starts, goals: [startAt(18, 48), startAt(78, 48)] };
  const roster = rosterOf({ mode, players: ['sapper'], bots: 3, skills: ['ace'] });
  const match = await Match.create({ map, mode, seed: 5, roster });
  const recorder = new ScarRecorder(world, match.world);
  const crater = { shape: 'sphere', centre: vec3(48, GROUND_M, 48), radius: 4 };
  const wall = { shape: 'box', position: vec3(48, GROUND_M, 20), rotation: facing(0), halfSize: vec3(3, 2, 1) };
  match.stageEdit({ kind: 'carve', volume: crater, resistanceM: 0 });
  // Recorded once before, so that what the recorder remembers is out of date.
  recorder.record();
  match.stageEdit({ kind: 'carve', volume: { ...crater, radius: 6 }, resistanceM: 0 });
  match.stageEdit({ kind: 'fill', volume: wall, voxel: match.world.voxel(0, 5, 0) });
  while (match.tick < ticks) match.step();

  const origin = { kind: 'single', link: `?mode=${mode}&bots=3&seed=5`, isOwnMap: true };
  const header = { origin, mapName: map.name, mode, seed: 5, roster, hour: 15, stations: ['any'], visit: '' };
  const save = () => {
    const scars = recorder.record();
    return { text: encodeBattle(header, outlineOf(match), scars), scars };
  };
  return { match, save };
}
