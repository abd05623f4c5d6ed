import { onTestFinished } from 'vitest';
import { KITS } from '../../src/content/kits.ts';
import { ticks } from '../../src/content/units.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';

/**
 * A match with a tank at each `{x, z, yaw, skill, team, personality, loadout}`. One with no skill is a player who does
 * nothing, and a loadout is changes to the raider's.
 * Bots patrol between starts, so `goals` adds some that nobody starts at. The match ends with the test.
 */
export async function botArena(world, entrants, { goals = [], seed = 1, mode = 'skirmish', bases = undefined } = {}) {
  const startAt = ({ x, z, yaw = 0 }) => ({
    position: vec3(x, surfaceHeight(world, Math.floor(x * 2), Math.floor(z * 2)) / 2, z),
    yaw,
  });
  const roster = entrants.map(({ skill = null, team, personality, loadout }, id) => ({
    name: `Tank ${id}`,
    team: team ?? id,
    skill,
    personality,
    loadout: { ...KITS.raider.loadout, ...loadout },
  }));
  const starts = [...entrants, ...goals].map(startAt);
  const setup = {
    map: { name: 'Arena', world: world.snapshot(), starts, goals: bases?.map(startAt) },
    mode,
    seed,
    roster,
  };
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
    mind: (id = 0) => match.bots.minds.find(({ tank }) => tank === id),
    /** A player's order, which holds until the next. */
    order: (id, intent) =>
      events.push(...match.step([encodeCommand(match.tick + 1, id, { ...IDLE_INTENT, ...intent })]).events),
    statesOf: (id = 0) => bot(id).switches.map(({ state }) => state),
  };
}
