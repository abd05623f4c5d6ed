import { DRILL } from '../../../src/content/earthworks.ts';
import { ticks } from '../../../src/content/units.ts';
import { headingOf } from '../../../src/core/pose.ts';
import { addScaled, direction } from '../../../src/core/vec3.ts';
import type { Match } from '../../../src/match/match.ts';
import { type Command, encodeCommand, IDLE_INTENT } from '../../../src/protocol/command.ts';

const DIVE_TICKS = ticks(6);
const DRILL_TICKS = ticks(9);
const SEAL_TICK = ticks(10);

/** Each tick's commands for a player who, in each life, drills down, walls up the tunnel behind it and waits. */
export function hider(match: Match, id: number): () => Command[] {
  let ageTicks = 0;
  return () => {
    const { tank } = match.state.crews[id];
    ageTicks = tank ? ageTicks + 1 : 0;
    if (!tank) return [];
    const aim = addScaled(tank.position, direction(headingOf(tank)), -20);
    const dig = ageTicks < DRILL_TICKS;
    const digPitch = ageTicks < DIVE_TICKS ? -DRILL.maxPitch : 0;
    const intent = { ...IDLE_INTENT, aim, dig, digPitch, throttle: Number(dig), build: ageTicks === SEAL_TICK };
    return [encodeCommand(match.tick + 1, id, intent)];
  };
}
