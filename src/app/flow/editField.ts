import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import { type BattlePlan, startHourOf } from './battlePlan.ts';
import type { Flow } from './flow.ts';

/** The button that opens a copy of a battle's scarred ground in the editor. */
export function editFieldEntry(flow: Flow, { setup: { map }, world }: BattleSession, plan: BattlePlan): MenuEntry {
  const onPress = (): void =>
    flow.library.editCopy({ ...map, name: `${map.name}, scarred`, hour: startHourOf(plan), world: world.snapshot() });
  return { label: 'Edit this field', icon: 'pencil', onPress };
}
