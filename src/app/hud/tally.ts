import { HUD_ROWS } from '../../content/hud.ts';
import { MODES } from '../../content/modes.ts';
import { TIDE } from '../../content/objectives.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { JewelView, TeamView } from '../../protocol/view.ts';
import type { JewelState, Side, Tally } from '../../ui/hud/modeState.ts';

export function secondsOf(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_S);
}

export function jewelState({ carrier, returnTicks }: JewelView): JewelState {
  return carrier !== null ? 'carried' : returnTicks > 0 ? 'dropped' : 'home';
}

export function tallyOf(view: TeamView, { mode, roster }: Pick<MatchSetup, 'mode' | 'roster'>): Tally {
  const { teamScores, cores, jewels } = view;
  const hasSides = MODES[mode].sides === 'two' || teamScores.length < roster.length;
  const sideOf = (score: number, team: number): Side => {
    const jewel = jewels.find((each) => each.team === team);
    const coreHealth = Math.ceil(cores.find((core) => core.team === team)?.health ?? 0);
    return { team, score, coreHealth: mode === 'siege' ? coreHealth : null, jewel: jewel ? jewelState(jewel) : null };
  };
  const isOwn = ({ team }: Side): number => Number(team === view.team);
  const sides = hasSides ? teamScores.map(sideOf).sort((a, b) => isOwn(b) - isOwn(a)) : [];
  const tanksLeft = teamScores.reduce((sum, score) => sum + score, 0);
  return {
    secondsLeft: view.ticksLeft === Infinity ? null : secondsOf(view.ticksLeft),
    sides: sides.slice(0, HUD_ROWS.sides),
    lastStand: mode === 'tournament' ? { tanksLeft, tideS: Math.max(0, secondsOf(TIDE.fromTick - view.tick)) } : null,
  };
}
