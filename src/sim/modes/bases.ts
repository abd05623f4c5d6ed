import { MODES } from '../../content/modes.ts';
import { distance } from '../../core/vec3.ts';
import type { BattleMap, MatchSetup, Start } from '../../protocol/setup.ts';

/** The map's goals; on a map that has none, its first start and the one farthest from it. */
function basesOn({ goals, starts }: BattleMap): readonly Start[] {
  if (goals) return goals;
  const farM = ({ position }: Start): number => distance(position, starts[0].position);
  return [starts[0], starts.reduce((far, start) => (farM(start) > farM(far) ? start : far))];
}

/** By team; none in a mode without sides. */
export function basesOf({ mode, map }: MatchSetup): readonly Start[] {
  if (MODES[mode].sides !== 'two') return [];
  const placed = mode === 'siege' ? map.cores : mode === 'capture' ? map.jewels : undefined;
  return placed?.length === 2 ? placed : basesOn(map);
}
