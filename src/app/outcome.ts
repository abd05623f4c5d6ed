import { MODES } from '../content/modes.ts';
import { TICKS_PER_S } from '../content/units.ts';
import type { Outcome } from '../ui/screen.ts';
import type { BattleSession } from './battle/battleSession.ts';
import { scoreRows } from './hud/scoreRows.ts';

/** How a finished battle went for the first local player. */
export function outcomeOf({ seats, setup }: BattleSession): Outcome {
  const { view, pilot, hud } = seats[0];
  const winners = view.winners ?? [];
  const shared = winners.length > 1 ? 'draw' : 'victory';
  return {
    verdict: winners.includes(pilot.tank) ? shared : 'defeat',
    rows: scoreRows(view, hud.combatants),
    playedS: Math.round((MODES[setup.mode].timeLimitTicks - view.ticksLeft) / TICKS_PER_S),
  };
}
