import { onTestFinished } from 'vitest';
import { ticks } from '../../src/content/units.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';

/**
 * A match with a tank at each `{x, z, yaw, skill, team}`; one with no skill is a player who does nothing.
 * Bots patrol between starts, so `goals` adds some that nobody starts at. The match ends with the test.
 */
export async function botArena(world, entrants, { goals = [], seed = 1, mode = 'skirmish' } = {}) {
  const starts = [...entrants, ...goals].map(({ x, z, yaw = 0 }) => ({
    position: vec3(x, surfaceHeight(world, Math.floor(x * 2), Math.floor(z * 2)) / 2, z),
    yaw,
  }));
  const roster = entrants.map(({ skill = null, team }, id) => ({ name: `Tank ${id}`, team: team ?? id, skill }));
  const setup = { map: { name: 'Arena', world: world.snapshot(), starts }, mode, seed, roster };
  const match = await Match.create(setup);
  onTestFinished(() => match.dispose());
  const events = [];

  /** The seconds that it took for `isDone` to hold, or Infinity. */
  const runUntil = (isDone, maxSeconds) => {
    for (let i = 0; i < ticks(maxSeconds); i++) {
      if (isDone()) return i / 60;
      events.push(...match.step().events);
    }
    return Infinity;
  };
  const bot = (id = 0) => match.debug().bots.find(({ tank }) => tank === id);
  return {
    match,
    runUntil,
    run: (seconds) => runUntil(() => false, seconds),
    tank: (id = 0) => match.state.crews[id].tank,
    record: (id = 0) => match.state.crews[id].record,
    eventsOf: (type) => events.filter((event) => event.type === type),
    bot,
    statesOf: (id = 0) => bot(id).switches.map(({ state }) => state),
  };
}
