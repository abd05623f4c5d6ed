import { ROLES } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { distance } from '../../core/vec3.ts';
import { driveOver } from '../wayfaring.ts';
import type { BotState } from './state.ts';

/** Chases the thief of its own jewel until it has a near shot, and drives over the jewel where that has dropped. */
export const recoverJewel: BotState<object> = {
  weight({ view, self, mind, target, role, tick }) {
    const jewel = view.jewels.find(({ team }) => team === self.team);
    if (!jewel || (jewel.carrier === null && jewel.returnTicks === 0)) return 0;
    const rangeM = distance(self.position, jewel.position);
    if (role !== 'guard' && rangeM > (role === 'runner' ? ROLES.snatchM : ROLES.leashM)) return 0;
    const hasShot = target?.id === jewel.carrier && mind.lineOfFireTick === tick && rangeM < ROLES.escortM;
    return hasShot ? 0 : STATE_WEIGHTS.recoverJewel;
  },

  begin: () => ({}),

  act: (situation) => driveOver(situation, situation.view.jewels[situation.self.team].position),
};
