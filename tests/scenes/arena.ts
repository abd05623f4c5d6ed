import { onTestFinished } from 'vitest';
import { KITS } from '../../src/content/kits.ts';
import { ticks } from '../../src/content/units.ts';
import { facing, headingOf, rotate } from '../../src/core/pose.ts';
import { addScaled, direction, UP, vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { newSentry } from '../../src/sim/freshState.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';

/** A match of players' tanks at `[xM, zM, yaw]` each, driven only by commands. It ends with the test.
 * `loadouts` are each tank's changes to the kit.
 */
export async function arena(
  world,
  spots,
  { seed = 1, kit = 'raider', loadouts = [], teams = [], mode = 'skirmish', goals = undefined, spareStarts = [] } = {},
) {
  const starts = [...spots, ...spareStarts].map(([x, z, yaw = 0]) => ({
    position: vec3(x, surfaceHeight(world, Math.floor(x * 2), Math.floor(z * 2)) / 2, z),
    yaw,
  }));
  const roster = spots.map((_, id) => ({
    name: `Tank ${id}`,
    team: teams[id] ?? id,
    skill: null,
    loadout: { ...KITS[kit].loadout, ...loadouts[id] },
  }));
  const map = { name: 'Arena', world: world.snapshot(), starts, goals };
  const match = await Match.create({ map, mode, seed, roster });
  onTestFinished(() => match.dispose());
  const events = [];
  const edits = [];
  const tank = (id = 0) => match.state.crews[id].tank;

  /** Each order is part of an intent, or a function that gives one each tick. A tank aims straight ahead by default. */
  const step = (...orders) => {
    const commands = roster.flatMap((_, id) => {
      if (!tank(id)) return [];
      const order = typeof orders[id] === 'function' ? orders[id](tank(id)) : orders[id];
      const aim = addScaled(tank(id).position, direction(headingOf(tank(id))), 60);
      return [encodeCommand(match.tick + 1, id, { ...IDLE_INTENT, aim, ...order })];
    });
    const output = match.step(commands);
    events.push(...output.events);
    edits.push(...output.edits);
    return output.events;
  };
  const run = (seconds, ...orders) => {
    for (let i = 0; i < ticks(seconds); i++) step(...orders);
  };
  /** The seconds that it took for `isDone` to hold, or Infinity. */
  const runUntil = (isDone, maxSeconds, ...orders) => {
    for (let i = 0; i < ticks(maxSeconds); i++) {
      if (isDone()) return i / 60;
      step(...orders);
    }
    return Infinity;
  };
  const eventsOf = (type) => events.filter((event) => event.type === type);
  /** Staging: moves a tank straight down or up, as into a space that the scene has hollowed out. */
  const sink = (id, floorM) => {
    const { physics } = match;
    physics.remove(tank(id));
    Object.assign(tank(id), physics.addHull({ ...tank(id), position: { ...tank(id).position, y: floorM } }));
  };
  const addSentry = (position, yaw) => {
    const sentry = newSentry(match.state.nextId++, match.physics.addHull({ position, rotation: facing(yaw) }));
    match.state.sentries.push(sentry);
    return sentry;
  };
  /** An edit by nobody, with all that follows from it. */
  const edit = (change) => edits.push(...match.stageEdit(change).edits);
  return { sink, addSentry, edit, match, world: match.world, tank, step, run, runUntil, eventsOf, edits };
}

/** 1 when a hull is upright, -1 on its roof. */
export function uprightness(tank) {
  return rotate(tank.rotation, UP).y;
}
